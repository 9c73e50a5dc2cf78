# Story 4. Three glazed sides of a yard. She is at the far window until the player goes round.
flags:
  gone: false

rooms:
  west_wing:  {from: [-1.2, -14], to: [1.2, 0], style: school}
  north_wing: {from: [-1.2, -16.4], to: [11.4, -14], style: school, joins: west_wing}
  east_wing:  {from: [9, -14], to: [11.4, -3], style: school, joins: north_wing}
  yard:       {from: [1.2, -14], to: [9, -1], style: snowfield, ceiling: none}

things:
  entry: {type: mark, at: [0, 0], facing: north}
  exit:  {type: mark, at: [11.4, -4.2], facing: east}

  pane_1:   {like: glazing, between: [west_wing, yard], at: [1.2, -4]}
  pane_2:   {like: glazing, between: [west_wing, yard], at: [1.2, -7.5]}
  pane_3:   {like: glazing, between: [west_wing, yard], at: [1.2, -11]}
  pane_4:   {like: glazing, between: [north_wing, yard], at: [5.1, -14]}
  her_pane: {like: glazing, between: [east_wing, yard], at: [9, -10.5], sill: 0.4, height: 2}

  yard_lamp:  {type: light, model: street_lamp, at: [7.4, -6.6], range: 8, brightness: 1.6,
               colour: "#ffb060", lit: {not: {flag: gone}}}
  tree:       {type: prop, model: dead_tree, at: [6, -3.6], scale: 0.8}
  swing:      {type: prop, model: swing, at: [5, -12.4], animation: swing}
  tricycle:   {type: prop, model: tricycle, at: [3.8, -9.6], facing: 130}
  yard_bench: {like: bench, at: [8.5, -5], facing: west}
  snowman:    {type: prop, model: snowman, at: [2.4, -12.9], facing: 220}
  bush:       {type: prop, model: bush, at: [7.7, -13.1]}
  wind:       {type: sound, clip: wind, at: [5, 2, -8], range: 14}

  west_tube:   {like: tube, at: [0, -2], brightness: 0.6}
  west_bench:  {like: bench, at: [-0.88, -7.5], facing: east}
  west_pegs:   {like: bare_pegs, at: [-1.1, 1.3, -7.5]}
  west_heater: {like: heater, at: [-1, -11], facing: east}
  corner_tube: {like: tube, at: [0.6, -15.2], facing: east, brightness: 0.6}
  packing:     {like: boxes, at: [-0.55, -15.75], facing: south}
  north_pegs:  {like: bare_pegs, at: [5, 1.3, -16.3]}
  north_bench: {like: bench, at: [5, -16.05], facing: south}
  artwork:     {like: artwork, at: [8.5, 1.5, -16.3]}
  notices:     {like: notices, at: [11.3, 1.5, -6.5]}
  north_lamp:  {like: bare, at: [7, -15.2], brightness: 0.5}
  clock:       {like: clock, at: [11.3, 2, -15.2]}
  sign:        {like: way_out, at: [11.3, 2.4, -4.2]}
  east_heater: {like: heater, at: [10.2, -3.2]}

  her_lamp: {like: bare, at: [10.4, -10.5], range: 5, brightness: 1.3}
  her_seat: {like: seat, at: [9.4, -10.5], facing: west, lines: [She stood on it to be seen.]}
  nell:     {like: nell, atop: her_seat, facing: west, present: {not: {visited: last_bend}}}
  picture:  {like: drawing_bus, at: [11.3, 1.35, -9.4],
             lines: [There is something on the back.]}

  first_look: {type: zone, from: [-1.2, -5], to: [1.2, -3]}
  last_bend:  {type: zone, from: [7.5, -16.4], to: [11.4, -14]}

  # Weather and wear.
  damp_1:  {like: damp, at: [-1.1, 2, -4.4]}
  damp_2:  {like: damp, at: [2.4, 2, -16.3], turn: 130}
  peeling: {like: peeling, at: [-1.1, 1.7, -12.6]}
  streak:  {like: streak, at: [11.3, 1.9, -12.6]}
  crack:   {like: crack, at: [1.1, 1.8, -9.25], size: 0.9}
  puddle:  {like: puddle, at: [0.4, -9]}

story:
  the_count:
    - when: {visited: first_look}
      do:
        - speed: 0.55
        - say:
            speaker: Miss Orde
            clip: far_orde_count
            text: Twenty-two. Twenty-three. Twenty-four. That's everyone. Thank you, driver.
        - sound: {clip: car_pass, at: tree}
        - flicker: {light: yard_lamp, for: 1.5}
        - set: gone
        - sound: {clip: knock_glass, at: her_seat, volume: 2}
        - speed: 1
        - if: {inside: west_wing}
          then: [face: {thing: nell, for: 1.2}]
  too_late:
    - when: {visited: last_bend}
      do:
        - together: [glitch: {level: subtle, for: 0.6}, flicker: her_lamp]
