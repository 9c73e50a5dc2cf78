# Story 1. The school goes home around the player, and turns the lights off after itself.
counters:
  lights_out: {}

rooms:
  corridor:  {from: [-1.3, -17], to: [1.3, 0], style: school, height: 3}
  cloakroom: {from: [-1.3, -21], to: [10, -17], style: school, height: 3, joins: corridor}

things:
  entry: {type: mark, at: [0, 0], facing: north}
  exit:  {type: mark, at: [10, -18.2], facing: east}

  first_lamp:  {like: pendant, at: [0, -3], lit: {count: {counter: lights_out, is: 0}}}
  second_lamp: {like: pendant, at: [0, -9], lit: {count: {counter: lights_out, at_most: 1}}}
  third_lamp:  {like: pendant, at: [0, -15], lit: {count: {counter: lights_out, at_most: 2}}}
  near_window: {type: window, in: corridor, at: [-1.3, -6], width: 1.8, height: 1.6}
  far_window:  {type: window, in: corridor, at: [-1.3, -12], width: 1.8, height: 1.6}
  near_heater: {like: heater, at: [-1.1, -6], facing: east}
  far_heater:  {like: heater, at: [-1.1, -12], facing: east}
  mat:         {type: prop, model: doormat, at: [0, -0.6]}
  hall_bench:  {like: bench, at: [0.98, -5], facing: west}
  hall_pegs:   {like: bare_pegs, at: [1.2, 1.3, -5]}
  more_pegs:   {like: bare_pegs, at: [1.2, 1.3, -11]}
  notices:     {like: notices, at: [1.2, 1.6, -8.2]}
  artwork:     {like: artwork, at: [1.2, 1.5, -14.5]}
  paintings:   {like: artwork, at: [-1.2, 1.55, -9]}
  streamers:   {like: bunting, at: [0, -10.6], facing: 35}
  stray_ball:  {type: prop, model: ball, at: [0.9, -12.5]}
  packing:     {like: boxes, at: [-0.6, -20.3], facing: south}
  clock:       {like: clock, at: [0, 2.2, -20.9]}
  notice_desk: {like: desk, at: [0.9, -8.2], facing: west}
  notice:
    type: note
    atop: notice_desk
    handwritten: false
    title: Fell End School, 18 December 1981
    text: |
      Owing to the snow, our last day will end at noon.
      The building will not be opened again. Please see that your child leaves nothing behind.

  bench_1:  {like: bench, at: [2.6, -20.65], facing: south}
  bench_2:  {like: bench, at: [5, -20.65], facing: south}
  bench_3:  {like: bench, at: [4, -17.35]}
  pegs_1:   {like: bare_pegs, at: [2.6, 1.3, -20.9]}
  pegs_2:   {like: bare_pegs, at: [5, 1.3, -20.9]}
  pegs_3:   {like: bare_pegs, at: [4, 1.3, -17.1]}
  chairs:   {type: prop, model: chair_stack, at: [6.6, -17.45]}
  cartons:  {like: boxes, at: [7.8, -17.45]}
  milk:     {type: prop, model: milk_crate, atop: bench_2}
  garland:  {like: bunting, at: [3.5, -19], facing: east}
  her_lamp: {like: bare, at: [7.6, -19.6], range: 6, brightness: 1.2}
  her_seat: {like: seat, at: [8.2, -20.5], facing: south}
  shoes:    {like: shoes, at: [7.7, -20.4], facing: south}
  picture:  {like: drawing_class, at: [8.1, 1.3, -20.9]}
  sign:     {like: way_out, at: [9.9, 2.4, -18.2]}
  satchel:
    type: prop
    model: satchel
    atop: her_seat
    facing: south
    lines: [Twenty-four pegs. She was given a chair., The sandwiches are still in it.]

  children:
    type: sound
    clip: playground
    at: [4, 1.2, -19]
    range: 26
    playing: {count: {counter: lights_out, is: 0}}
  midway: {type: zone, from: [-1.3, -9], to: [1.3, -7]}
  corner: {type: zone, from: [3, -21], to: [5, -17]}

  # Weather and wear.
  damp_1:    {like: damp, at: [-1.2, 2.4, -10.2]}
  damp_2:    {like: damp, at: [0.3, 3, -11], size: 2.4, turn: 130}
  damp_3:    {like: damp, at: [5.8, 2.2, -20.9], turn: 250}
  streak_1:  {like: streak, at: [1.2, 2, -3]}
  streak_2:  {like: streak, at: [1.2, 2, -12.6]}
  peeling:   {like: peeling, at: [-1.2, 1.6, -3.8]}
  crack:     {like: crack, at: [1.2, 1.8, -9.8]}
  old_photo: {like: taken_down, at: [-1.2, 1.7, -14.6]}
  puddle:    {like: puddle, at: [0.2, -11.2]}

story:
  going_home:
    - when: {visited: midway}
      do:
        - sound: {clip: school_bell, at: clock}
        - wait: 1.5
        - say:
            speaker: Miss Orde
            clip: far_orde_coats
            text: Coats on, everyone. Quickly, before we lose the road.
        - sound: {clip: door_slam, at: entry}
        - &lamp_out {together: [add: lights_out, sound: switch, wait: 0.9]}
        - *lamp_out
        - *lamp_out
    - when: {visited: corner}
      do:
        - flicker: her_lamp
        - sound: {clip: breath, at: her_seat, volume: 0.6}
