# An aisle, then two ranks of bookcases that make an S. There is a den in the bay at its middle.
ambient: "#28383e"
moon: {bearing: 110, height: 30, indoors: 0.9}

rooms:
  way_in: {from: [-8, 7.6], to: [0, 10.8], height: 3.2, style: reading, joins: stacks}
  stacks: {from: [0, 0], to: [7.6, 10.8], height: 3.2, style: reading}
  bay:    {from: [-2.2, 3.9], to: [0, 6.9], height: 2.4, style: reading}

flags: {reading: true}
counters:
  hush: {min: 1, max: 2}

things:
  entry: {type: mark, at: [-8, 9.2], facing: east}
  exit:  {type: mark, at: [7.6, 1.6], facing: east}
  bay_arch: {type: arch, between: [stacks, bay], width: 2.4, height: 2.1}

  desk_lamp: {type: light, model: table_lamp, atop: issue_desk, at: [7.1, 9.9], range: 6,
              brightness: 1.5}
  door_lamp: {like: pendant, at: [-3.2, 9.2], range: 5.5, brightness: 1.5, colour: "#e4f0b0",
              bounce: 1.2}
  den_light: {type: light, model: night_light, at: [-0.75, 4.9], range: 5, brightness: 1.6}
  exit_lamp: {like: pendant, at: [4.4, 1.6], brightness: 1.3}
  window:    {type: window, in: stacks, at: [7.6, 5.4], width: 1.6, height: 1.8}
  sign:      {type: prop, model: exit_sign, at: [7.5, 2.45, 1.6]}

  # Back to back, from the west wall.
  case_1:  {like: bookcase, at: [0.8, 7.46], facing: south}
  case_2:  {like: bookcase, at: [2.2, 7.46], facing: south}
  case_3:  {like: bookcase, at: [3.6, 7.46], facing: south}
  case_4:  {like: bookcase, at: [5, 7.46], facing: south}
  case_5:  {like: bookcase, at: [0.8, 6.98]}
  case_6:  {like: bookcase, at: [2.2, 6.98]}
  case_7:  {like: bookcase, at: [3.6, 6.98]}
  case_8:  {like: bookcase, at: [5, 6.98]}
  # And from the east wall.
  case_9:  {like: bookcase, at: [2.6, 3.82], facing: south}
  case_10: {like: bookcase, at: [4, 3.82], facing: south}
  case_11: {like: bookcase, at: [5.4, 3.82], facing: south}
  case_12: {like: bookcase, at: [6.8, 3.82], facing: south}
  case_13: {like: bookcase, at: [2.6, 3.34]}
  case_14: {like: bookcase, at: [4, 3.34]}
  case_15: {like: bookcase, at: [5.4, 3.34]}
  case_16: {like: bookcase, at: [6.8, 3.34]}

  issue_desk: {type: prop, model: desk, at: [7.1, 9.5], facing: west}
  returns:    {type: prop, model: books, atop: issue_desk, at: [7.15, 9]}
  ticket:
    type: note
    atop: issue_desk
    at: [6.95, 9.45]
    facing: west
    text: you are only alowed 2 books but i am not taking them home. nell g
  clock:     {type: prop, model: wall_clock, at: [7.5, 2.1, 9.3]}
  notices:   {type: prop, model: notice_board, at: [4.8, 1.6, 10.7]}
  desk_1:    {like: desk, at: [3.4, 10.4]}
  chair_1:   {like: seat, at: [3.4, 9.95], facing: 170}
  desk_2:    {like: desk, at: [4.6, 10.4]}
  picture:   {type: drawing, front: drawing_class, back: drawing_class_back, atop: desk_2}
  radiator:  {type: prop, model: radiator, at: [7.38, 5.4], facing: west}
  runner:    {type: prop, model: runner, at: [3.2, 5.4], facing: east}
  armchair:  {type: prop, model: armchair, at: [0.75, 0.75], facing: 135}
  story_mat: {type: prop, model: rug, at: [2.4, 1.5], facing: east}
  chair_2:   {like: seat, at: [2.2, 0.5], facing: 265}
  chair_3:   {like: seat, at: [2.9, 0.6], facing: 280}
  low_shelf: {type: prop, model: cupboard, at: [5.2, 0.38], facing: south}
  unsorted:  {type: prop, model: books, atop: low_shelf, scale: 1.3}
  cartons:   {type: prop, model: boxes, at: [6.7, 0.42], facing: 185}
  frieze:    {type: prop, model: drawings, at: [4.8, 1.6, 0.1]}

  # The den: books for walls, under a dust sheet.
  den_back:  {type: prop, model: sheeted_chair, at: [-1.55, 6.2], facing: east}
  den_flags: {type: prop, model: bunting, at: [-0.9, 5.4], facing: east, scale: 0.9}
  den_art:   {type: prop, model: drawings, at: [-2.1, 1.35, 5.1]}
  pile_1:    {type: prop, model: books, at: [-0.3, 4.4], scale: 1.7}
  pile_2:    {type: prop, model: books, atop: pile_1, scale: 1.5, facing: 70}
  pile_3:    {type: prop, model: books, atop: pile_2, scale: 1.3, facing: 190}
  pile_4:    {type: prop, model: books, at: [-0.3, 6.35], scale: 1.7, facing: 100}
  pile_5:    {type: prop, model: books, atop: pile_4, scale: 1.5, facing: 20}
  pile_6:    {type: prop, model: books, atop: pile_5, scale: 1.3, facing: 250}
  pile_7:    {type: prop, model: books, at: [-0.8, 4.3], scale: 1.7, facing: 200}
  pile_8:    {type: prop, model: books, at: [-0.35, 5.95], scale: 1.4, facing: 300}
  listener:  {type: prop, model: teddy, at: [-1.3, 5.2], facing: 100, scale: 1.4}
  being_read:
    type: prop
    model: open_book
    at: [-0.4, 5.4]
    facing: east
    scale: 1.5
    animation: turn
    present: {flag: reading}
  put_down:
    type: prop
    model: diary
    at: [-0.4, 5.4]
    facing: 80
    scale: 1.5
    present: {not: {flag: reading}}
    lines: She has kept her place with a milk straw.
  too_near: {type: zone, from: [0, 0], to: [2, 6.8]}

  # The aisle. Books are laid down it like stepping stones, and their pages are turning.
  case_17: {like: bookcase, at: [-3.7, 7.98], facing: south}
  case_18: {like: bookcase, at: [-2.3, 7.98], facing: south}
  case_19: {like: bookcase, at: [-0.9, 7.98], facing: south}
  case_20: {like: bookcase, at: [-3.7, 10.42]}
  case_21: {like: bookcase, at: [-2.3, 10.42]}
  case_22: {like: bookcase, at: [-0.9, 10.42]}
  case_23: {like: bookcase, at: [-5.1, 7.98], facing: south}
  case_24: {like: bookcase, at: [-5.1, 10.42]}
  stone_1: {type: prop, model: open_book, at: [-2.8, 9.3], facing: 260, scale: 1.5,
            animation: turn}
  stone_2: {type: prop, model: open_book, at: [-1.7, 8.95], facing: 285, scale: 1.5}
  stone_3: {type: prop, model: open_book, at: [-0.4, 9.35], facing: 255, scale: 1.5,
            animation: turn}
  stone_4: {type: prop, model: open_book, at: [1.2, 9], facing: 280, scale: 1.5}
  stone_5: {type: prop, model: open_book, at: [3.2, 8.8], facing: 260, scale: 1.5}
  tower_1: {type: prop, model: books, at: [-1.3, 9.9], scale: 1.8}
  tower_2: {type: prop, model: books, atop: tower_1, scale: 1.7, facing: 60}
  tower_3: {type: prop, model: books, atop: tower_2, scale: 1.6, facing: 170}
  lookout: {type: prop, model: teddy, atop: tower_3, facing: 280, scale: 1.3}

  # Weather and wear.
  damp:     {like: damp, at: [-3.6, 3.2, 8.8], size: 2.4, turn: 70}
  streak:   {like: streak, at: [7.5, 2.2, 8.4]}
  her_house: {like: crayon, at: [-1.2, 1.45, 4]}

story:
  pages:
    - name: next
      when: {flag: reading}
      do:
        - sound: {clip: paper, at: listener, volume: 2}
        - wait: 5
        - goto: next
  disturbed:
    - when: {visited: too_near}
      do:
        - clear: reading
        - sound: {clip: thud, at: listener, volume: 0.5}
        - flicker: {light: den_light, for: 0.6, dimmest: 0}
        - roll: hush
        - if: {count: {counter: hush, is: 1}}
          then: [sound: {clip: whisper, at: den_back}]
          else: [sound: {clip: breath, at: case_9}]
