# Story 3. Where she spent the first night. The way on opens once Night Line has been heard.
rooms:
  corridor: {from: [-1.1, -8], to: [1.1, 0], style: school}
  lounge:   {from: [-7, -14], to: [1.1, -8], style: dining, floor: grey_carpet}
  passage:  {from: [-12, -14], to: [-7, -11.8], style: school}

things:
  entry: {type: mark, at: [0, 0], facing: north}
  exit:  {type: mark, at: [-12, -12.9], facing: west}

  hall_tube:  {like: tube, at: [0, -4]}
  hall_bench: {like: bench, at: [-0.78, -4], facing: east}
  notices:    {like: notices, at: [-1, 1.5, -4]}
  hall_clock: {like: clock, at: [1, 2, -4]}
  staff_door: {type: door, between: [corridor, lounge], hinge: right, open: true}
  step_up:
    like: seat
    at: [-0.72, -7.5]
    lines: [Staff only. She will have knocked first.]

  table:   {type: prop, model: table, at: [-0.9, -13.4], facing: south}
  lamp:    {like: reading_lamp, atop: table, at: [-1.35, -13.55], range: 5.5}
  radio:   {type: radio, atop: table, at: [-0.75, -13.3], facing: south}
  picture: {like: drawing_radio_man, at: [-0.7, 1.4, -13.9]}
  chair:   {like: seat, at: [0.2, -13.1], facing: 310}

  sofa:     {type: prop, model: sofa, at: [-4, -8.6]}
  teddy:    {type: prop, model: teddy, atop: sofa, at: [-3.5, -8.7]}
  shoes:    {like: shoes, at: [-3.6, -9.3]}
  rug:      {type: prop, model: rug, at: [-3.8, -10.6], facing: east}
  armchair: {type: prop, model: armchair, at: [-6.2, -10], facing: 80}
  standard: {type: light, model: floor_lamp, at: [-6.3, -8.7], brightness: 0.6, range: 5}
  coats:    {type: prop, model: coat_stand, at: [-1.6, -8.5]}
  window:   {type: window, in: lounge, at: [-4, -14]}
  curtains: {type: prop, model: curtains, at: [-4, 1.6, -13.9]}
  heater:   {like: heater, at: [-4, -13.65], facing: south}
  painting: {type: prop, model: painting_landscape, at: [-4, 1.7, -8.1]}
  stool:    {type: prop, model: side_table, at: [-5.3, -10.9]}
  paper:    {type: prop, model: newspaper, atop: stool, facing: 20}
  lockers:  {like: locker, at: [0.65, -12.1], facing: west}
  rota:     {like: notices, at: [1, 1.6, -10.7]}
  clock:    {like: clock, at: [-6.9, 2, -10.6]}
  tube:     {like: tube, at: [0.2, -10.6], brightness: 0.35, range: 4.5}
  counter:  {type: prop, model: counter, at: [0.68, -10.8], facing: west}
  apology:
    type: note
    atop: counter
    text: |
      i had 2 biskits. i will pay it back.
      i put the radio on but only kwietly. the man is on 96.4
      nell g

  far_tube: {like: tube, at: [-9.5, -12.9], facing: east}
  far_pegs: {like: bare_pegs, at: [-9.5, 1.3, -13.9]}
  sign:     {like: way_out, at: [-6.9, 2.4, -12.9]}
  back_door:
    type: door
    between: [lounge, passage]
    needs: {heard: night_line}
    refusal: Someone small is holding it. The radio first, 96.4, right to the end.

  # Weather and wear.
  damp:      {like: damp, at: [-0.6, 2.8, -12], size: 2.6, turn: 190}
  peeling:   {like: peeling, at: [-2.2, 1.6, -13.9]}
  streak:    {like: streak, at: [1, 1.9, -6]}
  spilt_tea: {like: puddle, at: [-0.1, -10.8], size: 0.9}
  her_days:  {like: counting, at: [0.4, 1, -13.9], size: 0.5}

story:
  company:
    - when: {visited: lounge}
      do:
        - sound: {clip: static_burst, at: radio}
        - flicker: lamp
    - when: {heard: night_line}
      do:
        - open: {door: back_door, for: 3}
    - when: {visited: passage}
      do:
        - hide: shoes
        - flicker: {light: far_tube, for: 2}
        - say:
            speaker: Nell
            clip: far_nell_number
            text: Two, four, two, four. Two, four, two, four. Any time.
