# A T-junction. The way on is to the left; to the right is a dead end, with a chair in it.
ambient: "#2c2834"
moon: {bearing: 115, height: 30, indoors: 0.9}

rooms:
  stem:     {from: [9, 2.4], to: [11.4, 14], height: 3.4, style: governors, joins: crossing}
  crossing: {from: [-7, 0], to: [18, 2.4], height: 3.4, style: governors}

flags: {ticking: true}
counters:
  hour: {min: 1, max: 2}

things:
  entry: {type: mark, at: [10.2, 14], facing: north}
  exit:  {type: mark, at: [-7, 1.2], facing: west}

  stem_lamp:  {like: pendant, at: [10.2, 9.6], range: 4.5, brightness: 0.6}
  clock_lamp: {like: pendant, at: [10.2, 2.2], range: 5.5, brightness: 1.6}
  exit_tube:  {like: tube, at: [-2, 1.2], facing: east, range: 6}
  chair_bulb: {like: bare, at: [16.6, 1.2], brightness: 1.5, lit: {not: {flag: ticking}}}
  window:     {type: window, in: stem, at: [11.4, 7], sill: 1.1, height: 1.7}
  sign:       {type: prop, model: exit_sign, at: [-6.9, 2.45, 1.2]}

  # They all say ten past two, and they thicken towards the junction.
  clock_1:  {like: clock, at: [9.1, 1.9, 11.2], scale: 1.6}
  clock_2:  {like: clock, at: [11.3, 1.8, 11.4], scale: 1.3}
  clock_3:  {like: clock, at: [9.1, 2.1, 10.2], scale: 0.8}
  clock_4:  {like: clock, at: [9.1, 1.6, 9.4], scale: 1.5}
  clock_5:  {like: clock, at: [11.3, 2.3, 9.6]}
  clock_6:  {like: clock, at: [9.1, 2, 6.8], scale: 1.8}
  clock_7:  {like: clock, at: [9.1, 1.5, 5.6]}
  clock_8:  {like: clock, at: [11.3, 1.6, 4.6], scale: 1.4}
  clock_9:  {like: clock, at: [11.3, 2.4, 3.9]}
  clock_10: {like: clock, at: [9.1, 2.3, 4.2], scale: 1.3}
  clock_11: {like: clock, at: [9.1, 1.5, 3.4], scale: 1.1}
  clock_12: {like: clock, at: [11.3, 1.5, 3.2], scale: 0.8}
  great_clock:
    type: prop
    model: wall_clock
    at: [10.2, 1.95, 0.1]
    scale: 3.4
    lines: Ten past two. They tick, but they don't get any later.
  clock_13: {like: clock, at: [9.25, 1.4, 0.1], scale: 1.2}
  clock_14: {like: clock, at: [9.2, 2.5, 0.1], scale: 1.5}
  clock_15: {like: clock, at: [11.15, 2.6, 0.1], scale: 1.1}
  clock_16: {like: clock, at: [11.25, 1.55, 0.1], scale: 1.6}
  clock_17: {like: clock, at: [10.3, 2.95, 0.1], scale: 0.9}
  clock_18: {like: clock, at: [8.3, 1.9, 0.1], scale: 1.4}
  clock_19: {like: clock, at: [12.2, 2.1, 0.1], scale: 1.2}
  clock_20: {like: clock, at: [7, 2.2, 0.1]}
  clock_21: {like: clock, at: [6.4, 1.7, 2.3], scale: 1.3}
  clock_22: {like: clock, at: [3.6, 1.9, 0.1]}
  clock_23: {like: clock, at: [14.4, 1.8, 2.3]}
  clock_24: {like: clock, at: [11.3, 1.55, 10.4], scale: 1.7}
  clock_25: {like: clock, at: [11.3, 2.5, 10.7], scale: 1.3}
  clock_26: {like: clock, at: [9.1, 1.4, 10.5], scale: 1.1}
  clock_27: {like: clock, at: [9.1, 2.6, 9.4], scale: 1.4}
  tall_case: {type: prop, model: grandfather_clock, at: [11, 8.7], facing: 215}
  long_case: {type: prop, model: grandfather_clock, at: [9.4, 8.2], facing: 145}

  runner_1: {type: prop, model: runner, at: [10.2, 12.1]}
  runner_2: {type: prop, model: runner, at: [10.2, 8.5]}
  runner_3: {type: prop, model: runner, at: [10.2, 5]}
  radiator: {type: prop, model: radiator, at: [11.18, 7], facing: west}
  bench:    {type: prop, model: bench, at: [10.2, 0.3], facing: south}
  table:    {type: prop, model: side_table, at: [4.6, 0.42]}
  flowers:  {type: prop, model: vase, atop: table}
  founder:  {type: prop, model: painting_portrait, at: [2.6, 1.7, 2.3]}
  office:   {type: prop, model: notice_board, at: [14.6, 1.6, 0.1]}

  chair:
    like: seat
    at: [17.3, 1.2]
    facing: east
    lines: Facing the wall. Nobody sent her. She thought that she must have done something.
  satchel:  {type: prop, model: satchel, at: [17.2, 0.7], facing: 250}
  shoes:    {type: prop, model: small_shoes, at: [17.62, 1.2], facing: east}

  near_ticks: {type: sound, clip: clock_tick, at: [9.4, 1.8, 10], volume: 3,
               playing: {flag: ticking}}
  far_ticks:  {type: sound, clip: clock_tick, at: [10.2, 2, 0.4], volume: 4, range: 16,
               playing: {all: [flag: ticking, visited: under_way]}}
  under_way:  {type: zone, from: [9, 2.4], to: [11.4, 11]}

  # After the clocks end.
  moor:       {type: prop, model: painting_landscape, at: [-1.4, 1.7, 0.1]}
  coat_stand: {type: prop, model: coat_stand, at: [-2.6, 2]}

  # Weather and wear.
  damp:     {like: damp, at: [10.4, 3.4, 8], size: 2}
  streak:   {like: streak, at: [9.1, 2.2, 12]}
  peeling:  {like: peeling, at: [11.3, 2, 5.6]}
  her_days: {like: counting, at: [17.9, 1.3, 1.2]}

story:
  stopped:
    - when: {visited: crossing}
      do:
        - clear: ticking
        - sound: {clip: switch, at: chair, volume: 3}
        - wait: 2
        - roll: hour
        - if: {count: {counter: hour, is: 1}}
          then: [sound: {clip: scrape, at: chair}]
          else: [sound: {clip: clock_chime, at: long_case}]
