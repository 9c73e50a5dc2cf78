# Left and then right, round two sides of a glazed room that cannot be entered.
ambient: "#222e34"
moon: {bearing: 335, height: 30, indoors: 0.9}

rooms:
  waiting: {from: [8, 9], to: [10.6, 14], style: sick_room}
  along:   {from: [0, 6.8], to: [10.6, 9], style: sick_room, joins: waiting}
  beside:  {from: [0, -9], to: [2.2, 6.8], style: sick_room, joins: along}
  bay:     {from: [2.2, 3], to: [11.4, 6.8], style: sick_room, walls: blue_paint}

flags: {lights_out: false}
counters:
  sleeper: {min: 1, max: 2}

things:
  entry: {type: mark, at: [9.3, 14], facing: north}
  exit:  {type: mark, at: [1.1, -9], facing: north}
  cot_window:  {type: window, between: [along, bay], at: [9.3, 6.8], width: 2, sill: 0.6,
                height: 1.7}
  bed_window:  {type: window, between: [along, bay], at: [6.2, 6.8], width: 2, sill: 0.6,
                height: 1.7}
  side_window: {type: window, between: [beside, bay], at: [2.2, 4.8], width: 1.8}
  bay_door:
    type: door
    between: [along, bay]
    at: [3.6, 6.8]
    jammed: true
    stuck: A card on the handle. KNOCK AND WAIT.

  waiting_tube: {like: tube, at: [9.3, 9.6], range: 4.5, brightness: 0.8, waver: 0.2, bounce: 0.3}
  corner_tube:  {like: tube, at: [1.6, 7.9], range: 5.5, facing: east, waver: 0.1}
  side_lamp:    {type: light, model: wall_lamp, at: [2.1, 1.9, -0.4], range: 4.5}
  exit_light:   {type: light, model: exit_sign, at: [1.1, 2.42, -8.9], colour: "#9fe0b8", range: 5}
  outer_window: {type: window, in: bay, at: [6, 3], width: 1.6}
  # It stands low behind the cot, to throw the bars across the room.
  night_light:
    type: light
    model: night_light
    atop: locker
    colour: "#ffb070"
    brightness: 1.8
    range: 7
    lit: {not: {flag: lights_out}}

  cot:      {type: prop, model: cot, at: [9.2, 5.3], facing: east}
  bear:     {type: prop, model: teddy, at: [9.4, 0.44, 5.3], facing: south}
  locker:   {type: prop, model: nightstand, at: [9, 4.2], facing: south}
  pictures: {type: prop, model: drawings, at: [9.3, 1.6, 3.1]}
  basin:    {type: prop, model: washbasin, at: [11.05, 4.6], facing: west}
  screen:   {type: prop, model: ward_screen, at: [7.6, 4.3], facing: 110}
  bed:      {type: prop, model: hospital_bed, at: [5.8, 4.25], facing: south}
  cupboard: {type: prop, model: cupboard, at: [3.6, 3.38], facing: south}
  medicine: {type: prop, model: bottle, atop: cupboard}
  visitor:  {like: seat, at: [4.7, 4.6], facing: 110}
  watcher:
    type: prop
    model: doll
    animation: sit
    atop: visitor
    facing: 215
    scale: 0.55
    present: {count: {counter: sleeper, is: 2}}

  chair_1: {like: seat, at: [8.35, 11.3], facing: east}
  chair_2: {like: seat, at: [8.35, 10.8], facing: east}
  chair_3: {like: seat, at: [8.35, 10.3], facing: 95}
  patient: {type: prop, model: teddy, at: [8.37, 0.35, 9.8], facing: 150, scale: 1.3}
  chair_4: {like: seat, at: [8.35, 9.8], facing: east}
  table:   {type: prop, model: side_table, at: [8.42, 12]}
  accident_book:
    type: note
    atop: table
    title: Accident book
    text: |
      name: nell g
      what happend: cold feet
      who was told:
  clock:    {type: prop, model: wall_clock, at: [8.1, 2, 10.4]}
  bench:    {type: prop, model: bench, at: [4.6, 8.7]}
  frieze:   {type: prop, model: drawings, at: [4.6, 1.55, 8.9]}
  drip:     {type: prop, model: drip_stand, at: [0.5, 8.5]}
  chart:    {type: prop, model: notice_board, at: [0.1, 1.6, 7.3]}
  coat:     {like: pegs, at: [0.1, 1.25, 2.6]}
  hamper:   {type: prop, model: trunk, at: [0.4, 4.6], facing: east}
  at_glass: {type: zone, from: [0, 6.8], to: [10.6, 9.2]}

  # What the room had no space for.
  trolley:     {type: prop, model: hospital_bed, at: [10.07, 10.3], facing: south, scale: 0.8}
  spare_drip:  {type: prop, model: drip_stand, at: [10.2, 8.9]}
  slippers:    {like: shoes, at: [9.3, 7.5], scale: 1.5}
  linen:       {type: prop, model: shelves, at: [1.9, -1.6], facing: west}
  spare_chair: {type: prop, model: sheeted_chair, at: [0.6, -3.4], facing: 120, scale: 0.8}
  last_screen: {type: prop, model: ward_screen, at: [1.88, -6], facing: west}

  # Weather and wear.
  damp_1:    {like: damp, at: [10.5, 2, 10.4], turn: 190}
  damp_2:    {like: damp, at: [0.1, 2, -1]}
  crack:     {like: crack, at: [8.1, 1.6, 11.6], size: 1}
  mould:     {like: mould, at: [10.6, 2.2, 3.1]}
  eye_chart: {like: taken_down, at: [10.5, 1.6, 8]}

story:
  bedtime:
    - when: {visited: at_glass}
      delay: 0.3
      do:
        - sound: {clip: switch, at: night_light, volume: 3}
        - set: lights_out
        - roll: sleeper
        - wait: 1
        - sound: {clip: creak, at: cot, volume: 2}
    - when: {visited: beside}
      do:
        - sound: {clip: knock_glass, at: side_window, volume: 0.6}
