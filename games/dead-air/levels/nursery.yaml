# A left-hand bend through the infants' room. A night light throws the horse up the wall.
ambient: "#302a46"
moon: {bearing: 320, height: 30, indoors: 0.9}

rooms:
  room:    {from: [6, 0], to: [15.4, 9], height: 3.4, style: playroom}
  passage: {from: [-12, 0.2], to: [6, 3.8], height: 2.5, style: playroom}

flags: {riding: true}
counters:
  game: {min: 1, max: 2}

things:
  entry: {type: mark, at: [13.2, 9], facing: north}
  exit:  {type: mark, at: [-12, 2], facing: west}
  way_out: {type: arch, between: [room, passage], width: 1.4}

  night_light:  {type: light, model: night_light, at: [13.2, 2.8], range: 7, brightness: 2.2,
                 bounce: 0.4}
  story_lamp:   {type: light, model: floor_lamp, at: [7, 6.4], range: 5}
  nap_light:    {like: night_light, at: [-1.6, 1.1], range: 5.5, brightness: 1.5}
  window_1: {type: window, in: room, at: [8, 0], width: 1.5, height: 1.9}
  window_2: {type: window, in: room, at: [6, 5.8], width: 1.5, height: 1.9}
  drapes:   {type: prop, model: curtains, at: [8, 1.95, 0.1], scale: 1.15}
  sign:     {type: prop, model: exit_sign, at: [6.1, 2.6, 2]}

  rocking: {type: prop, model: rocking_horse, at: [13.2, 1.9], facing: west, scale: 1.2,
            animation: rock, present: {flag: riding}}
  still:
    type: prop
    model: rocking_horse
    at: [13.2, 1.9]
    facing: west
    scale: 1.2
    present: {not: {flag: riding}}
    lines: For infants only. She has put her name down for a turn.

  # The toys are having their register taken.
  mat:      {type: prop, model: rug, at: [9, 5.2], facing: east}
  teacher:  {type: prop, model: rocking_chair, at: [7.2, 5], facing: 100}
  chair_1:  {like: seat, at: [9, 4.4], facing: 250}
  chair_2:  {like: seat, at: [9.4, 5.2], facing: west}
  chair_3:  {like: seat, at: [9, 6], facing: 295}
  pupil_1:  {type: prop, model: teddy, at: [9, 0.35, 4.4], facing: 250}
  pupil_2:  {type: prop, model: ball, at: [9.38, 0.35, 5.2]}
  pupil_3:  {type: prop, model: boots, at: [9, 0.35, 6], facing: 295, scale: 0.6}
  register:
    type: note
    at: [8.1, 0.02, 5.2]
    text: |
      bear. here
      ball. here
      wellingtons. here
      i counted 2 times and i looked behind things
  blocks:   {type: prop, model: toy_blocks, at: [12.3, 4.2], facing: 150, scale: 1.5}
  cot:      {type: prop, model: cot, at: [14.9, 4.2]}
  toy_box:  {type: prop, model: trunk, at: [10.4, 0.4], facing: south}
  box_bear: {type: prop, model: teddy, atop: toy_box, facing: 160}
  frieze_1: {type: prop, model: drawings, at: [10.6, 1.7, 0.1]}
  frieze_2: {type: prop, model: drawings, at: [15.3, 1.7, 4.2]}
  board:    {type: prop, model: blackboard, at: [9.2, 1.6, 8.9]}
  desk_1:   {like: desk, at: [11.2, 7.3], facing: 10}
  picture:  {type: drawing, front: drawing_margaret, back: drawing_margaret_back, atop: desk_1}
  cupboard: {type: prop, model: cupboard, at: [15.02, 6.4], facing: west}
  flags:    {type: prop, model: bunting, at: [10.6, 4], scale: 2, facing: 30}
  balloon:  {type: prop, model: balloon, at: [6.6, 3.4], animation: sway}
  frieze_4: {type: prop, model: drawings, at: [3, 1.55, 0.3]}
  radiator: {type: prop, model: radiator, at: [3.2, 3.58]}
  parked:   {type: prop, model: tricycle, at: [3.4, 0.8], facing: 100}

  tune:     {type: sound, clip: music_box, at: [13.2, 0.6, 1.9], range: 16, playing: {flag: riding}}
  too_near: {type: zone, from: [6, 0], to: [15.4, 5.4]}

  # The nap room. One cot has somebody tucked up in it.
  cot_1:    {type: prop, model: cot, at: [0, 0.95]}
  cot_2:    {type: prop, model: cot, at: [-3, 0.95]}
  cot_3:    {type: prop, model: cot, at: [-6, 0.95]}
  cot_4:    {type: prop, model: cot, at: [-1.5, 3.05]}
  cot_5:    {type: prop, model: cot, at: [-4.5, 3.05]}
  cot_6:    {type: prop, model: cot, at: [-7.5, 3.05]}
  sleeper:  {type: prop, model: teddy, at: [-4.5, 0.44, 3.05], facing: 60}
  frieze_5: {like: artwork, at: [-4.5, 1.55, 0.3]}
  way_sign: {like: way_out, at: [-11.9, 2.32, 2], range: 4.5, brightness: 0.6}

  # Weather and wear.
  damp:      {like: damp, at: [15.3, 2.4, 2], size: 2.4, turn: 250}
  leak:      {like: damp, at: [11.4, 3.4, 2.4], size: 2.8, turn: 70}
  peeling:   {like: peeling, at: [9.7, 2.3, 0.1], size: 0.8}
  her_house: {like: crayon, at: [15.3, 1.4, 1.2]}
  mould:     {like: mould, at: [-2, 1.9, 3.7]}

story:
  dismount:
    - when: {visited: too_near}
      do:
        - together:
            - flicker: {light: night_light, for: 0.6, dimmest: 0, brightest: 0.3}
            - [wait: 0.2, clear: riding, sound: {clip: creak, at: night_light}]
        - wait: 1.2
        - roll: game
        - if: {count: {counter: game, is: 1}}
          then: [sound: {clip: drawer_close, at: toy_box}]
          else: [sound: {clip: giggle, at: cupboard}]
