# Outdoors, along two sides of a railed playground. It is playtime until the player can see it.
sky: night
moon: {bearing: 75, height: 18, brightness: 0.3, indoors: 0.5}

rooms:
  porch:   {from: [0, 14], to: [2.6, 14.8], style: snowfield, floor: flagstones}
  way:     {from: [0, 2.6], to: [2.6, 14], style: snowfield, floor: flagstones, walls: railing,
            ceiling: floorboards, joins: return}
  return:  {from: [0, 0], to: [11, 2.6], style: snowfield, floor: flagstones, walls: railing,
            ceiling: floorboards}
  yard:    {from: [2.6, 2.6], to: [11, 14], style: snowfield, walls: railing, ceiling: none}
  far_end: {from: [11, 0], to: [19, 2.6], style: snowfield}

flags: {playtime: true}
counters:
  called_in: {min: 1, max: 2}

things:
  entry: {type: mark, at: [1.3, 14.8], facing: north}
  exit:  {type: mark, at: [19, 1.3], facing: east}
  way_in:  {type: arch, between: [porch, way], width: 2.2, height: 2.5}
  way_out: {type: arch, between: [return, far_end], width: 1.6}

  west_wall:  {type: block, from: [-0.3, 0, -0.3], to: [0.12, 3, 14], material: brick}
  north_wall: {type: block, from: [0.12, 0, -0.3], to: [11, 3, 0.12], material: brick}
  east_wall:  {type: block, from: [10.88, 0, 2.7], to: [11.3, 2.2, 14.3], material: brick}
  south_wall: {type: block, from: [2.7, 0, 13.88], to: [10.88, 2.2, 14.3], material: brick}
  post_1: {type: block, from: [2.52, 0, 10.1], to: [2.68, 2.8, 10.26], material: iron}
  post_2: {type: block, from: [2.52, 0, 6.3], to: [2.68, 2.8, 6.46], material: iron}
  post_3: {type: block, from: [2.52, 0, 2.52], to: [2.68, 2.8, 2.68], material: iron}
  post_4: {type: block, from: [6.7, 0, 2.52], to: [6.86, 2.8, 2.68], material: iron}

  yard_lamp:   {type: light, model: street_lamp, at: [5.6, 6.6], range: 9, brightness: 2,
                colour: "#ffcc88"}
  near_bulb:   {like: bare, at: [1.3, 10], brightness: 0.6, range: 4, waver: 0.2}
  corner_bulb: {like: bare, at: [1.3, 2.2], brightness: 1.2}
  end_lamp:    {like: pendant, at: [15, 1.3]}
  sign:        {type: prop, model: exit_sign, at: [18.9, 2.42, 1.3]}

  tricycle: {type: prop, model: tricycle, at: [6.4, 7.5], facing: 200, scale: 1.3}
  swinging: {type: prop, model: swing, at: [6.6, 4.8], facing: 200, animation: swing,
             present: {flag: playtime}}
  still:    {type: prop, model: swing, at: [6.6, 4.8], facing: 200,
             present: {not: {flag: playtime}}}
  snowman:  {type: prop, model: snowman, at: [3.7, 8.4], facing: 225, scale: 1.2}
  prints_1: {type: prop, model: footprints, at: [6.1, 8.6], facing: 280}
  prints_2: {type: prop, model: footprints, at: [4, 5.8], facing: 340}
  ball:     {type: prop, model: ball, at: [4.2, 10.6]}
  tree:     {type: prop, model: dead_tree, at: [9.4, 11.4]}
  bush:     {type: prop, model: bush, at: [10.1, 6.4], facing: west}

  bench_1: {type: prop, model: bench, at: [0.34, 9], facing: east}
  boots:
    type: prop
    model: boots
    at: [0.4, 7.7]
    facing: east
    scale: 0.65
    lines: One set of prints, out to the snowman and back. Children must not leave the grounds.
  milk:    {type: prop, model: milk_crate, at: [0.4, 3.8], facing: 80}
  bin:     {type: prop, model: barrel, at: [0.55, 0.55]}
  bench_2: {type: prop, model: bench, at: [4.4, 0.34], facing: south}
  crate:   {type: prop, model: crate, at: [9.4, 0.5], facing: 5}
  hooks:   {like: pegs, at: [12.4, 1.25, 0.1]}

  children: {type: sound, clip: playground, at: [6.5, 1, 7], range: 25, volume: 2.5,
             playing: {flag: playtime}}
  weather:  {type: sound, clip: wind_gap, at: [7, 2.5, 8], range: 14}
  in_view:  {type: zone, from: [0, 0], to: [2.6, 6.8]}

  # The snow has got into the far porch.
  picture:     {type: drawing, front: drawing_snow, back: drawing_snow_back, at: [13.8, 1.4, 0.1]}
  end_heater:  {type: prop, model: radiator, at: [14.6, 2.38]}
  end_prints:  {type: prop, model: footprints, at: [13.4, 1.3], facing: east}

  # Weather and wear.
  streak:  {like: streak, at: [0.12, 1.9, 10.6], facing: east, size: 2.2}
  chalked: {like: crayon, at: [0.12, 1, 11.6], facing: east}
  leaves:  {type: decal, image: leaves, at: [0.7, 10.4], size: 1.3}
  ice:     {like: puddle, at: [1.5, 6.4], size: 1.8}
  ivy:     {type: prop, model: ivy, at: [0.13, 1.4, 5.6], facing: east, scale: 0.85, solid: false}

story:
  end_of_play:
    - when: {visited: in_view}
      do:
        - together:
            - flicker: {light: yard_lamp, for: 0.8, dimmest: 0, brightest: 0.3}
            - [wait: 0.2, clear: playtime]
        - wait: 1.5
        - roll: called_in
        - if: {count: {counter: called_in, is: 1}}
          then: [sound: {clip: step_snow, at: snowman, volume: 3}]
          else: [sound: {clip: school_bell, at: tree, volume: 0.4}]
