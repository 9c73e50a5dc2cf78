# A U-turn to the left, round a wall of low basins. The stalls are at the bottom of the U.
ambient: "#1c323e"
moon: {bearing: 250, height: 30, indoors: 0.9}

rooms:
  up:      {from: [3, 2.6], to: [6, 12], style: baths, joins: across}
  across:  {from: [0, 0], to: [6, 2.6], style: baths}
  down:    {from: [0, 2.6], to: [3, 19], style: baths, joins: across}
  stall_1: {from: [0, -1.8], to: [2, 0], style: baths}
  stall_2: {from: [2, -1.8], to: [3.7, 0], style: baths}
  stall_3: {from: [3.7, -1.8], to: [6, 0], style: baths}

flags: {shy: false}
counters:
  tap: {min: 1, max: 2}

things:
  entry: {type: mark, at: [4.7, 12], facing: north}
  exit:  {type: mark, at: [1.3, 19], facing: south}

  up_tube:    {like: tube, at: [4.2, 7.4], brightness: 0.8, range: 5, waver: 0.2}
  stall_bulb: {like: bare, at: [4.8, -0.6], brightness: 1.4}
  end_bulb:   {like: bare, at: [1.7, 1.5], range: 4.5, brightness: 0.8}
  down_tube:  {like: tube, at: [1.5, 9], waver: 0.15}
  window:     {type: window, in: across, at: [0, 1.3], sill: 1.3, height: 1.1, width: 1.5}
  sign:       {type: prop, model: exit_sign, at: [1.3, 2.42, 18.9]}

  door_1: {type: door, between: [across, stall_1], width: 0.8, jammed: true}
  door_2: {type: door, between: [across, stall_2], width: 0.8, jammed: true}
  door_3:
    type: door
    between: [across, stall_3]
    width: 0.8
    open: true
    close_sound: bolt
    stuck: Engaged.
  toilet: {type: prop, model: toilet, at: [4.85, -1.42], facing: south, scale: 0.8}
  shoes:  {type: prop, model: small_shoes, at: [4.85, -0.85], facing: south, scale: 1.5}
  bin:    {type: prop, model: barrel, at: [0.45, 0.45], scale: 0.7}
  heater: {type: prop, model: radiator, at: [0.22, 1.5], facing: east}
  rules:  {type: prop, model: notice_board, at: [5.9, 1.65, 1.8], scale: 0.8}
  prints: {type: prop, model: footprints, at: [4.7, 1.5]}
  more_prints: {type: prop, model: footprints, at: [4.3, 4.1], facing: 15}

  basin_1:  {like: basin, at: [3.3, 9], facing: east}
  basin_2:  {like: basin, at: [3.3, 7.8], facing: east}
  basin_3:  {like: basin, at: [3.3, 6.6], facing: east}
  basin_4:  {like: basin, at: [3.3, 5.4], facing: east}
  mirror_1: {like: mirror, at: [3.1, 1.38, 9]}
  mirror_2: {like: mirror, at: [3.1, 1.38, 7.8]}
  mirror_3: {like: mirror, at: [3.1, 1.38, 6.6]}
  mirror_4: {like: mirror, at: [3.1, 1.38, 5.4]}
  towels:   {type: prop, model: bare_hooks, at: [5.9, 1.25, 7.6]}
  bench:    {type: prop, model: bench, at: [5.7, 7.6], facing: west}
  radiator: {type: prop, model: radiator, at: [5.78, 4.4], facing: west}
  pipes_1:  {type: prop, model: pipes, at: [5.9, 2.35, 7.6]}
  pipes_2:  {type: prop, model: pipes, at: [5.9, 2.35, 5.6]}

  basin_5:  {like: basin, at: [2.7, 5.4], facing: west}
  basin_6:  {like: basin, at: [2.7, 6.6], facing: west}
  basin_7:  {like: basin, at: [2.7, 7.8], facing: west}
  basin_8:
    type: prop
    model: washbasin
    at: [2.7, 9]
    facing: west
    scale: 0.78
    lines: Ice in seven basins. This one has been broken with a spoon.
  mirror_5: {like: mirror, at: [2.9, 1.38, 5.4]}
  mirror_6: {like: mirror, at: [2.9, 1.38, 6.6]}
  mirror_7: {like: mirror, at: [2.9, 1.38, 7.8]}
  mirror_8: {like: mirror, at: [2.9, 1.38, 9]}
  step_up:  {like: seat, at: [2.25, 9.1], facing: 15}
  coat:     {like: pegs, at: [0.1, 1.25, 8.4]}
  mangle:   {type: prop, model: mangle, at: [0.45, 5.2], facing: east}
  pipes_3:  {type: prop, model: pipes, at: [0.1, 2.35, 8.4]}

  dripping: {type: sound, clip: drip, at: [3.4, 0.7, 6.6], volume: 2}
  humming:  {type: sound, clip: children_hum, at: [4.8, 0.9, -0.9], playing: {not: {flag: shy}}}
  too_near: {type: zone, from: [0, 0], to: [6, 5]}
  leaving:  {type: zone, from: [0, 5], to: [3, 12]}

  # One basin has run over, and somebody has paddled.
  paddled: {like: footprints, at: [4.1, 6.7], facing: 350}
  stool:   {like: seat, at: [3.85, 7.8], facing: west}

  # Past the basins, a bath that has been made up as a bed.
  bath:      {type: prop, model: bathtub, at: [2.5, 15.6], facing: west}
  bath_bear: {type: prop, model: teddy, at: [2.5, 0.5, 16.1], facing: 340, scale: 1.2}
  screen:    {type: prop, model: ward_screen, at: [0.4, 14], facing: east}
  slippers:  {like: shoes, at: [1.9, 15.4], facing: east, scale: 1.3}
  bath_bulb: {like: bare, at: [2, 16.2], range: 5}

  # Weather and wear.
  mould_1: {like: mould, at: [3.1, 2.2, 8.4], size: 1.8}
  mould_2: {like: mould, at: [4.6, 2.8, 6.4], size: 2}
  rust_1:  {like: rust, at: [5.9, 1.8, 8.2], size: 1.1}
  rust_2:  {like: rust, at: [5.9, 1.8, 5.2]}
  streak:  {like: streak, at: [5.9, 1.8, 3.2]}
  flood:   {like: puddle, at: [4, 6.6], size: 2}
  leak:    {like: puddle, at: [4.6, 1.8]}

story:
  engaged:
    - when: {visited: too_near}
      do:
        - set: shy
        - jam: {door: door_3, for: 0.7}
    - when: {visited: leaving}
      do:
        - roll: tap
        - if: {count: {counter: tap, is: 1}}
          then: [sound: {clip: water_drain, at: basin_8}]
          else: [sound: {clip: knock_pipe, at: pipes_3}]
        - flicker: down_tube
