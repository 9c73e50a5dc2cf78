# A high room, crossed cornerwise, and a scullery. The kitchen is seen only through its hatch.
ambient: "#384056"
moon: {bearing: 245, height: 30, indoors: 0.9}
haze: 0.45

rooms:
  hall:    {from: [0, 0], to: [13, 13], height: 4.8, style: canteen}
  kitchen: {from: [4, -3], to: [11, 0], style: kitchen}
  passage: {from: [13, -11], to: [15.8, 3], style: kitchen}

flags: {cleared: false}
counters:
  manners: {min: 1, max: 2}

things:
  entry: {type: mark, at: [5, 13], facing: north}
  exit:  {type: mark, at: [14.4, -11], facing: north}
  way_out: {type: arch, between: [hall, passage], at: [13, 1.8], width: 1.6}
  hatch:   {type: window, between: [hall, kitchen], at: [7.5, 0], width: 3.6, height: 1.2}

  table_lamp:   {like: pendant, at: [5, 5.5], scale: 2.4, range: 6.5, brightness: 5, cone: 95,
                 haze: 3}
  kitchen_tube: {like: tube, at: [7.5, -0.9], range: 5.5, brightness: 1.8}
  passage_lamp: {like: bare, at: [14.4, -0.6]}
  window_1: {type: window, in: hall, at: [0, 2.5], sill: 1.4, width: 1.5, height: 2.8}
  window_2: {type: window, in: hall, at: [0, 5.5], sill: 1.4, width: 1.5, height: 2.8}
  window_3: {type: window, in: hall, at: [0, 8.5], sill: 1.4, width: 1.5, height: 2.8}
  sign:     {type: prop, model: exit_sign, at: [12.9, 2.65, 1.8], scale: 1.3}

  heater_1: {type: prop, model: radiator, at: [0.22, 2.5], facing: east}
  heater_2: {type: prop, model: radiator, at: [0.22, 5.5], facing: east}
  heater_3: {type: prop, model: radiator, at: [0.22, 8.5], facing: east}
  clock:    {type: prop, model: wall_clock, at: [7.5, 3, 0.1], scale: 1.6}
  frieze:   {type: prop, model: drawings, at: [3, 1.7, 0.1], scale: 1.3}
  flags_1:  {type: prop, model: bunting, at: [6.5, 3.4], scale: 3.2, facing: 170}
  flags_2:  {type: prop, model: bunting, at: [7.5, 7.8], scale: 3.2, facing: 195}

  # Everything has been put away for the holidays.
  stack_1: {type: prop, model: chair_stack, at: [1, 0.6], facing: south}
  stack_2: {type: prop, model: chair_stack, at: [1.6, 0.6], facing: 175}
  stack_3: {type: prop, model: chair_stack, at: [2.2, 0.65], facing: 188}
  stack_4: {type: prop, model: chair_stack, at: [2.8, 0.6], facing: south}
  stack_5: {type: prop, model: chair_stack, at: [12.4, 4.4], facing: west}
  stack_6: {type: prop, model: chair_stack, at: [12.4, 5], facing: 262}
  stack_7: {type: prop, model: chair_stack, at: [6.5, 7.6], facing: 250}
  table_1: {like: long_table, at: [2.6, 3]}
  table_2: {like: long_table, at: [9.6, 5.6]}
  table_3: {like: long_table, at: [7.3, 8.8]}
  table_4: {like: long_table, at: [2.9, 8.8]}
  up_1:    {like: seat, atop: table_1, at: [2.2, 3], facing: south}
  up_2:    {like: seat, atop: table_1, at: [3, 3], facing: 170}
  up_3:    {like: seat, atop: table_2, at: [9.2, 5.6], facing: 190}
  up_4:    {like: seat, atop: table_2, at: [10, 5.6], facing: south}
  up_5:    {like: seat, atop: table_4, at: [2.7, 8.8], facing: 10}
  up_6:    {like: seat, atop: table_4, at: [3.4, 8.8]}
  table_5: {like: long_table, at: [9.3, 8.8]}
  table_6: {like: long_table, at: [11.4, 8.8]}
  up_7:    {like: seat, atop: table_3, at: [6.8, 8.8], facing: 350}
  up_8:    {like: seat, atop: table_3, at: [7.5, 8.8]}
  bench_2: {type: prop, model: bench, at: [11, 0.3], facing: south}
  rota:    {type: prop, model: notice_board, at: [11, 1.7, 0.1], scale: 1.3}
  artwork: {type: prop, model: drawings, at: [12.9, 2, 4.8], scale: 1.4}
  founder: {type: prop, model: painting_portrait, at: [12.9, 2.4, 7.4], scale: 1.5}
  piano:   {type: prop, model: piano, at: [12.55, 7.4], facing: west}

  # All but one place.
  table:     {like: long_table, at: [5, 5.3]}
  balloon:   {type: prop, model: balloon, at: [5.6, 4.6], animation: sway}
  chair_out: {like: seat, at: [4.9, 6.2], facing: 335, present: {not: {flag: cleared}}}
  chair_in:  {like: seat, at: [5, 5.78], present: {flag: cleared}}
  dinner:
    type: prop
    model: place_setting
    atop: table
    at: [5, 5.55]
    facing: south
    present: {not: {flag: cleared}}
  receipt:
    type: note
    atop: table
    at: [4.45, 5.45]
    text: i had jam and 1 slice. i said grace. i have washed up. nell g

  servery: {type: prop, model: table, at: [8.4, 0.55], facing: south}
  milk:
    type: prop
    model: milk_crate
    atop: servery
    at: [8.05, 0.55]
    lines: Twenty-four bottles. One straw left over.
  washed:
    type: prop
    model: place_setting
    atop: servery
    at: [8.75, 0.7]
    facing: south
    present: {flag: cleared}
    lines: Still wet.
  sink:    {type: prop, model: sink, at: [7.6, -2.58], facing: south}
  stove:   {type: prop, model: stove, at: [5.6, -2.55], facing: south}
  counter: {type: prop, model: counter, at: [8.9, -2.58], facing: south}
  plates:  {type: prop, model: plate_rack, at: [8.9, 1.65, -2.9]}
  beyond:  {type: zone, from: [5.8, 0], to: [13, 7]}

  # The scullery, with a chair pulled up to the sink.
  wash_tube: {like: tube, at: [14.4, -7.6]}
  wash_sink: {type: prop, model: sink, at: [15.38, -4], facing: west}
  step_up:   {like: seat, at: [14.85, -4], facing: east}
  drainer:   {type: prop, model: counter, at: [15.38, -5.25], facing: west}
  empties:   {type: prop, model: milk_crate, atop: drainer, facing: 85}
  rack:      {type: prop, model: plate_rack, at: [15.7, 1.7, -5.2]}
  larder:    {type: prop, model: shelves, at: [13.32, -7], facing: east}
  bin:       {type: prop, model: barrel, at: [13.5, -8.2]}
  way_sign:  {type: prop, model: exit_sign, at: [14.4, 2.42, -10.9]}

  # Weather and wear.
  damp_1: {like: damp, at: [3.6, 3.4, 0.1], size: 3.2, turn: 250}
  damp_2: {like: streak, at: [10.4, 3.4, 0.1], size: 2.8}
  crack:  {like: crack, at: [0.1, 3, 4], size: 1.4}
  spill:  {like: puddle, at: [6.2, 6.2], size: 1}
  mould:  {like: mould, at: [15.7, 1.8, -3.6]}

story:
  clearing_away:
    - when: {all: [visited: beyond, not: {sees: table}]}
      do:
        - sound: {clip: scrape, at: table}
        - set: cleared
        - flicker: {light: kitchen_tube, for: 0.8}
        - roll: manners
        - if: {count: {counter: manners, is: 1}}
          then: [sound: {clip: water_drain, at: sink, volume: 2}]
          else: [sound: {clip: knock_glass, at: servery}]
