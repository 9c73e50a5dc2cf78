# A dog-leg stair, going up to a balcony. A ball is bouncing on the half landing.
ambient: "#2a3846"
moon: {bearing: 20, height: 35, indoors: 0.9}

rooms:
  well:    {from: [0, 0], to: [4.2, 9], height: 6.2, style: stairwell, floor: tiles}
  half:    {from: [0, 0], to: [4.2, 2.4], elevation: 1.6, within: well, walls: railing,
            style: stairwell}
  balcony: {from: [0, 6], to: [4.2, 9], elevation: 3.2, within: well, walls: railing,
            style: stairwell}
  above:   {from: [4.2, 6.4], to: [20, 8.8], elevation: 3.2, style: stairwell}

flags: {caught: false}
counters:
  steps: {max: 7}

things:
  entry: {type: mark, at: [1.2, 0, 9], facing: north}
  exit:  {type: mark, at: [20, 3.2, 7.6], facing: east}
  upper_arch:   {type: arch, between: [balcony, above], width: 1.5}
  lower_flight: {type: stairs, from: [0.9, 0, 6], to: [0.9, 1.6, 2.4], width: 1.6,
                 material: concrete, banister: cream_paint}
  upper_flight: {type: stairs, from: [3.3, 1.6, 2.4], to: [3.3, 3.2, 6], width: 1.6,
                 material: concrete, banister: cream_paint}

  window:    {type: window, in: half, at: [2.1, 0], sill: 1.1, width: 1.8, height: 2.8}
  half_lamp: {type: light, model: wall_lamp, at: [0.1, 3.5, 2.4], range: 6, brightness: 1.5}
  top_lamp:  {like: pendant, in: balcony, at: [2.2, 7.5], range: 5}
  end_tube:  {like: tube, at: [15.6, 7.6], facing: east, range: 6}
  sign:      {type: prop, model: exit_sign, at: [19.9, 5.62, 7.6]}

  chairs_1:  {type: prop, model: chair_stack, at: [3.7, 0, 7], facing: west}
  chairs_2:  {type: prop, model: chair_stack, at: [3.7, 0, 7.7], facing: 260}
  boxes:     {type: prop, model: boxes, at: [3.1, 0, 6.3], facing: 200}
  frieze_1:  {type: prop, model: drawings, at: [0.1, 2.2, 4.4]}
  frieze_2:  {type: prop, model: drawings, at: [4.1, 4, 3.6]}
  radiator:  {type: prop, model: radiator, at: [2.3, 1.6, 0.22], facing: south}
  clock:     {type: prop, model: wall_clock, at: [2.6, 5.2, 8.9]}
  bench:     {type: prop, model: bench, at: [2.4, 3.2, 8.7]}
  satchel:   {type: prop, model: satchel, atop: bench}
  balloon:   {type: prop, model: balloon, at: [0.7, 3.2, 6.6], animation: sway}
  hooks_1:   {type: prop, model: bare_hooks, at: [7.2, 4.45, 6.5]}
  hooks_2:   {like: pegs, at: [10.4, 4.45, 6.5]}
  top_bench: {type: prop, model: bench, at: [10.4, 6.7], facing: south}
  top_window: {type: window, in: above, at: [7.5, 8.8], sill: 1.1}
  top_heater: {type: prop, model: radiator, at: [7.5, 8.58]}
  pictures:  {type: prop, model: drawings, at: [10.8, 4.75, 8.7]}

  bouncing:
    type: prop
    model: ball
    at: [0.9, 1.6, 2.2]
    scale: 1.6
    solid: false
    animation: bounce
    present: {not: {flag: caught}}
  resting:
    type: prop
    model: ball
    at: [0.9, 1.6, 0.6]
    scale: 1.6
    solid: false
    present: {flag: caught}
    lines: No running on the stairs. No ball games. She had the place to herself.
  half_way: {type: mark, at: [0.9, 1.6, 1.9]}
  overhead: {type: mark, at: [8, 3.2, 7.6]}
  climbing: {type: zone, from: [0, 0, 0], to: [2, 3, 5.2]}

  # Every other ball in the school has been lined up along the top corridor.
  ball_1:     {type: prop, model: ball, at: [13, 6.8]}
  ball_2:     {type: prop, model: ball, at: [14, 6.8], scale: 1.2}
  ball_3:     {type: prop, model: ball, at: [15, 6.8], scale: 1.4}
  ball_4:     {type: prop, model: ball, at: [16, 6.8], scale: 1.6}
  ball_5:     {type: prop, model: ball, at: [17, 6.8], scale: 1.8}
  top_locker: {like: locker, at: [14.6, 8.48]}

  # Weather and wear.
  streak_1: {like: streak, at: [0.1, 4.4, 1.4], size: 2.4}
  streak_2: {like: streak, at: [12.6, 5, 6.5]}
  mould:    {like: mould, at: [3.6, 4.6, 0.1]}
  rust:     {like: rust, at: [0.1, 1.8, 6.4]}

story:
  bounce:
    - name: again
      when: {not: {flag: caught}}
      do:
        - sound: {clip: thud, at: half_way, volume: 0.3}
        - wait: 0.73
        - goto: again
  run_off:
    - when: {visited: climbing}
      do:
        - together:
            - flicker: {light: half_lamp, for: 0.7, dimmest: 0, brightest: 0.2}
            - [wait: 0.2, set: caught]
        - roll: {counter: steps, from: 4}
    - name: patter
      when: {count: steps}
      do:
        - sound: {clip: step_wood, at: overhead, volume: 3}
        - add: {counter: steps, amount: -1}
        - wait: 0.28
        - goto: patter
