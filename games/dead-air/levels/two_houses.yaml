# Story 5. A T-junction, with a home at each end. Both calls must be heard, in either order.
rooms:
  stem:    {from: [-1, -8], to: [1, 0], style: parlour}
  landing: {from: [-5, -10], to: [5, -8], style: parlour, joins: stem}
  kitchen: {from: [-10, -12], to: [-5, -7], style: kitchen, walls: butter_paint}
  bedsit:  {from: [5, -11.5], to: [9.5, -7], style: dining, floor: floorboards}
  neither: {from: [-1.8, -16], to: [1.8, -10], style: bedroom, floor: snow}

things:
  entry: {type: mark, at: [0, 0], facing: north}
  exit:  {type: mark, at: [0, -16], facing: north}

  runner:    {type: prop, model: runner, at: [0, -4]}
  coats:     {type: prop, model: coat_stand, at: [-0.6, -1.8]}
  mirror:    {type: prop, model: mirror, at: [0.9, 1.5, -4]}
  stem_lamp: {type: light, model: wall_lamp, at: [-0.9, 1.9, -4.5], brightness: 0.4, range: 4,
              bounce: 0.4}
  fork_lamp: {like: pendant, at: [0, -9], brightness: 0.7}
  picture:   {like: drawing_houses, at: [-1.2, 1.35, -9.9]}
  suitcase:  {type: prop, model: suitcase, at: [1.2, -9.75], scale: 0.75,
              lines: [Packed for Fridays. Both addresses are on the label.]}
  her_door:
    type: door
    between: [landing, neither]
    needs: {all: [answered: mums_phone, answered: dads_phone]}
    refusal: Two telephones, one on each side. Somebody ought to answer both.

  mums_arch:  {type: arch, between: [landing, kitchen]}
  mums_lamp:  {like: pendant, at: [-7.8, -9.4]}
  mums_table: {type: prop, model: table, at: [-8.4, -9], facing: east}
  mums_chair: {type: prop, model: chair, at: [-9.2, -9], facing: east}
  mums_plate: {type: prop, model: place_setting, atop: mums_table, at: [-8.55, -8.7], facing: west}
  stove:      {type: prop, model: stove, at: [-8.9, -11.5], facing: south}
  sink:       {type: prop, model: sink, at: [-7.5, -11.58], facing: south}
  counter:    {type: prop, model: counter, at: [-6.2, -11.58], facing: south}
  plates:     {type: prop, model: plate_rack, at: [-9.9, 1.7, -9]}
  mums_clock: {like: clock, at: [-7.5, 2, -7.1]}
  her_photo:  {type: prop, model: photo, atop: mums_table, at: [-8.65, -9.55], facing: 110}
  rota:       {type: note, atop: counter, title: December,
               text: "18th to 24th: NIGHTS.\nN. at her dad's (swapped?)"}
  mums_phone:
    type: phone
    atop: mums_table
    at: [-8.25, -9.35]
    facing: east
    rings: {visited: landing}
    speaker: Dad
    clip: phone_dad_skates
    text:
      - It's me. I know it's your week. I'm not ringing to argue.
      - I got her the roller skates. Don't let on.
      - She'll be asleep. No, leave her. Let her sleep.

  dads_arch:  {type: arch, between: [landing, bedsit]}
  dads_lamp:  {like: bare, at: [7.4, -9.2], brightness: 0.45}
  tv_glow:    {like: cold_glow, at: [6.2, 0.9, -10.2], range: 4, waver: 0.35}
  pinned_up:  {like: artwork, at: [9.4, 1.5, -9.2]}
  dads_table: {type: prop, model: side_table, at: [8.9, -9]}
  armchair:   {type: prop, model: armchair, at: [8.7, -7.8], facing: 300}
  camp_bed:   {type: prop, model: single_bed, at: [8.2, -10.85], facing: west,
               lines: [Made up fresh. He sleeps in the chair.]}
  present:    {type: prop, model: teddy, atop: camp_bed, at: [8.5, -10.85], facing: south}
  television: {type: prop, model: television, at: [5.7, -10.8], facing: 135}
  unpacked:   {like: boxes, at: [6.6, -7.65]}
  paper:      {type: prop, model: newspaper, at: [7.7, -8.3], facing: 20}
  dads_phone:
    type: phone
    atop: dads_table
    facing: west
    rings: {visited: landing}
    speaker: Mum
    clip: phone_mum_gloves
    text:
      - It's only me. I'm on my break. Thank God she's with you, in this.
      - She's left her gloves here. She won't tell you if she's cold.
      - You have to ask her.

  her_bed:   {type: prop, model: single_bed, at: [-1.15, -13.4], facing: south, scale: 0.85}
  other_bed: {type: prop, model: single_bed, at: [1.15, -13.4], facing: south, scale: 0.85}
  snowlight: {like: cold_glow, at: [0, 1.6, -13], range: 4.5, brightness: 0.5}
  tracks:    {like: footprints, at: [0, -12.6]}
  her_light: {like: night_light, at: [-1.1, -14.9]}
  sign:      {like: way_out, at: [0, 2.4, -15.9]}

  # The pictures have been shared out.
  gone_1:    {like: taken_down, at: [-0.9, 1.65, -6]}
  gone_2:    {like: taken_down, at: [0.9, 1.65, -6.2], size: 0.8}
  gone_3:    {like: taken_down, at: [2.8, 1.65, -9.9]}
  split:     {type: decal, image: crack_long, at: [0, 2.8, -5.5], size: 3}
  dads_damp: {like: damp, at: [8.2, 2, -11.4], turn: 70}
  mums_damp: {like: damp, at: [-9.9, 1.5, -10.4], turn: 190}
  her_house: {like: crayon, at: [1.7, 1.3, -14.4]}

story:
  engaged:
    - when: {all: [answered: mums_phone, answered: dads_phone, inside: landing]}
      if: {not: {any: [in_use: mums_phone, in_use: dads_phone]}}
      do:
        - sound: dial_tone
        - open: {door: her_door, for: 3}
        - say: Neither got through. They were ringing each other.
    - when: {visited: neither}
      do:
        - hide: [mums_lamp, dads_lamp, stem_lamp]
        - sound: {clip: wind_gap, at: her_bed}
        - flicker: fork_lamp
