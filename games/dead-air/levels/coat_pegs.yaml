# One long, straight corridor. A pair of shoes keeps a lamp ahead of the player.
ambient: "#283246"
moon: {bearing: 65, height: 32, indoors: 0.9}

rooms:
  first:  {from: [0, 25], to: [2.6, 32], height: 3.1, style: cloakroom}
  near:   {from: [0, 17], to: [2.6, 25], height: 3.1, style: cloakroom}
  middle: {from: [0, 9], to: [2.6, 17], height: 3.1, style: cloakroom}
  far:    {from: [0, 0], to: [2.6, 9], height: 3.1, style: cloakroom}

flags: {tidied: false}
counters:
  mood: {min: 1, max: 2}

things:
  entry: {type: mark, at: [1.3, 32], facing: north}
  exit:  {type: mark, at: [1.3, 0], facing: north}
  first_arch:  {type: arch, between: [near, middle], width: 1.9, height: 2.6}
  second_arch: {type: arch, between: [middle, far], width: 1.9, height: 2.6}

  near_lamp:   {like: pendant, at: [1.3, 19.5], brightness: 1.1, range: 5}
  middle_lamp: {like: pendant, at: [1.3, 11.5], brightness: 1.1, range: 5}
  far_lamp:    {like: pendant, at: [1.3, 3], brightness: 1.1, range: 5}
  sign:        {type: prop, model: exit_sign, at: [1.3, 2.45, 0.1]}

  # Pegs and benches down the left.
  pegs_1:  {type: prop, model: bare_hooks, at: [0.1, 1.25, 22.2]}
  pegs_2:  {type: prop, model: bare_hooks, at: [0.1, 1.25, 20.5]}
  pegs_3:  {type: prop, model: bare_hooks, at: [0.1, 1.25, 18.8]}
  pegs_4:  {type: prop, model: bare_hooks, at: [0.1, 1.25, 14.7]}
  pegs_5:  {type: prop, model: bare_hooks, at: [0.1, 1.25, 13]}
  pegs_6:  {type: prop, model: bare_hooks, at: [0.1, 1.25, 11.3]}
  pegs_7:  {type: prop, model: bare_hooks, at: [0.1, 1.25, 6.2]}
  pegs_8:  {type: prop, model: bare_hooks, at: [0.1, 1.25, 4.5]}
  her_peg:
    like: pegs
    at: [0.1, 1.25, 2.8]
    lines: Every peg has a name in ink. This one is in pencil.
  bench_1: {type: prop, model: bench, at: [0.3, 21.4], facing: east}
  bench_2: {type: prop, model: bench, at: [0.3, 19.6], facing: east}
  bench_3: {type: prop, model: bench, at: [0.3, 13.9], facing: east}
  bench_4: {type: prop, model: bench, at: [0.3, 12.1], facing: east}
  bench_5: {type: prop, model: bench, at: [0.3, 5.4], facing: east}
  bench_6: {type: prop, model: bench, at: [0.3, 3], facing: east}
  milk:    {type: prop, model: milk_crate, atop: bench_2, facing: east, lines: Frozen solid.}
  frieze:  {type: prop, model: drawings, at: [0.1, 1.9, 20]}
  clock:   {type: prop, model: wall_clock, at: [0.1, 2.1, 12]}

  # Windows and cold radiators down the right.
  window_1:   {type: window, in: near, at: [2.6, 22], sill: 1.1, width: 1.6}
  window_2:   {type: window, in: middle, at: [2.6, 15], sill: 1.1, width: 1.6}
  window_3:   {type: window, in: far, at: [2.6, 7], sill: 1.1, width: 1.6}
  radiator_1: {type: prop, model: radiator, at: [2.38, 22], facing: west}
  radiator_2: {type: prop, model: radiator, at: [2.38, 15], facing: west}
  radiator_3: {type: prop, model: radiator, at: [2.38, 7], facing: west}
  notices:    {type: prop, model: notice_board, at: [2.5, 1.6, 19]}
  pictures:   {type: prop, model: drawings, at: [2.5, 1.55, 11.5]}
  lockers:    {like: locker, at: [2.28, 3.4], facing: west}
  flags_1:    {type: prop, model: bunting, at: [1.3, 21.5], facing: 37}
  flags_2:    {type: prop, model: bunting, at: [1.3, 14], facing: 323}

  shoes_1: {type: prop, model: small_shoes, at: [1.3, 19.2], scale: 1.5, hidden: true}
  shoes_2: {type: prop, model: small_shoes, at: [1.4, 11.2], scale: 1.5, hidden: true}
  shoes_3: {type: prop, model: small_shoes, at: [1.2, 2.8], facing: south, scale: 1.5, hidden: true}
  put_away:
    type: prop
    model: small_shoes
    atop: bench_6
    facing: east
    scale: 1.5
    present: {flag: tidied}
    lines: Side by side, with the straps done up.
  near_shoes:   {type: zone, from: [0, 17], to: [2.6, 21.6]}
  middle_shoes: {type: zone, from: [0, 9], to: [2.6, 14]}
  far_shoes:    {type: zone, from: [0, 0], to: [2.6, 5.8]}

  # The shoes begin here, facing the door, where the wet prints stop.
  porch_arch:  {type: arch, between: [first, near], width: 1.9, height: 2.6}
  first_lamp:  {like: pendant, at: [1.3, 26.2], cone: 75, brightness: 3}
  shoes_0:     {like: shoes, at: [1.3, 26.2], facing: south, scale: 1.9}
  wet_prints:  {like: footprints, at: [1.3, 27.9]}
  left_pegs:   {like: bare_pegs, at: [0.1, 1.25, 28]}
  more_pegs:   {like: bare_pegs, at: [0.1, 1.25, 26.3]}
  left_bench:  {like: bench, at: [0.3, 27], facing: east}
  boots_1:     {type: prop, model: boots, at: [2.25, 27.4], facing: west, scale: 0.65}
  boots_2:     {type: prop, model: boots, at: [2.25, 26.8], facing: west, scale: 0.65}
  window_0:    {type: window, in: first, at: [2.6, 27.6], sill: 1.1, width: 1.6}
  flags_0:     {like: bunting, at: [1.3, 27.6], facing: 325}
  first_shoes: {type: zone, from: [0, 25], to: [2.6, 28]}

  # Weather and wear.
  damp_1:  {like: damp, at: [0.1, 2.2, 27.4], turn: 250}
  damp_2:  {like: damp, at: [1.2, 3.1, 18.6], size: 2.2, turn: 70}
  streak:  {like: streak, at: [2.5, 2.1, 25.9]}
  peeling: {like: peeling, at: [0.1, 2, 15.6]}
  puddle:  {like: puddle, at: [2, 27.1], size: 1}

