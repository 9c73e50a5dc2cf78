# A Z-bend, right and then left, choked with what nobody came back for.
ambient: "#262c3e"

rooms:
  way_in:  {from: [0, 10], to: [3, 22], height: 2.7, style: basement}
  store:   {from: [0, 7], to: [12, 10], height: 2.7, style: basement, joins: way_in}
  way_out: {from: [9, 0], to: [12, 7], height: 2.7, style: basement, joins: store}

flags: {handed_in: false}
counters:
  found: {min: 1, max: 2}

things:
  entry: {type: mark, at: [1.5, 22], facing: north}
  exit:  {type: mark, at: [10.5, 0], facing: north}

  first_bulb: {like: bare, at: [1.5, 17], range: 4.5, brightness: 1.1}
  corner_bulb: {like: bare, at: [2.6, 8.6], brightness: 1.1}
  coat_bulb:  {like: bare, at: [10.5, 8.5], brightness: 1.5, range: 5.5}
  last_tube:  {like: tube, at: [10.5, 2], range: 5}

  shelves_1: {type: prop, model: shelves, at: [0.32, 15.2], facing: east}
  shelves_2: {type: prop, model: shelves, at: [0.32, 13.9], facing: east}
  parcel_1:  {type: prop, model: parcel, atop: shelves_2, facing: east}
  boxes_1:   {type: prop, model: boxes, at: [2.45, 14.4], facing: 250, scale: 1.2}
  boots_1:   {type: prop, model: boots, at: [2.65, 13.1], facing: west, scale: 0.7}
  boots_2:   {type: prop, model: boots, at: [2.65, 12.7], facing: 260, scale: 0.7}
  boots_3:   {type: prop, model: boots, at: [2.65, 12.3], facing: 280, scale: 0.7}
  hooks:     {type: prop, model: bare_hooks, at: [2.9, 1.4, 12.3]}
  trunk_1:   {type: prop, model: trunk, at: [0.45, 12], facing: east}
  case_1:    {type: prop, model: suitcase, atop: trunk_1, facing: 100}
  boxes_2:   {type: prop, model: boxes, at: [0.55, 9.4], facing: 95, scale: 1.4}
  boxes_8:   {type: prop, model: boxes, at: [2.48, 11.2], facing: 267, scale: 1.5}
  case_6:    {type: prop, model: suitcase, atop: shelves_1, facing: 85}
  pipes_1:   {type: prop, model: pipes, at: [0.1, 2.3, 12.4]}
  pipes_2:   {type: prop, model: pipes, at: [0.1, 2.3, 14.4]}

  counter: {type: prop, model: table, at: [1.3, 7.55], facing: south}
  bag:
    type: prop
    model: satchel
    atop: counter
    at: [0.95, 7.5]
    facing: 170
    lines: A name tape. Everything here has a name tape.
  ledger:
    type: note
    atop: counter
    at: [1.6, 7.65]
    title: Lost property
    text: |
      1 glove, navy. Claimed.
      1 recorder. Claimed.
      1 cardigan. Claimed.
      i am borrowing the jumpers. i will put them back. nell g
  notices: {type: prop, model: notice_board, at: [1.4, 1.55, 7.1]}

  # The heaps lean in from either side in turn.
  boxes_3:   {type: prop, model: boxes, at: [3.6, 7.58], facing: 186, scale: 1.5}
  case_2:    {type: prop, model: suitcase, at: [4.9, 7.7], facing: 250}
  case_3:    {type: prop, model: suitcase, at: [5.2, 7.6], facing: 262, scale: 1.25}
  shelves_3: {type: prop, model: shelves, at: [4.4, 9.68]}
  crate:     {type: prop, model: crate, at: [5.8, 9.5], facing: 10}
  boxes_4:   {type: prop, model: boxes, atop: crate, facing: 290, scale: 0.6}
  boxes_5:   {type: prop, model: boxes, at: [7.2, 9.5], facing: 352, scale: 1.3}
  chairs:    {type: prop, model: chair_stack, at: [6.4, 7.45], facing: 200}
  shelves_4: {type: prop, model: shelves, at: [7.7, 7.32], facing: south}
  trike:     {type: prop, model: tricycle, at: [9, 9.45], facing: 300}
  boxes_7:   {type: prop, model: boxes, atop: shelves_3, facing: 350, scale: 0.65}
  case_5:    {type: prop, model: suitcase, atop: shelves_4, facing: 185}
  hooks_2:   {type: prop, model: bare_hooks, at: [9.6, 1.45, 9.9]}
  horse:     {type: prop, model: rocking_horse, at: [10.6, 9.6], facing: 265}

  # A space has been cleared round one coat.
  coat:
    like: pegs
    at: [11.9, 1.45, 8.3]
    lines: No name tape. There wasn't time to sew one in.
  bench: {type: prop, model: bench, at: [11.68, 8.4], facing: west}
  bear:
    type: prop
    model: teddy
    atop: bench
    facing: west
    present: {all: [flag: handed_in, count: {counter: found, is: 1}]}
  margaret:
    type: prop
    model: doll
    animation: sit
    atop: bench
    facing: west
    scale: 0.55
    present: {all: [flag: handed_in, count: {counter: found, is: 2}]}

  boxes_6: {type: prop, model: boxes, at: [11.52, 4.6], facing: 264, scale: 1.3}
  sheeted: {type: prop, model: sheeted_figure, at: [9.55, 3], facing: 100}
  trunk_2: {type: prop, model: trunk, at: [11.58, 2.4], facing: west}
  case_4:  {type: prop, model: suitcase, atop: trunk_2, facing: 280}
  boxes_9: {type: prop, model: boxes, at: [9.5, 6], facing: 93, scale: 1.4}
  pipes_3: {type: prop, model: pipes, at: [11.9, 2.3, 2.8]}
  lockers: {like: locker, at: [9.32, 1.9], facing: east}
  sign:    {type: prop, model: exit_sign, at: [10.5, 2.4, 0.1]}
  halfway: {type: zone, from: [5.5, 7], to: [12, 10]}

  # Luggage to the ceiling, and something small under a sheet, waiting to be claimed.
  trunk_3:   {type: prop, model: trunk, at: [0.55, 18], facing: 120}
  trunk_4:   {type: prop, model: trunk, atop: trunk_3, facing: 135, tint: "#8090c0"}
  trunk_5:   {type: prop, model: trunk, atop: trunk_4, facing: 115, scale: 0.9}
  case_7:    {like: suitcase, atop: trunk_5, facing: 150, scale: 1.2}
  crate_2:   {type: prop, model: crate, at: [2.52, 18.2], facing: 8}
  case_8:    {like: suitcase, atop: crate_2, facing: 200, scale: 1.1, tint: "#90b0a0"}
  case_9:    {like: suitcase, atop: case_8, facing: 215}
  case_10:   {like: suitcase, at: [2.55, 19.1], facing: 220, tint: "#8090c0"}
  case_11:   {like: suitcase, at: [0.5, 19.2], facing: 140, scale: 0.8}
  boxes_10:  {like: boxes, at: [2.5, 17], facing: 268, scale: 1.5}
  left_bear: {type: prop, model: teddy, atop: case_9, facing: 210}
  unclaimed: {like: sheeted, at: [1.05, 15.9], facing: 170, scale: 0.66}
  her_boots: {like: shoes, at: [1.1, 16.22], facing: 170, scale: 1.4}

  # Weather and wear.
  streak_1: {like: streak, at: [2.9, 1.8, 19.4]}
  streak_2: {like: streak, at: [10.8, 1.8, 9.9]}
  mould:    {like: mould, at: [0.1, 1.9, 19], size: 1.8}
  puddle:   {like: puddle, at: [10.4, 8.9], size: 1.1}
  cobweb:   {type: prop, model: cobweb, at: [11.9, 2.05, 9.4], solid: false, scale: 0.85}

story:
  handing_in:
    - when: {visited: halfway}
      do:
        - sound: {clip: thud, at: boxes_2}
        - roll: found
        - together:
            - flicker: {light: coat_bulb, for: 1, dimmest: 0, brightest: 0.1}
            - [wait: 0.4, set: handed_in]
