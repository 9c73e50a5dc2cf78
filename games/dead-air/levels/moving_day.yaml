# A house being divided: along its landing, round the gallery and down into the hall.
ambient: "#283246"
moon: {bearing: 35, height: 35, indoors: 0.9}

rooms:
  landing:  {from: [0, 7.4], to: [2.2, 17], style: bedroom, floor: carpet}
  box_room: {from: [2.2, 8.6], to: [5, 12], style: bedroom}
  hall:     {from: [0, 0], to: [7, 7.4], elevation: -3, height: 5.8, style: bedroom}
  gallery:  {from: [0, 5.6], to: [7, 7.4], within: hall, walls: railing, style: bedroom,
             floor: carpet}
  porch:    {from: [-3, 1], to: [0, 3.4], elevation: -3, style: bedroom, floor: tiles}

flags: {packed: false}
counters:
  whose_car: {min: 1, max: 2}

things:
  entry: {type: mark, at: [1.1, 17], facing: north}
  exit:  {type: mark, at: [-3, -3, 2.2], facing: west}
  landing_arch: {type: arch, between: [landing, gallery], width: 1.5}
  porch_arch:   {type: arch, between: [hall, porch], width: 1.5}
  her_doorway:  {type: arch, between: [landing, box_room], at: [2.2, 10], width: 1, height: 2.1}
  stairs:       {type: stairs, from: [6.3, 0, 5.6], to: [6.3, -3, 1.5]}

  landing_bulb: {like: bare, at: [1.1, 8.2], range: 4.5}
  hall_lamp:    {type: light, model: floor_lamp, at: [3.1, -3, 0.6], range: 6, brightness: 1.6,
                 bounce: 0.5}
  porch_bulb:   {like: bare, at: [-1.6, 2.2], range: 4.5}
  her_window:   {type: window, in: box_room, at: [5, 10.2]}
  tall_window:  {type: window, in: hall, at: [3.4, 0], sill: 2.8, width: 2, height: 2.4}

  runner:   {type: prop, model: runner, at: [1.1, 11]}
  mirror:   {type: prop, model: mirror, at: [0.1, 1.55, 10.6]}
  up_mum:   {type: prop, model: box_mum, at: [0.42, 8.6], facing: 150}
  up_dad:   {type: prop, model: box_dad, at: [4.2, 0, 7.02], facing: 340}
  her_bed:
    type: prop
    model: single_bed
    at: [3.85, 9.25]
    facing: west
    lines: Hers is the only room that neither of them has packed.
  her_art:  {type: prop, model: drawings, at: [3.7, 1.5, 8.7]}
  her_toys: {type: prop, model: toy_blocks, at: [4, 10.7], facing: west}
  portrait: {type: prop, model: painting_landscape, at: [3.4, 1.6, 7.3]}
  up_sheet: {type: prop, model: sheeted_figure, at: [6.45, 0, 6.9], facing: 290}

  # Two piles, and what is in neither.
  mum_1: {type: prop, model: box_mum, at: [1.6, -3, 0.5], facing: 175, scale: 1.25}
  mum_2: {type: prop, model: box_mum, atop: mum_1, facing: 165, scale: 1.1}
  mum_3: {type: prop, model: box_mum, atop: mum_2, facing: 185}
  mum_4: {type: prop, model: box_mum, at: [0.7, -3, 0.55], facing: 160, scale: 1.2}
  mum_5: {type: prop, model: box_mum, at: [2, -3, 1.25], facing: 150}
  dad_1: {type: prop, model: box_dad, at: [4.4, -3, 0.5], facing: 190, scale: 1.25}
  dad_2: {type: prop, model: box_dad, atop: dad_1, facing: 200, scale: 1.1}
  dad_3: {type: prop, model: box_dad, at: [4.7, -3, 2.9], facing: 205, scale: 1.2}
  dad_4: {type: prop, model: box_dad, atop: dad_3, facing: 190}
  bear:
    type: prop
    model: teddy
    at: [3.15, -3, 1.6]
    facing: south
    scale: 1.4
    present: {not: {flag: packed}}
  ready:
    type: prop
    model: teddy
    atop: small_case
    facing: 100
    scale: 1.2
    present: {flag: packed}
    lines: Packed and ready. It isn't labelled.
  small_case: {type: prop, model: suitcase, at: [-2.1, -3, 1.35], facing: 160, scale: 0.8}

  sheet_1: {type: prop, model: sheeted_chair, at: [0.9, -3, 4.4], facing: 70}
  sheet_2: {type: prop, model: sheeted_chair, at: [4.6, -3, 4.6], facing: 320}
  sheet_3: {type: prop, model: sheeted_figure, at: [2.6, -3, 6.6]}
  clock:   {type: prop, model: grandfather_clock, at: [1, -3, 7.1]}
  boxes:   {type: prop, model: boxes, at: [4.2, -3, 6.9]}
  coats:   {type: prop, model: bare_hooks, at: [-1.5, -1.5, 3.3]}
  mat:     {type: prop, model: doormat, at: [-2.5, -3, 2.2], facing: east}
  street:  {type: mark, at: [-2.6, -2, 2.2]}
  on_stairs: {type: zone, from: [5.6, -3, 0], to: [7, 0.6, 4.4]}

  # The landing is already divided: hers to the left, his to the right.
  near_bulb: {like: bare, at: [1.1, 13.8], brightness: 0.5, range: 4}
  mum_6:     {type: prop, model: box_mum, at: [0.41, 13], facing: 172}
  mum_7:     {type: prop, model: box_mum, atop: mum_6, facing: 165}
  mum_8:     {type: prop, model: box_mum, atop: mum_7, facing: 176}
  dad_5:     {type: prop, model: box_dad, at: [1.8, 12.6], facing: 186}
  dad_6:     {type: prop, model: box_dad, atop: dad_5, facing: 195}
  dad_7:     {type: prop, model: box_dad, atop: dad_6, facing: 184}
  wedding:   {type: prop, model: photo, atop: mum_8, facing: 160}
  watcher:   {like: sheeted, at: [0.9, 0, 6.1], facing: south}

  # The pictures have been shared out.
  gone_1: {like: taken_down, at: [0.1, 1.6, 14.4]}
  gone_2: {like: taken_down, at: [2.1, 1.6, 14]}
  gone_3: {like: taken_down, at: [1.6, -0.8, 0.1]}
  gone_4: {like: taken_down, at: [4.9, -1.2, 0.1], size: 1.2}
  split:  {type: decal, image: crack_long, at: [3.1, -1.5, 0.1], size: 2.4}

story:
  ready_to_go:
    - when: {visited: on_stairs}
      do:
        - together:
            - flicker: {light: hall_lamp, for: 0.8, dimmest: 0, brightest: 0.2}
            - [wait: 0.3, set: packed]
        - roll: whose_car
        - if: {count: {counter: whose_car, is: 1}}
          then: [sound: {clip: car_pass, at: street}]
          else: [sound: {clip: door_close, at: street}]