story:
  shoes:
    - when: {visited: first_shoes}
      do:
        - together:
            - flicker: {light: first_lamp, for: 0.6, dimmest: 0, brightest: 0.1}
            - [wait: 0.2, hide: shoes_0, show: shoes_1, sound: {clip: step_tile, at: shoes_1}]
    - when: {visited: near_shoes}
      do:
        - together:
            - flicker: {light: near_lamp, for: 0.6, dimmest: 0, brightest: 0.1}
            - [wait: 0.2, hide: shoes_1, show: shoes_2, sound: {clip: step_tile, at: shoes_2}]
    - when: {visited: middle_shoes}
      do:
        - together:
            - flicker: {light: middle_lamp, for: 0.6, dimmest: 0, brightest: 0.1}
            - [wait: 0.2, hide: shoes_2, show: shoes_3, sound: {clip: step_tile, at: shoes_3}]
    - when: {visited: far_shoes}
      do:
        - together:
            - flicker: {light: far_lamp, for: 0.9, dimmest: 0, brightest: 0.1}
            - [wait: 0.3, hide: shoes_3, set: tidied]
        - roll: mood
        - if: {count: {counter: mood, is: 1}}
          then: [sound: {clip: giggle, at: lockers}]
          else: [sound: {clip: knock_soft, at: lockers}]
