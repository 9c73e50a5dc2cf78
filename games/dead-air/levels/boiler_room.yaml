# Story 7. The caretaker puts out the last warm thing. Her den is down the dead end behind it.
flags:
  cold: false

rooms:
  top:       {from: [-1, -3], to: [1, 0], style: service}
  stairwell: {from: [-1, -9], to: [1, -3], elevation: -3, height: 5.8, style: service}
  cellar:    {from: [-6, -16], to: [3, -9], elevation: -3, style: basement}
  duct:      {from: [3, -15.4], to: [7, -13.8], elevation: -3, height: 2.1, style: basement,
              joins: cellar}
  den:       {from: [7, -16.4], to: [10.4, -12.8], elevation: -3, height: 2.2, style: basement,
              joins: duct}
  coal_hole: {from: [-11, -12], to: [-6, -10], elevation: -3, height: 2.6, style: service,
              joins: cellar}

things:
  entry: {type: mark, at: [0, 0], facing: north}
  exit:  {type: mark, at: [-11, -11], facing: west}

  stair_head: {type: arch, between: [top, stairwell], width: 1.6}
  stairs:     {type: stairs, from: [0, 0, -3], to: [0, -3, -7.8], width: 1.8, material: concrete,
               banister: iron}
  stair_foot: {type: arch, between: [stairwell, cellar], width: 1.6}
  top_lamp:   {like: bare, at: [0, -2.2], brightness: 0.7}
  foot_lamp:  {type: light, model: wall_lamp, at: [0.9, -0.4, -7.6], brightness: 0.5}
  fuses:      {type: prop, model: fuse_box, at: [-0.9, 1.4, -1.8]}

  boiler:  {type: prop, model: boiler, at: [0, -15.2], facing: south, scale: 1.15}
  firebox: {type: light, at: [0, -2.3, -14.1], colour: "#ff8438", waver: 0.3, brightness: 2.2,
            range: 7, lit: {not: {flag: cold}}, bounce: 0.5, haze: 1.5}
  roar:    {type: sound, clip: boiler, at: [0, -2, -14.4], range: 20, playing: {not: {flag: cold}}}
  drip:    {type: sound, clip: drip, at: [-4, -1, -13], playing: {flag: cold}}
  frost:   {like: cold_glow, at: [-0.3, -0.9, -11], range: 7, brightness: 1.3, lit: {flag: cold}}
  coal:    {type: prop, model: coal_pile, at: [-2.6, -15.05]}
  pier_1:  {type: block, from: [-2.4, -3, -12.6], to: [-1.8, -0.2, -12], material: sooty_brick}
  pier_2:  {type: block, from: [1.2, -3, -12.6], to: [1.8, -0.2, -12], material: sooty_brick}
  chairs:  {type: prop, model: chair_stack, at: [-1.45, -12.3], facing: east}
  covered: {type: prop, model: sheeted_figure, at: [-4.4, -15.2], facing: 150}
  cartons: {like: boxes, at: [-3, -9.45]}
  barrel:  {type: prop, model: barrel, at: [-5.4, -15.4]}
  crate:   {type: prop, model: crate, at: [2.4, -9.7], facing: 12}
  shelves: {type: prop, model: shelves, at: [2.68, -11.6], facing: west}
  pipes_1: {type: prop, model: pipes, at: [-2, -0.8, -15.9]}
  pipes_2: {type: prop, model: pipes, at: [-4, -0.8, -15.9]}
  pipes_3: {type: prop, model: pipes, at: [5, -1.3, -15.3]}
  bench:   {type: prop, model: workbench, at: [-5.5, -13.6], facing: east}
  checklist:
    type: note
    atop: bench
    title: Last day
    text: |
      Windows. Water off. Hamster to Mrs Abbott. Look in every room. Boiler out. Keys to County.
      All done. Looked twice. J. Tully

  far_lamp:  {like: tube, at: [-8.5, -11], facing: east, brightness: 0.6}
  far_pipes: {type: prop, model: pipes, at: [-8.5, -1.1, -11.9]}
  sign:      {like: way_out, at: [-10.9, -0.68, -11]}

  den_light: {like: night_light, atop: den_table, at: [9.95, -14.95], range: 4.5, brightness: 1}
  den_table: {type: prop, model: crate, at: [9.9, -14.75]}
  radio:     {type: radio, atop: den_table, at: [9.8, -14.6], facing: west}
  bedding:   {type: prop, model: rug, at: [8.6, -14.6], scale: 0.7}
  teddy:     {type: prop, model: teddy, at: [9.2, -15.9], facing: 200}
  books:     {type: prop, model: books, at: [8.4, -15.9], facing: 30}
  blocks:    {type: prop, model: toy_blocks, at: [9.6, -13.4]}
  walls:     {like: boxes, at: [7.75, -13.2]}
  gallery:   {like: artwork, at: [8.9, -1.6, -12.9]}
  garland:   {like: bunting, at: [9.4, -14.6], facing: east}
  milk:      {type: prop, model: milk_crate, at: [9.95, -15.6], facing: 80}
  night:     {like: drawing_snow, at: [8.8, -1.9, -16.3]}
  picture:   {like: drawing_hiding, at: [10.3, -1.8, -14],
              lines: [She has written on the back of this one too.]}

  # Weather and wear.
  soot:     {type: decal, image: soot, at: [0, -1.2, -15.9], size: 2.6}
  streak:   {like: streak, at: [-3.4, -1.7, -15.9]}
  puddle:   {like: puddle, at: [-0.6, -3, -11.6], size: 2}
  mould:    {like: mould, at: [-0.9, 0.2, -5.5], size: 2}
  this_way: {like: arrow, at: [2, -2.1, -15.9]}
  her_days: {like: counting, at: [10.3, -1.7, -15.5]}

story:
  boiler_out:
    - when: {visited: cellar}
      do:
        - say:
            speaker: Mr Tully
            clip: far_tully_anybody
            text: Anybody down there? No. That's you done, old girl. Thirty-one years.
        - sound: {clip: power_down, at: boiler}
        - flicker: {light: firebox, for: 1.5}
        - set: cold
        - hide: [top_lamp, foot_lamp]
        - sound: {clip: bolt, at: stair_head, volume: 3}
        - wait: 1.5
        - say:
            speaker: Nell
            clip: room_nell_nearly
            text: I nearly said. But that's how they get you.
        - sound: {clip: knock_pipe, at: pipes_3}
  her_den:
    - when: {visited: den}
      do:
        - say: The pipes stayed warm until Saturday.
