# The Hales' house. Its front faces south, toward +Z. Things are listed room by room, in the order
# that a player meets them, and the story comes last.
sky: small_hours
moon: {bearing: 227, height: 27, colour: "#a4c0ff", brightness: 0.12, indoors: 1}
ambient: "#242e3e"
fog: "#10141f"
fog_density: 0.03
haze: 0.8
dust: 1.5
grade: {exposure: 1.2, contrast: 1.22, saturation: 0.8, shadows: "#c0dce8", highlights: "#fff0d4",
        vignette: 1.25}
ambience: wind
ambience_volume: 0.18

flags:
  power: false        # the main switch in the cellar
  tried_door: false   # she has found the front door locked
  remembered: false   # she has put down the coroner's report
  heard_ruth: false   # Ruth has said all that she came to say
  key_turned: false   # the front door is unlocked
  ringing: false      # the telephone
  hunted: false       # he is in the house
  cornered: false     # she has shut herself in the bedroom
  sleeve: false       # he has caught her once, and she pulled free
  taken: false        # he has hold of her

counters:
  lost: {max: 8}      # tens of seconds since she last got anywhere
  knocks: {max: 4}    # how often she has knocked to be let out of the pantry

rooms:
  # Ground floor
  garden:       {from: [-8, 14], to: [24, 34], height: 6, style: garden, walls: none, ceiling: none}
  hall:         {from: [6, 5], to: [11, 14], height: 5.8, style: hall}
  parlour:      {from: [0, 9], to: [6, 14], style: parlour}
  dining_room:  {from: [0, 3], to: [6, 9], style: dining}
  morning_room: {from: [11, 5], to: [16, 9], style: bedroom, floor: parquet}
  study:        {from: [11, 9], to: [16, 14], style: parlour, walls: panelling, floor: carpet}
  passage:      {from: [6, 3], to: [14, 5], style: service}
  kitchen:      {from: [5, -2], to: [11, 3], style: kitchen, walls: distemper}
  pantry:       {from: [2, 0.5], to: [5, 3], style: service}
  scullery:     {from: [11, -2], to: [14, 3], style: service, walls: old_brick}
  back_stairs:  {from: [14, -2], to: [16, 5], height: 5.8, style: service}
  # First floor
  landing:      {like: upstairs, from: [6, 5], to: [11, 7], within: hall, walls: railing,
                 style: parlour}
  back_landing: {like: upstairs, from: [14, 3.2], to: [16, 5], within: back_stairs, walls: railing}
  corridor:     {like: upstairs, from: [0, 3], to: [14, 5], style: parlour}
  bedroom:      {like: upstairs, from: [0, 5], to: [6, 11]}
  ruth_room:    {like: upstairs, from: [11, 5], to: [16, 10], walls: ruth_paper}
  sewing_room:  {like: upstairs, from: [0, -2], to: [7, 3], walls: wallpaper}
  bathroom:     {like: upstairs, from: [7, -0.5], to: [10.5, 3], style: bathroom}
  spare_room:   {like: upstairs, from: [10.5, -1], to: [14, 3], walls: distemper}
  # Below
  cellar_steps: {like: below, from: [6, -4], to: [14, -2], height: 5.6}
  cellar_head:  {from: [12, -4], to: [14, -2], height: 2.6, within: cellar_steps, walls: railing,
                 style: cellar}
  cellar:       {like: below, from: [5, -2], to: [12, 5], height: 2.5}
  coal_hole:    {like: below, from: [0.5, 1], to: [5, 5], height: 2.5, walls: stone}

things:
  # ---- Bedroom: where it starts, and where the chase ends
  start:   {type: start, in: bedroom, at: [3.9, 9.2], facing: 325}
  pillow:  {type: mark, at: [4.9, 4, 10.2], facing: 320, pitch: 12}
  at_bay:  {type: mark, in: bedroom, at: [2.6, 9.4], facing: north}
  refuge:  {type: zone, in: bedroom, from: [0.1, 6.3], to: [5.9, 10.9]}
  bedroom_door:
    type: door
    between: [corridor, bedroom]
    at: [2.6, 5]
    needs: {has: lantern}
    refusal: Not those stairs in the dark. The lantern is on the dressing table.
  lantern: {type: pickup, item: lantern, atop: dressing_table, at: [0.45, 6.6]}
  reminder:
    like: page
    atop: dressing_table
    at: [0.48, 7]
    title: In pencil
    text: |
      When she knocks, go down.
      Do not lie there being right.
      GO DOWN.
  bed:            {type: prop, model: bed, in: bedroom, at: [4.9, 9.83], facing: north,
                   lines: Tom's side is cold. He must be on nights.}
  dressing_table: {type: prop, model: dresser, in: bedroom, at: [0.4, 6.9], facing: east}
  bedroom_candle: {like: candle, atop: dressing_table, at: [0.35, 7.3], brightness: 0.7}
  bedroom_mirror: {type: prop, model: mirror, in: bedroom, at: [0.1, 4.65, 6.9]}
  bedside:        {type: container, in: bedroom, at: [3.75, 10.65], facing: north}
  bedside_candle: {like: candle, atop: bedside}
  wardrobe:       {type: container, model: wardrobe, in: bedroom, at: [4.9, 5.47], facing: south,
                   on_use: {say: "Hangers. Where are all my things?"}}
  bedroom_chair:  {like: sheeted, in: bedroom, at: [0.9, 10.2], facing: 40}
  blanket_box:    {type: container, model: trunk, in: bedroom, at: [4.9, 8.45], facing: north}
  bedroom_rug:    {like: rug, in: bedroom, at: [2.6, 8]}
  bedroom_view:   {like: landscape, in: bedroom, at: [5.9, 7.6]}
  bedroom_mother: {like: portrait, in: bedroom, at: [1.1, 5.1]}
  bedroom_heater: {like: radiator, in: bedroom, at: [0.22, 8.8], facing: east}
  bedroom_window: {type: window, in: bedroom, at: [0, 8.8]}
  bedroom_drapes: {like: curtains, in: bedroom, at: [0.1, 8.8]}
  bedroom_damp:   {like: damp, in: bedroom, at: [2.2, 4.9, 10.9], size: 2.4, turn: 130}
  bedroom_leak:   {like: damp, in: bedroom, at: [1.6, 5.8, 6.4], size: 2.6, turn: 250}
  bedroom_ghost:  {like: taken_down, in: bedroom, at: [3.7, 4.6, 5.1]}
  bedroom_peel:   {like: peeling, in: bedroom, at: [0.1, 4.8, 5.8]}
  bedroom_count:  {like: counting, in: bedroom, at: [5.9, 4.35, 9.9]}

  # ---- Corridor and landing
  landing_arch:    {type: arch, between: [corridor, landing], at: [8.5, 5], width: 1.8}
  outside_bedroom: {type: mark, in: corridor, at: [2.6, 4.5], facing: south}
  corridor_rug_w:  {like: runner, in: corridor, at: [3, 4], facing: east}
  corridor_rug_e:  {like: runner, in: corridor, at: [11, 4], facing: east}
  corridor_table:  {like: side_table, in: corridor, at: [7.2, 3.4]}
  corridor_candle: {like: candle, atop: corridor_table}
  corridor_view:   {like: landscape, in: corridor, at: [5.6, 4.9]}
  corridor_aunt:   {like: portrait, in: corridor, at: [10.4, 3.1]}
  corridor_heater: {like: radiator, in: corridor, at: [10.6, 4.78], facing: north}
  corridor_lamp:   {like: sconce, in: corridor, at: [3.7, 4.9, 4.9], brightness: 0.8}
  corridor_window: {type: window, in: corridor, at: [0, 4], width: 1}
  corridor_gap_a:  {like: taken_down, in: corridor, at: [7.1, 4.6, 3.1]}
  corridor_gap_b:  {like: taken_down, in: corridor, at: [3.6, 4.6, 3.1]}
  corridor_gap_c:  {like: taken_down, in: corridor, at: [10.1, 4.65, 4.9], size: 0.8}
  corridor_leak:   {like: damp, in: corridor, at: [9.2, 5.8, 3.9], turn: 70}
  corridor_run:    {like: streak, in: corridor, at: [9.8, 4.9, 3.1]}
  corridor_peel:   {like: peeling, in: corridor, at: [6.6, 4.75, 4.9], size: 0.8}
  corridor_wax:    {like: wax, in: corridor, at: [7.3, 3.75]}
  corridor_clock:  {type: prop, model: wall_clock, in: corridor, at: [2.4, 4.8, 3.1]}
  corridor_ruth:   {like: ruth, in: corridor, at: [12.7, 4.1], facing: south, solid: false}
  corridor_feet:   {like: wet_feet, at: [10.2, 3.015, 4.1], facing: 265}
  bar_north:       {like: dummy, in: corridor, at: [6.6, 3.5], facing: 100, hidden: true}
  bar_middle:      {like: dummy, in: corridor, at: [7, 4], facing: east, scale: 0.9, hidden: true}
  bar_south:       {like: dummy, in: corridor, at: [6.7, 4.5], facing: 70, hidden: true}
  landing_table:   {like: side_table, in: landing, at: [10.5, 5.5]}
  landing_vase:    {type: prop, model: vase, atop: landing_table}
  landing_father:  {like: portrait, in: landing, at: [10.9, 6.2]}

  # ---- Hall
  stairs:       {type: stairs, from: [6.7, 0, 11], to: [6.7, 3, 7]}
  hall_middle:  {type: mark, in: hall, at: [8.5, 9.8], facing: south}
  doormat_zone: {type: zone, in: hall, from: [7.4, 12], to: [9.6, 13.9], once: true,
                 lines: All this post. It comes over my feet.}
  front_door:
    type: door
    between: [hall, garden]
    at: [8.5, 14]
    model: door_front
    width: 1.2
    height: 2.3
    jammed: true
    stuck: It won't open.
  fanlight:   {type: window, between: [hall, garden], at: [8.5, 14], sill: 3, height: 1.8}
  side_light: {type: window, between: [hall, garden], at: [9.7, 14], width: 0.6, sill: 0.7,
               height: 1.6}
  post:
    like: print
    model: letters
    in: hall
    at: [8.3, 13.1]
    title: The post
    text: |
      Mr T. Hale. Mr T. Hale. The Occupier.
      A seed catalogue for last spring. Christmas cards. Eleven envelopes with a black edge.
      There is nothing for me.
  clock:
    type: note
    model: grandfather_clock
    in: hall
    at: [10.72, 10.6]
    facing: west
    label: Clock
    needs: {all: [knows: key_in_clock, not: {used: telephone}]}
    refusal: Ten past three. It isn't going, and there is dust on the hands.
    prompt: Open
    title: In pencil, where the key should hang
    reveals: key_in_pantry
    text: |
      You have been in the study twice now and it does you no good.
      I have put the key under the peaches, where you won't touch it.
      Leave it in the pantry and go back to bed.
  telephone:
    type: prop
    model: telephone
    atop: hall_table
    facing: west
    prompt: Lift
    label: Telephone
    needs: {flag: ringing}
    refusal: Dead. The cord has been wound up and tied with string.
    once: true
  hall_table:  {like: side_table, in: hall, at: [10.55, 9]}
  hall_candle: {like: tall_candle, in: hall, at: [10.55, 9.75], range: 6, brightness: 1.3}
  hall_lamp:   {like: sconce, in: hall, at: [10.9, 2, 7.9]}
  hall_mirror: {type: prop, model: mirror, in: hall, at: [10.9, 9], lines: I look like my mother.}
  hall_coats:  {type: prop, model: coat_stand, in: hall, at: [6.55, 13.5], facing: 45}
  hall_mat:    {type: prop, model: doormat, in: hall, at: [8.5, 13.6]}
  hall_post:   {type: prop, model: letters, in: hall, at: [8.9, 12.8], facing: 130}
  hall_runner: {like: runner, in: hall, at: [8.6, 9.6]}
  hall_feet:   {like: wet_feet, in: hall, at: [9.9, 7.3], facing: 35}
  hall_seat:   {like: sheeted, in: hall, at: [6.8, 5.8], facing: 135}
  hall_chest:  {type: container, model: trunk, in: hall, at: [8, 5.4], facing: south}
  hall_heater: {like: radiator, in: hall, at: [10.78, 7.6], facing: west}
  hall_view:   {like: landscape, in: hall, at: [10.9, 3.6, 10.5], scale: 1.6}
  hall_elder:  {like: portrait, in: hall, at: [6.1, 3.3, 9.6], scale: 1.3}
  hall_lustre: {type: light, model: chandelier, in: hall, at: [8.5, 9.5], scale: 0.6, out: true}
  hall_damp:   {like: damp, in: hall, at: [10.9, 4.2, 12.6], size: 2.8, turn: 190}
  hall_run:    {like: streak, in: hall, at: [7.1, 4.4, 13.9], size: 2.2}
  hall_gap_a:  {like: taken_down, in: hall, at: [6.1, 4.2, 8.2]}
  hall_gap_b:  {like: taken_down, in: hall, at: [7.7, 1.75, 5.1]}
  hall_melt:   {like: puddle, in: hall, at: [8.4, 12.7], size: 1.8}
  hall_wax:    {like: wax, in: hall, at: [10.35, 9.8]}
  hall_dummy:  {like: dummy, in: hall, at: [8.7, 12], facing: east, hidden: true}
  stair_ruth:  {like: ruth, in: hall, at: [6.7, 11.25], facing: 120}
  stair_foot:  {type: zone, in: hall, from: [6.1, 9.5], to: [7.5, 12]}
  stair_glow:  {like: glow, at: [7.4, 1.1, 11.4], range: 2, brightness: 0.7}

  # ---- Garden: seen through the letter box, the windows and at last the open door
  letter_box:  {type: mark, at: [8.5, 1.05, 14.25], facing: south}
  slot_top:    {like: slot, from: [7.9, 1.12, 14.45], to: [9.1, 1.7, 14.47]}
  slot_bottom: {like: slot, from: [7.9, 0.4, 14.45], to: [9.1, 1, 14.47]}
  slot_east:   {like: slot, from: [8.68, 1, 14.45], to: [9.1, 1.12, 14.47]}
  slot_west:   {like: slot, from: [7.9, 1, 14.45], to: [8.32, 1.12, 14.47]}
  doorstep:    {type: block, from: [7.5, 0, 14.1], to: [9.5, 0.06, 15.5]}
  visitor:     {type: chaser, at: [8.5, 0.06, 14.8], facing: north, hidden: true, speed: 3.15,
                stride: 1.2, wake_sound: breath}
  on_the_step: {type: mark, at: [8.5, 0.06, 14.8], facing: south}
  in_the_snow: {type: zone, from: [-8, 16.5], to: [24, 34]}
  silhouette:  {type: npc, at: [9.85, 14.5], facing: 345, hidden: true}
  wall_west:   {type: block, from: [-8, 0, 23], to: [6.6, 0.9, 23.4], material: brick}
  wall_east:   {type: block, from: [10.4, 0, 23], to: [24, 0.9, 23.4], material: brick}
  pier_west:   {type: block, from: [6.4, 0, 22.9], to: [7, 1.6, 23.5]}
  pier_east:   {type: block, from: [10, 0, 22.9], to: [10.6, 1.6, 23.5]}
  street_lamp: {type: light, model: street_lamp, at: [11.4, 22.3], range: 9, brightness: 4}
  elm:         {type: prop, model: dead_tree, at: [4, 20.5]}
  ash:         {type: prop, model: dead_tree, at: [14.5, 26], facing: 140, scale: 1.3}
  laurel_west: {type: prop, model: bush, at: [6, 17.5], facing: 70}
  laurel_east: {type: prop, model: bush, at: [11.2, 18.2], facing: 100}
  laurel_far:  {type: prop, model: bush, at: [1, 21.8], scale: 1.4}
  car:         {type: prop, model: car, at: [9.9, 26.5], facing: 350, hidden: true}
  headlamps:   {type: light, at: [8.5, 1.3, 19], facing: north, pitch: -4, cone: 80, range: 18,
                brightness: 30, colour: "#dfe6ff", hidden: true, haze: 0.5}
  glare:       {like: glow, at: [8.5, 1.6, 20], range: 8, brightness: 10, haze: 1}
  window_ruth: {like: ruth, at: [2.6, 0.2, 14.42], facing: 35}
  window_glow: {like: glow, at: [3.1, 1.3, 14.2], range: 1.6, brightness: 1.2}
  tree_west:   {like: tree, at: [-6, -1, 7], facing: 30}
  tree_corner: {like: tree, at: [-6, -1, -1], facing: 200}
  tree_north:  {like: tree, at: [10.5, -1, -8], facing: 110}
  tree_east:   {like: tree, at: [22, -1, 10], facing: 280}

  # ---- Parlour: shut up, but for one chair
  parlour_door: {type: door, between: [hall, parlour], at: [6, 12.4], jammed: true,
                 stuck: Swollen with the damp.}
  newspaper:
    like: print
    model: newspaper
    atop: parlour_table
    at: [2.75, 11.3]
    title: The Wolds Courier, 7 February 1958
    reveals: missing_patient
    text: |
      SEARCH CALLED OFF IN SNOW
      A patient who left St Aldric's Hospital on Tuesday has not been found.
      Footprints were followed as far as Cold Ash Lane, where there is only one house.
      The public are asked not to approach the patient, who is described as
      (The rest has been torn off.)
  parlour_table:  {type: prop, model: table, in: parlour, at: [2.5, 11.3], scale: 0.75}
  parlour_candle: {like: candle, atop: parlour_table, at: [2.2, 11.3]}
  parlour_chair:  {type: prop, model: armchair, in: parlour, at: [2.5, 10.2], facing: south,
                   lines: The sheet has been taken off this one. The cushion is dented.}
  parlour_hearth: {like: hearth, in: parlour, at: [0.45, 11.5], facing: east}
  parlour_photo:  {type: prop, model: photo, atop: parlour_hearth, at: [0.3, 11.1],
                   lines: "Filey, 1949. Who would do that to a child's face?"}
  parlour_vase:   {type: prop, model: vase, atop: parlour_hearth, at: [0.3, 12]}
  parlour_view:   {like: landscape, in: parlour, at: [0.1, 2.05, 11.5]}
  parlour_seat_a: {like: sheeted, in: parlour, at: [1, 13.1], facing: 50}
  parlour_seat_b: {like: sheeted, in: parlour, at: [0.9, 9.8], facing: 130}
  parlour_sofa:   {type: prop, model: sofa, in: parlour, at: [3, 13.3], facing: north}
  parlour_lamp:   {like: dummy, in: parlour, at: [4.75, 13.45], scale: 0.92,
                   lines: The standard lamp. Only the standard lamp.}
  piano:          {type: prop, model: piano, in: parlour, at: [5.56, 10.7], facing: west,
                   prompt: Play, on_use: {sound: {clip: piano_note, at: piano}}}
  piano_music:    {like: books, atop: piano, at: [5.7, 10.4]}
  parlour_rug:    {like: rug, in: parlour, at: [2.7, 11.5], facing: east}
  parlour_window: {type: window, between: [parlour, garden], at: [3, 14]}
  parlour_drapes: {like: curtains, in: parlour, at: [3, 13.9]}
  parlour_soot:   {like: soot, in: parlour, at: [0.1, 1.75, 11.5], size: 1.5}
  parlour_damp:   {like: damp, in: parlour, at: [1, 1.9, 13.9]}
  parlour_leak:   {like: damp, in: parlour, at: [1.4, 2.8, 12.8], size: 2.2, turn: 130}
  parlour_ghost:  {like: taken_down, in: parlour, at: [0.1, 1.7, 13]}
  parlour_mould:  {like: mould, in: parlour, at: [5, 2, 13.9]}

  # ---- Dining room: laid for three
  dining_door:
    type: door
    between: [parlour, dining_room]
    at: [4.3, 9]
    needs: {knows: missing_patient}
    refusal: Wait. That newspaper was left by the candle for someone to read.
  dining_table:  {type: prop, model: dining_table, in: dining_room, at: [2.7, 6], facing: east}
  dining_candle: {like: candle, atop: dining_table, brightness: 1.4}
  place_tom:     {type: prop, model: place_setting, atop: dining_table, at: [2.7, 5.1], facing: 0}
  place_marian:  {type: prop, model: place_setting, atop: dining_table, at: [2.7, 6.9], facing: 180}
  place_ruth:    {type: prop, model: place_setting, atop: dining_table, at: [3.05, 6], facing: east,
                  lines: Knife on the left. Whoever laid this knows that Ruth is left-handed.}
  chair_tom:     {like: chair, in: dining_room, at: [2.7, 4.6], facing: south}
  chair_marian:  {like: chair, in: dining_room, at: [2.7, 7.4], facing: north}
  chair_guest:   {like: chair, in: dining_room, at: [1.9, 6], facing: east}
  chair_ruth:    {like: chair, in: dining_room, at: [3.5, 6], facing: west}
  chair_pulled:  {like: chair, in: dining_room, at: [4.1, 6], facing: 50, hidden: true}
  dining_guest:
    like: dummy
    in: dining_room
    at: [5.45, 4]
    facing: 200
    scale: 0.87
    hidden: true
    prompt: Pull off the sheet
    once: true
    on_use:
      - sound: {clip: breath, at: dining_guest}
      - flicker: {light: dining_candle, for: 1.2, dimmest: 0}
      - fade: {to: black, for: 0.15}
      - hide: dining_guest
      - sound: stinger_soft
      - fade: {to: clear, for: 1}
      - say: {text: Nothing under it. The sheet is wet through., wait: false}
  sideboard:     {type: container, model: cupboard, in: dining_room, at: [2.7, 3.37], facing: south}
  dining_sherry: {like: bottle, atop: sideboard, at: [2.4, 3.35]}
  gramophone:    {type: prop, model: gramophone, atop: sideboard, at: [2.9, 3.37]}
  dining_plates: {type: prop, model: plate_rack, in: dining_room, at: [5.9, 1.6, 6.4]}
  dining_chest:  {type: container, model: dresser, in: dining_room, at: [5.6, 6.4], facing: west}
  dining_elder:  {like: portrait, in: dining_room, at: [1.3, 3.1]}
  dining_view:   {like: landscape, in: dining_room, at: [2, 8.9]}
  dining_sheet:  {like: sheeted, in: dining_room, at: [0.8, 8.2], facing: 45}
  dining_rug:    {like: rug, in: dining_room, at: [2.7, 6], scale: 1.3}
  dining_window: {type: window, in: dining_room, at: [0, 6]}
  dining_drapes: {like: curtains, in: dining_room, at: [0.1, 6]}
  dining_ghost:  {like: taken_down, in: dining_room, at: [0.1, 1.6, 4]}
  dining_damp:   {like: damp, in: dining_room, at: [0.1, 1.9, 8], size: 2, turn: 250}
  dining_peel:   {like: peeling, in: dining_room, at: [5.9, 1.8, 5.2], size: 0.8}
  dining_crack:  {like: crack, in: dining_room, at: [2, 2.8, 5], size: 2}
  record:        {type: sound, clip: gramophone, atop: gramophone, range: 22, volume: 0.6,
                  hidden: true}

  # ---- Passage
  serving_door:   {type: door, between: [dining_room, passage], at: [6, 4]}
  baize_door:     {type: door, between: [hall, passage], at: [9.2, 5], jammed: true,
                   stuck: Something is wedged against the other side.}
  wedge:
    like: chair
    in: passage
    at: [9.2, 4.55]
    facing: north
    prompt: Move
    label: Chair
    on_use:
      - sound: {clip: scrape, at: baize_door}
      - hide: wedge
      - show: wedge_moved
      - open: {door: baize_door, angle: -100, for: 1.5}
  wedge_moved:    {like: chair, in: passage, at: [10.6, 4.6], facing: north, hidden: true}
  passage_candle: {like: tall_candle, in: passage, at: [11.4, 4.6], brightness: 0.7}
  passage_lamp:   {like: bulb, in: passage, at: [8.4, 3.9], brightness: 0.8, range: 4}
  passage_shelf:  {like: shelves, in: passage, at: [13.7, 4], facing: west}
  passage_boots:  {type: prop, model: boots, in: passage, at: [12.3, 3.35], facing: south}
  passage_coats:  {type: prop, model: coat_stand, in: passage, at: [12.7, 4.55], facing: west}
  passage_pipes:  {type: prop, model: pipes, in: passage, at: [10.5, 2.3, 3.1]}
  passage_runner: {like: runner, in: passage, at: [9, 3.9], facing: east}
  passage_damp:   {like: damp, in: passage, at: [7.6, 1.9, 3.1], turn: 70}
  passage_run:    {like: streak, in: passage, at: [10.6, 1.7, 3.1]}
  passage_crack:  {like: crack, in: passage, at: [8, 1.9, 4.9]}
  passage_soot:   {like: soot, in: passage, at: [11.4, 1.8, 4.9]}
  passage_leak:   {like: damp, in: passage, at: [9.6, 2.8, 4], turn: 190}
  passage_hooks:  {type: prop, model: bare_hooks, in: passage, at: [10.8, 1.6, 4.9], scale: 0.7}

  # ---- Kitchen and pantry: someone has been keeping house
  kitchen_door: {type: door, between: [passage, kitchen], at: [8.9, 3]}
  toms_list:
    like: page
    atop: kitchen_table
    at: [7.5, 0]
    title: Tom's writing
    reveals: key_in_clock
    text: |
      Mrs Dunn,
      Electric is off at the main. Sheets on everything, please, and leave R's room be.
      Spare keys are in my desk. The study key is in the hall clock.
      I shall be at my sister's. I don't know how long for.
      T.H., 2nd April
  kitchen_table:  {type: prop, model: table, in: kitchen, at: [7.2, -0.1]}
  kitchen_candle: {like: candle, atop: kitchen_table, at: [7.05, -0.25]}
  kitchen_plate:  {type: prop, model: place_setting, atop: kitchen_table, at: [6.75, 0.1],
                   facing: south}
  kitchen_chair:  {like: chair, in: kitchen, at: [6.6, 0.7], facing: 20}
  stove:          {type: prop, model: stove, in: kitchen, at: [8, -1.55], facing: south,
                   lines: Still warm.}
  kitchen_top_a:  {type: prop, model: counter, in: kitchen, at: [6.7, -1.6], facing: south}
  kitchen_top_b:  {type: prop, model: counter, in: kitchen, at: [9.3, -1.6], facing: south}
  kitchen_milk:   {like: bottle, atop: kitchen_top_b}
  kitchen_plates: {type: prop, model: plate_rack, in: kitchen, at: [9.4, 1.7, -1.9]}
  kitchen_sink:   {type: prop, model: sink, in: kitchen, at: [5.42, -0.7], facing: east}
  kitchen_press:  {type: container, model: cupboard, in: kitchen, at: [10.63, -0.9], facing: west}
  kitchen_top_c:  {type: prop, model: counter, in: kitchen, at: [10.25, 2.6], facing: north}
  kitchen_view:   {like: landscape, in: kitchen, at: [10.9, 1.8, -0.9], scale: 0.6}
  kitchen_books:  {like: books, atop: kitchen_press}
  kitchen_shelf:  {like: shelves, in: kitchen, at: [6.4, 2.7], facing: north}
  kitchen_lamp:   {like: pendant, in: kitchen, at: [9.6, 1], brightness: 0.9, range: 4.5}
  kitchen_window: {type: window, in: kitchen, at: [5, -0.7], sill: 1.2, height: 1.1}
  kitchen_soot:   {like: soot, in: kitchen, at: [8, 1.9, -1.9], size: 1.8}
  kitchen_damp:   {like: damp, in: kitchen, at: [5.1, 2, 0.5]}
  kitchen_mould:  {like: mould, in: kitchen, at: [5.7, 2.2, -1.9]}
  kitchen_clock:  {type: prop, model: wall_clock, in: kitchen, at: [6.7, 1.9, -1.9]}
  kitchen_spill:  {like: puddle, in: kitchen, at: [6, -0.6]}
  kitchen_paper:  {type: prop, model: newspaper, atop: kitchen_top_a, facing: 160}
  kitchen_drip:   {type: sound, clip: drip, atop: kitchen_sink, range: 7, volume: 0.6}

  pantry_door:    {type: door, between: [kitchen, pantry], at: [5, 1.7], model: door_plank}
  hatch_door:     {type: door, between: [dining_room, pantry], at: [4.3, 3], model: door_plank,
                   jammed: true, stuck: Painted shut. We never had a maid to use it.}
  among_the_jars: {type: mark, in: pantry, at: [3.9, 1.7], facing: east}
  peaches:
    type: prop
    model: battery
    scale: 3
    atop: pantry_flour
    at: [2.95, 2.55]
    prompt: Lift
    label: Tin of peaches
    needs: {knows: key_in_pantry}
    refusal: Those are for when she comes in.
    once: true
    on_use: [give: study_key, sound: pickup]
  # The inside of the pantry door, while it is held shut.
  wrong_side:
    type: prop
    model: door_plank
    in: pantry
    at: [4.9, 1.2]
    facing: west
    solid: false
    hidden: true
    prompt: Knock
    on_use:
      - if: {count: {counter: knocks, is: 0}}
        then:
          - sound: {clip: knock, at: pantry_door}
          - wait: 2.8
          - say: {speaker: A woman outside, text: Let her wait.}
      - if: {count: {counter: knocks, is: 1}}
        then:
          - sound: {clip: knock_hard, at: pantry_door, volume: 0.7}
          - wait: 2.6
          - say: {speaker: A woman outside, text: Thirty-eight. Thirty-nine. Forty.}
      - if: {count: {counter: knocks, at_least: 2}}
        then: [sound: {clip: knock_soft, at: pantry_door, volume: 2}, wait: 3]
      - add: knocks
  pantry_ruth:    {like: ruth, in: pantry, at: [2.8, 1.6], facing: east, solid: false}
  pantry_shelf_a: {like: shelves, in: pantry, at: [2.3, 1.75], facing: east}
  pantry_shelf_b: {like: shelves, in: pantry, at: [3.2, 0.8], facing: south}
  pantry_flour:   {type: prop, model: barrel, in: pantry, at: [3.1, 2.52]}
  pantry_light:   {like: bulb, in: pantry, at: [3.5, 1.7], brightness: 0.7, range: 3.5}
  pantry_mould:   {like: mould, in: pantry, at: [2.1, 2.2, 2.3]}
  pantry_marks:   {like: scratches, in: pantry, at: [4.9, 1.35, 0.88]}
  tally:
    like: page
    atop: pantry_flour
    at: [3.2, 2.48]
    title: In pencil
    text: |
      Tues. Pilchards.
      Weds. Pilchards, the last of the oats.
      Thurs. Not hungry.
      The peaches are for when she comes in. Do not touch the peaches.

  # ---- Morning room: Tom began to pack, and stopped
  morning_door: {type: door, between: [hall, morning_room], at: [11, 6.2]}
  vicars_letter:
    like: page
    atop: morning_crate_a
    title: From the vicarage
    text: |
      Dear Tom,
      The stone has come. They have spelt it all correctly.
      I called on Thursday, as you asked. She was sitting where she could see the door.
      She asked me very kindly to talk more quietly, in case she missed it.
  morning_crate_a: {like: crate, in: morning_room, at: [13.6, 7.2], facing: 15}
  morning_crate_b: {like: crate, in: morning_room, at: [15.4, 5.55]}
  morning_crate_c: {like: crate, atop: morning_crate_b, facing: 20}
  morning_crate_d: {like: crate, in: morning_room, at: [14.6, 5.5], facing: 80}
  morning_books:   {like: books, atop: morning_crate_d}
  television:
    type: prop
    model: television
    in: morning_room
    at: [15.5, 8.35]
    facing: west
    prompt: Switch off
    needs: {knows: shoes_in_trunk}
    refusal: Tom bought it for the Coronation. I'd rather leave it alone.
    once: true
    on_use: [sound: switch, hide: [snowstorm, screen, screen_glow]]
  screen:          {type: block, from: [15.235, 0.46, 8.05], to: [15.255, 0.78, 8.49],
                    material: phosphor, present: {flag: power}}
  screen_glow:     {type: light, at: [14.9, 0.75, 8.35], range: 3.5, brightness: 0.7, waver: 0.35,
                    colour: "#b8d0ff", lit: {flag: power}, haze: 0}
  toms_trunk:
    type: container
    model: trunk
    in: morning_room
    at: [15.55, 6.9]
    facing: west
    label: Trunk
    key: trunk_key
    consumes: true
    holds: ruths_shoes
    stuck: Tom has locked it. The boards under it are wet.
    needs: {any: [used: television, not: {has: trunk_key}]}
    refusal: The television first. I shan't hear the door over that.
  ruths_shoes:     {type: pickup, item: shoes, scale: 1.4}
  prowler:         {type: npc, at: [16.5, 0, 7], facing: west, hidden: true}
  prowlers_torch:  {type: light, at: [17.6, 1.9, 7.3], facing: 275, pitch: -8, cone: 60, range: 7,
                    brightness: 9, colour: "#fff0d0", hidden: true}
  morning_seat_a:  {like: sheeted, in: morning_room, at: [13.3, 8.3], facing: 80}
  morning_seat_b:  {like: sheeted, in: morning_room, at: [11.9, 8.2], facing: 60}
  morning_shelves: {like: bookcase, in: morning_room, at: [13.2, 5.33], facing: south}
  morning_view:    {like: landscape, in: morning_room, at: [13.3, 8.9]}
  morning_rug:     {like: rug, in: morning_room, at: [13.6, 7], facing: east}
  morning_window:  {type: window, in: morning_room, at: [16, 7]}
  morning_drapes:  {like: curtains, in: morning_room, at: [15.9, 7]}
  morning_gap_a:   {like: taken_down, in: morning_room, at: [14.8, 1.7, 8.9]}
  morning_gap_b:   {like: taken_down, in: morning_room, at: [12, 1.6, 8.9]}
  morning_damp:    {like: damp, in: morning_room, at: [14.8, 2, 5.1], turn: 130}
  morning_wet:     {like: puddle, in: morning_room, at: [15.2, 6.9], size: 1.6}
  morning_photo:   {like: photo, atop: morning_crate_c, facing: 230}
  morning_stub:    {like: candle, atop: morning_crate_a, at: [13.75, 7.38], brightness: 0.5}
  snowstorm:       {type: sound, clip: static, atop: television, volume: 0.3, range: 7,
                    playing: {flag: power}}

  # ---- Study
  study_door: {type: door, between: [hall, study], at: [11, 12], key: study_key,
               stuck: Tom's study. He never used to lock it.}
  inquest:
    like: print
    atop: desk
    at: [14.45, 11.5]
    title: Coroner's Court, 19 February 1957
    reveals: inquest
    text: |
      Ruth Ellen Hale, 19, was found on the step of her home at 6.40 a.m. on the 9th.
      Her father was at work. Her mother had bolted the door, following words about a dance.
      The mother heard knocking at ten past three. She had meant to go down in a minute.
      The deceased had taken off her shoes, so as not to mark the hall.
      Exposure. Misadventure.
  desk:
    type: container
    model: desk
    in: study
    at: [14.6, 11.5]
    facing: west
    holds: revolver
    needs: {flag: remembered}
    refusal: There is a paper on top with Ruth's name on it.
  revolver:
    type: pickup
    item: revolver
    on_use: [give: {item: round, count: 3}, give: cellar_key]
  study_candle:  {like: candle, atop: desk, at: [14.75, 11]}
  study_books:   {like: books, atop: desk, at: [14.7, 12]}
  study_chair:   {like: chair, in: study, at: [13.7, 10.5], facing: 130}
  study_case_a:  {like: bookcase, in: study, at: [15.67, 10.9], facing: west}
  study_case_b:  {like: bookcase, in: study, at: [15.67, 12.1], facing: west}
  study_hearth:  {like: hearth, in: study, at: [13.3, 9.45], facing: south}
  study_photo:   {type: prop, model: photo, atop: study_hearth, at: [13, 9.3]}
  study_view:    {like: landscape, in: study, at: [13.3, 1.95, 9.1]}
  study_seat:    {type: prop, model: armchair, in: study, at: [11.8, 10], facing: 130}
  study_table:   {like: side_table, in: study, at: [15.3, 13.4]}
  study_whisky:  {like: bottle, atop: study_table, lines: Empty. Tom doesn't drink.}
  study_window:  {type: window, between: [study, garden], at: [13.4, 14]}
  study_drapes:  {like: curtains, in: study, at: [13.4, 13.9]}
  study_soot:    {like: soot, in: study, at: [13.3, 1.6, 9.1], size: 1.3}
  study_leak:    {like: damp, in: study, at: [14.6, 2.8, 10.2], size: 2.2, turn: 250}
  study_papers:  {type: prop, model: letters, in: study, at: [14.1, 12.6], facing: 70, solid: false}

  # ---- Scullery and back stairs
  scullery_arch:  {type: arch, between: [kitchen, scullery], at: [11, 1]}
  scullery_sink:  {type: prop, model: sink, in: scullery, at: [12.6, 2.58], facing: north}
  mangle:         {type: prop, model: mangle, in: scullery, at: [13.58, 1.2], facing: west}
  scullery_tub:   {type: prop, model: barrel, in: scullery, at: [11.5, -1.5]}
  scullery_stub:  {like: candle, atop: scullery_tub, brightness: 0.7, range: 4}
  scullery_pipes: {type: prop, model: pipes, in: scullery, at: [13.9, 2.2, 1.2]}
  scullery_lamp:  {like: bulb, in: scullery, at: [13, -0.5]}
  scullery_mat:   {type: prop, model: doormat, in: scullery, at: [12.9, -1.5]}
  scullery_rust:  {like: rust, in: scullery, at: [13.9, 1.7, 0.5]}
  scullery_damp:  {like: mould, in: scullery, at: [12, 2.1, -1.9], size: 1.6}
  scullery_wet:   {like: puddle, in: scullery, at: [13, 0.5]}
  back_door:      {type: door, between: [scullery, back_stairs], at: [14, -1.1], jammed: true,
                   stuck: The back stairs. It has stuck ever since the war.}
  back_flight:    {type: stairs, from: [15, 0, -0.3], to: [15, 3, 3.2], width: 1.8}
  at_her_heels:   {type: mark, in: scullery, at: [11.5, 0.8], facing: east}
  back_lamp:      {like: sconce, in: back_landing, at: [15, 5, 4.9], brightness: 0.7}
  back_view:      {like: landscape, in: back_stairs, at: [15.9, 3.3, 1.6]}
  back_damp:      {like: damp, in: back_stairs, at: [14.1, 3.6, 0.4], size: 2.4, turn: 70}
  back_run:       {like: streak, in: back_stairs, at: [15.9, 2.6, 0.3], size: 2}
  back_crack:     {like: crack, in: back_stairs, at: [14.1, 3.9, 2.2], size: 1.6}
  back_maid:      {like: portrait, in: back_stairs, at: [14.1, 2.9, 1.5], scale: 0.7}
  back_peel:      {like: peeling, in: back_stairs, at: [14.1, 2.2, 0.2], size: 0.7}
  top_door:       {type: door, between: [back_landing, corridor], at: [14, 4.1], jammed: true}

  # ---- Cellar
  cellar_door:
    type: door
    between: [scullery, cellar_head]
    at: [12.9, -2]
    hinge: right
    model: door_plank
    key: cellar_key
    consumes: true
    stuck: The cellar. Locked, and a draught coming under it.
  cellar_flight: {type: stairs, from: [7.8, -3, -3], to: [12, 0, -3], width: 1.8, material: stone}
  cellar_arch:   {type: arch, between: [cellar_steps, cellar], at: [6.9, -2], height: 2.1}
  steps_candle:  {like: tall_candle, in: cellar_steps, at: [6.4, -3.6], brightness: 0.8}
  steps_run:     {like: streak, in: cellar_steps, at: [10, 0.2, -3.9], size: 2.6}
  steps_mould:   {like: mould, in: cellar_steps, at: [10.2, -0.2, -2.1], size: 2}
  main_switch:   {type: switch, in: cellar, at: [11.9, -1.6, 3.4], toggles: power, sound: lever,
                  label: Main switch}
  switch_candle: {like: candle, atop: workbench, at: [10.7, 4.45], brightness: 1, range: 5}
  workbench:     {type: prop, model: workbench, in: cellar, at: [10.2, 4.55], facing: north}
  boiler:        {type: prop, model: boiler, in: cellar, at: [9.6, -1.4], facing: south,
                  lines: Stone cold. So it wasn't the pipes cooling.}
  cellar_pipes:  {type: prop, model: pipes, in: cellar, at: [11.9, -0.95, 0]}
  cellar_pier:   {type: block, from: [8.2, -3, 1.2], to: [8.8, -0.5, 1.8], material: old_brick}
  cellar_shelf:  {like: shelves, in: cellar, at: [11.7, 0.9], facing: west}
  cellar_jars:   {like: shelves, in: cellar, at: [5.3, 0], facing: east}
  cellar_cask:   {type: prop, model: barrel, in: cellar, at: [11.4, -1.3]}
  cellar_box_a:  {like: crate, in: cellar, at: [7.9, 4.5]}
  cellar_box_b:  {like: crate, atop: cellar_box_a, facing: 25}
  cellar_rocker: {type: prop, model: rocking_chair, in: cellar, at: [6.9, 4.3], facing: 20}
  cellar_dummy:  {like: dummy, in: cellar, at: [5.65, -1.35], facing: 120}
  cellar_bulb:   {like: bulb, in: cellar, at: [7, 2.6], brightness: 0.8}
  cellar_wet:    {like: puddle, in: cellar, at: [10, 2.9], size: 1.5}
  cellar_run:    {like: streak, in: cellar, at: [9, -1.4, 4.9], size: 2}
  cellar_mould:  {like: mould, in: cellar, at: [5.1, -1.4, 1.3], size: 1.6}
  cellar_sacks:  {type: prop, model: sacks, in: cellar, at: [5.7, 4.3], facing: 60}
  cellar_web:    {like: cobweb, in: cellar, at: [5.7, -1.15, 4.9]}
  cellar_ruth:   {like: ruth, in: cellar, at: [7.9, 2.9], facing: 100}
  cellar_hum:    {type: sound, clip: hum, in: cellar, at: [11.6, 3.4], playing: {flag: power}}

  # ---- Coal hole: the way in, and a bed made with hospital corners
  coal_door:
    type: door
    between: [cellar, coal_hole]
    at: [5, 2.6]
    model: door_plank
    needs: {any: [flag: power, visited: coal_hole]}
    refusal: Something in there is breathing. I want every light on. The switch is by the bench.
  hatch:       {type: window, in: coal_hole, at: [0.5, 2.2], sill: 1.6, width: 0.9, height: 0.7}
  hatch_slats: {type: prop, model: boards, in: coal_hole, at: [0.6, -1.3, 3.1], scale: 0.55,
                lines: Prised off from outside. It would take somebody quite small.}
  hatch_wind:  {type: sound, clip: wind_gap, in: coal_hole, at: [0.8, 2.2], range: 9}
  coal:        {type: prop, model: coal_pile, in: coal_hole, at: [1.4, 1.9]}
  coal_crate:  {like: crate, in: coal_hole, at: [3.6, 4.5]}
  coal_candle: {like: candle, atop: coal_crate, at: [3.75, 4.65], brightness: 1.1}
  coal_case:   {type: prop, model: suitcase, in: coal_hole, at: [3, 1.3], facing: 170}
  coal_count_a: {like: counting, in: coal_hole, at: [1.6, -1.6, 4.9], size: 1.1}
  coal_count_b: {like: counting, in: coal_hole, at: [2.8, -1.7, 4.9], turn: 6, size: 1.1}
  coal_count_c: {like: counting, in: coal_hole, at: [0.6, -1.8, 4.2], turn: -5, size: 1}
  coal_listen: {type: decal, image: scrawl_listen, in: coal_hole, at: [3.6, -1.5, 1.1], size: 1.6}
  coal_soot:   {like: soot, in: coal_hole, at: [3.8, -1.7, 4.9]}
  coal_dust:   {like: mould, in: coal_hole, at: [2, 2.3], size: 2.4}
  coal_boots:  {type: prop, model: boots, in: coal_hole, at: [2.3, 3.55], facing: 30,
                lines: Stamped WARD 4. They are a five. I'm a five.}
  rules:
    like: page
    atop: coal_crate
    at: [3.5, 4.4]
    title: In pencil
    reveals: rules
    text: |
      Stay down here in the daytime. They have been round twice with a dog.
      Lay the table. Light the candles, so she can see we're up.
      The front door key is safe in her room. Her key is in my sewing box.
      You will forget all this when you sleep. You always do.
  cot:
    type: prop
    model: single_bed
    in: coal_hole
    at: [1.75, 4.35]
    facing: east
    prompt: Touch
    label: Camp bed
    needs: {knows: rules}
    refusal: Made with hospital corners. There is a page on the crate beside it.
    once: true
  cot_pillow:  {type: mark, at: [1.3, -2.1, 4.3], facing: 68, pitch: 6}
  coal_ruth:   {like: ruth, in: coal_hole, at: [3.3, 3.3], facing: 245}

  # ---- Bathroom
  bathroom_door: {type: door, between: [corridor, bathroom], at: [8.7, 3]}
  at_the_basin:  {type: mark, in: bathroom, at: [9.3, 1], facing: east}
  basin:         {type: prop, model: washbasin, in: bathroom, at: [10.15, 1], facing: west}
  bath_mirror:   {type: prop, model: mirror, in: bathroom, at: [10.4, 4.6, 1], scale: 0.8}
  bath:          {type: prop, model: bathtub, in: bathroom, at: [8.1, 0], facing: south}
  lavatory:      {type: prop, model: toilet, in: bathroom, at: [9.85, -0.05], facing: south}
  bath_stool:    {like: side_table, in: bathroom, at: [10.05, 1.85]}
  bath_heater:   {like: radiator, in: bathroom, at: [7.22, 2.4], facing: east}
  between_door:  {type: door, between: [bathroom, sewing_room], at: [7, 1.1], jammed: true,
                  hinge: right, stuck: It has dropped on its hinges.}
  bath_mat:      {type: prop, model: doormat, in: bathroom, at: [8.3, 0.75]}
  bath_lamp:     {like: sconce, in: bathroom, at: [10.4, 5.25, 1], brightness: 0.35, hidden: true,
                  range: 4}
  bath_switch:   {type: switch, model: light_switch, in: bathroom, at: [9.6, 4.3, 2.9],
                  shows: bath_lamp}
  bath_window:   {type: window, in: bathroom, at: [8.6, -0.5], width: 0.8, sill: 1.2, height: 1.1}
  bath_mould:    {like: mould, in: bathroom, at: [9.7, 5.3, -0.4], size: 1.5}
  bath_run:      {like: streak, in: bathroom, at: [10.4, 4.9, 0.1], size: 1.3}
  bath_hand:     {type: decal, image: handprint, in: bathroom, at: [10.4, 4.4, 1.5], size: 0.28,
                  tint: "#181818"}
  bath_wet:      {like: puddle, in: bathroom, at: [9.6, 1], size: 1.1}
  telegram:
    like: print
    atop: bath_stool
    title: A telegram, wet through
    present: {used: cot}
    text: |
      IF YOU ARE THERE KEEP WARM. ROAD SHUT. COMING AS SOON AS PLOUGH HAS BEEN.
      NOBODY IS CROSS. WILL DO THE KN
      (The ink has run.)

  # ---- Sewing room: three dress forms, then four
  sewing_door:   {type: door, between: [corridor, sewing_room], at: [5.4, 3], locked: true,
                  stuck: My sewing room. I don't remember locking it.}
  sewing_box:    {type: container, model: trunk, in: sewing_room, at: [0.42, -0.9], facing: east,
                  label: Sewing box, holds: ruths_key}
  ruths_key:     {type: pickup, item: ruth_key, scale: 1.5}
  sewing_table:  {type: prop, model: table, in: sewing_room, at: [1.9, -1.48], facing: south}
  sewing_candle: {like: candle, atop: sewing_table, at: [1.4, -1.4]}
  pattern:
    like: page
    atop: sewing_table
    at: [2.1, -1.35]
    title: Pinned to a paper pattern
    text: |
      R., winter coat. Bust 33, sleeve 22.
      Interline it. She won't wear a vest and she won't be told.
      Ready for the 14th if I get on.
  sewing_chair:  {like: chair, in: sewing_room, at: [2.95, -1], facing: 300}
  dummy_a:       {like: dummy, in: sewing_room, at: [4.4, -1.3], facing: 200}
  dummy_b:       {like: dummy, in: sewing_room, at: [6.2, -0.9], facing: 230, scale: 0.9}
  dummy_c:       {like: dummy, in: sewing_room, at: [1, 2.2], facing: 60, scale: 0.95}
  dummy_d:       {like: dummy, in: sewing_room, at: [3.7, 0.9], facing: 300, scale: 0.87,
                  hidden: true}
  sewing_press:  {type: container, model: wardrobe, in: sewing_room, at: [3, 2.53], facing: north}
  sewing_shelf:  {like: shelves, in: sewing_room, at: [6.7, 2.25], facing: west}
  sewing_rug:    {like: rug, in: sewing_room, at: [3.2, 0.5], facing: east}
  sewing_mirror: {type: prop, model: mirror, in: sewing_room, at: [3.5, -1.9]}
  sewing_window: {type: window, in: sewing_room, at: [0, 0.6]}
  sewing_drapes: {like: curtains, in: sewing_room, at: [0.1, 0.6]}
  sewing_damp:   {like: damp, in: sewing_room, at: [0.1, 4.9, -1.2], turn: 190}
  sewing_leak:   {like: damp, in: sewing_room, at: [2, 5.8, -0.6], size: 2.4}
  sewing_peel:   {like: peeling, in: sewing_room, at: [2.5, 4.7, -1.9]}

  # ---- Spare room: where Tom slept, afterwards
  spare_door:   {type: door, between: [corridor, spare_room], at: [11.7, 3]}
  spare_bed:    {type: prop, model: single_bed, in: spare_room, at: [13.35, 0.17], facing: south}
  spare_drawer: {type: container, in: spare_room, at: [12.5, -0.65], facing: south,
                 holds: spare_rounds}
  spare_rounds: {type: pickup, item: round, count: 3}
  unsent:
    like: page
    atop: spare_drawer
    title: Tom's writing
    text: |
      Dear Marian,
      I have not said it was your fault.
      Dear Marian, I put that bolt on myself. I keep thinking how well I did it.
      Dear Marian, the doctor says it is only until the spring.
  toms_cupboard:
    type: container
    model: cupboard
    in: spare_room
    at: [13.63, 2.1]
    facing: west
    holds: parcel
    needs: {used: ruth}
    refusal: Tom's things. I don't go through Tom's things.
  parcel:
    like: print
    model: parcel
    title: East Riding Constabulary
    reveals: shoes_in_trunk
    on_use: {give: trunk_key}
    text: |
      Effects of the deceased. Shoes, dancing, one pair.
      (It holds only a small key. Underneath, in Tom's writing:)
      Have dried them three times and they are wet again by morning.
      Cannot have them up here. In the trunk, morning room.
  spare_feet:   {like: wet_feet, in: spare_room, at: [11.9, 1.6], facing: 190}
  spare_case:   {type: prop, model: suitcase, in: spare_room, at: [10.85, -0.3], facing: 80}
  spare_chair:  {like: chair, in: spare_room, at: [10.95, 0.9], facing: east}
  spare_bottle: {like: bottle, in: spare_room, at: [12.65, 0.3]}
  spare_view:   {like: landscape, in: spare_room, at: [13.9, 0.4]}
  spare_window: {type: window, in: spare_room, at: [11.7, -1], width: 1}
  spare_drapes: {like: curtains, in: spare_room, at: [11.7, -0.9]}
  spare_damp:   {like: damp, in: spare_room, at: [13.3, 4.9, -0.9], turn: 130}
  spare_crack:  {like: crack, in: spare_room, at: [13.9, 4.3, -0.3]}
  spare_ghost:  {like: taken_down, in: spare_room, at: [10.6, 4.6, 1.7]}
  spare_run:    {like: streak, in: spare_room, at: [10.6, 5, 0]}
  spare_empty:  {like: bottle, in: spare_room, at: [12.7, 0.55]}
  spare_stub:   {like: candle, atop: spare_chair, brightness: 0.5}

  # ---- Ruth's room: the only one without dust
  ruth_door: {type: door, between: [corridor, ruth_room], at: [12.7, 5], key: ruth_key,
              stuck: Ruth's room. Locked. We never lock it.}
  ruth:
    like: ruth
    in: ruth_room
    at: [15.1, 8.9]
    facing: 130
    label: Ruth
    once: true
    lines: You've put my light on.
  ruth_turned:
    like: ruth
    in: ruth_room
    at: [15.1, 8.9]
    facing: 320
    prompt: Give her the shoes
    label: Ruth
    once: true
  left_shoes:  {type: prop, model: small_shoes, in: ruth_room, at: [14.75, 8.85], facing: 320,
                scale: 1.4, present: {used: ruth_turned}}
  diary:
    like: page
    model: diary
    atop: ruth_desk
    at: [11.5, 8.4]
    title: Ruth's diary, 8 February
    text: |
      Mum says if I go out of that door it stays shut. She said that about the pictures, too.
      She'll be on the stairs with her arms folded and then she'll make cocoa.
      Must remember to say about the coat. I saw it. It's lovely.
  front_door_key: {type: pickup, item: front_key, in: ruth_room, at: [15.1, 3.01, 8.7], scale: 2.5,
                   present: {flag: heard_ruth}}
  key_glint:    {type: light, at: [15, 3.3, 8.6], range: 1.5, brightness: 0.9, colour: "#ffe0a0",
                 present: {all: [flag: heard_ruth, not: {used: front_door_key}]}, haze: 0}
  ruth_bed:     {type: prop, model: single_bed, in: ruth_room, at: [15.35, 6.17], facing: south}
  ruth_teddy:   {type: prop, model: teddy, atop: ruth_bed, at: [15.35, 5.9], facing: 230}
  ruth_bedside: {type: container, in: ruth_room, at: [14.5, 5.35], facing: south}
  ruth_lamp:    {type: light, model: table_lamp, atop: ruth_bedside, colour: "#ffc8b0",
                 lit: {flag: power}, range: 6, brightness: 1.4}
  ruth_desk:    {type: prop, model: desk, in: ruth_room, at: [11.48, 8.2], facing: east}
  ruth_books:   {like: books, atop: ruth_desk, at: [11.4, 7.7]}
  ruth_mirror:  {type: prop, model: mirror, in: ruth_room, at: [11.1, 8.2]}
  ruth_chair:   {like: chair, in: ruth_room, at: [12.1, 7.5], facing: 250}
  ruth_press:   {type: container, model: wardrobe, in: ruth_room, at: [13, 9.53], facing: north}
  ruth_rug:     {like: rug, in: ruth_room, at: [13.6, 7.4], scale: 0.85}
  ruth_view:    {like: landscape, in: ruth_room, at: [15.9, 6.2], scale: 0.8}
  ruth_window:  {type: window, in: ruth_room, at: [16, 8.3]}
  ruth_drapes:  {like: curtains, in: ruth_room, at: [15.9, 8.3]}
  ruth_photo:   {like: photo, atop: ruth_desk, at: [11.35, 8.75], facing: 70}
  ruth_idol:    {like: portrait, in: ruth_room, at: [11.1, 4.65, 7.1], scale: 0.5}
  ruth_filey:   {like: landscape, in: ruth_room, at: [11.1, 4.6, 9.2], scale: 0.5}
  ruth_melt:    {like: puddle, in: ruth_room, at: [15.1, 8.9], size: 1.1}
  music_box:    {type: sound, clip: music_box, atop: ruth_desk, range: 16, volume: 0.7,
                 hidden: true}
  bell:         {type: sound, clip: phone_ring, atop: telephone, range: 25,
                 playing: {all: [flag: ringing, not: {used: telephone}]}}

story:
  # The spine. Every step waits on a condition, and locked doors keep the steps in order.
  main:
    - name: ten past three
      when: start
      do:
        - controls: locked
        - together: [fade: {to: black, for: 0}, camera: {to: pillow, for: 0}]
        - music: {to: silence, for: 0}
        - wait: 1.5
        - sound: {clip: knock, volume: 0.5}
        - wait: 3.5
        - fade: {to: clear, for: 3}
        - say: Three, then two. That's our knock.
        - say: Ruth has gone out without her key again.
        - camera: {to: player, for: 2}
        - controls: free
        - say: I'll want the lantern. (W A S D to walk, E to use)

    - name: the lantern
      when: {has: lantern}
      do:
        - sound: match
        - say: It's already warm. (F to put it out or light it)

    - name: the corridor
      when: {visited: corridor}
      do:
        - sound: {clip: knock, at: front_door, volume: 3}
        - say: All right. I'm coming. I said I'm coming.

    - name: the landing
      when: {visited: landing}
      do:
        - say: I never left a candle burning.

    - name: the letter box
      when: {flag: tried_door}
      do:
        - controls: locked
        - sound: {clip: bolt, at: front_door}
        - say: There, that's the bolt. But it's locked as well, and the key has gone.
        - say: {speaker: Marian, text: "Ruth? Wait there, love. Let me see you."}
        - fade: {to: black, for: 0.5}
        - show: [slot_top, slot_bottom, slot_east, slot_west]
        - camera: {to: letter_box, for: 0, clamp: 15}
        - controls: look_only
        - fade: {to: clear, for: 1}
        - wait: 2.5
        - say: Nobody. Not a mark on the snow, all the way to the gate.
        - wait: 2
        - sound: {clip: knock_glass, at: parlour_window, volume: 4}
        - wait: 1.2
        - fade: {to: black, for: 0.2}
        - hide: [slot_top, slot_bottom, slot_east, slot_west]
        - camera: {to: player, for: 0}
        - fade: {to: clear, for: 0.4}
        - controls: free

    - name: the parlour opens
      do:
        - show: [window_ruth, window_glow]
        - say: {text: She has gone round to the parlour window., wait: false}
        - sound: {clip: door_creak, at: parlour_door}
        - open: {door: parlour_door, angle: 80, for: 2.5}

    - name: dust sheets
      when: {visited: parlour}
      do:
        - music: {to: ambient, for: 6}

    - name: the newspaper
      when: {knows: missing_patient}
      do:
        - sound: {clip: creak, at: dining_table, volume: 2}
        - say: Cold Ash Lane. Ours is the only house.

    - name: the chair
      when: {visited: passage}
      do:
        - sound: {clip: scrape, at: chair_ruth, volume: 1.5}
        - hide: chair_ruth
        - show: chair_pulled

    - name: Tom's list
      when: {knows: key_in_clock}
      do:
        - say: April? It's February. The hall clock, then.

    - name: the clock strikes
      when: {knows: key_in_pantry}
      do:
        - music: {to: silence, for: 0.3}
        - sound: {clip: clock_chime, at: clock}
        - show: dining_guest
        - flicker: {light: hall_candle, for: 1.5}

    - name: wedged again
      do:
        - if: {all: [inside: hall, not: {exists: wedge}]}
          then:
            - sound: {clip: door_slam, at: baize_door}
            - jam: {door: baize_door, for: 0.2}
            - sound: {clip: scrape, at: baize_door, volume: 2}
            - hide: wedge_moved
            - show: wedge
            - say: {text: Somebody has put that chair back. Round by the parlour., wait: false}

    - name: the wrong side of the door
      when: {has: study_key}
      do:
        - controls: locked
        - sound: {clip: door_slam, at: pantry_door, volume: 0.5}
        - together: [jam: {door: pantry_door, for: 0.2}, teleport: {to: among_the_jars, fade: 0.2}]
        - show: wrong_side
        - hide: dining_guest
        - sound: {clip: bolt, at: pantry_door}
        - controls: free
        - say: {speaker: Marian, text: "Mrs Dunn? I'm in here. It's bitter in here."}

    - name: nobody comes
      when: {count: {counter: knocks, at_least: 3}}
      do:
        - show: pantry_ruth
        - sound: {clip: breath, at: pantry_ruth}
        - say: {speaker: Behind me, text: "It's no good knocking. I've tried."}

    - name: let out
      when: {any: [sees: pantry_ruth, count: {counter: knocks, is: 4}]}
      do:
        - sound: {clip: stinger, volume: 0.8}
        - flicker: {light: lantern, for: 1.2, dimmest: 0}
        - hide: [pantry_ruth, wrong_side]
        - sound: {clip: door_creak, at: pantry_door}
        - open: {door: pantry_door, angle: -90, for: 2}
        - say: There's no bolt on that door. There never was.

    - name: the study
      when: {visited: study}
      do:
        - show: hall_dummy

    - name: the inquest
      when: {flag: remembered}
      do:
        - reset: lost
        - controls: locked
        - muffle: {amount: 0.6, for: 2}
        - sound: heartbeat
        - say: No. That's some other Hale. I have just heard her knock.
        - fade: {to: black, for: 1.5}

    - name: that night
      do:
        - camera: {to: pillow, for: 0, clamp: 30}
        - controls: look_only
        - sound: {clip: knock_hard, volume: 0.7}
        - fade: {to: clear, for: 2}
        - say: Let her wait. I'll count a hundred, and then I'll go down.
        - sound: {clip: knock, volume: 0.5}
        - wait: 2.5
        - say: Forty-one. Forty-two. It was so warm in the bed.
        - sound: {clip: knock_soft, volume: 0.9}
        - fade: {to: black, for: 4}
        - wait: 2
        - camera: {to: player, for: 0}
        - muffle: {amount: 0, for: 3}
        - fade: {to: clear, for: 1.5}
        - controls: free
        - say: Then who is knocking? Tom's keys.

    - name: the revolver
      when: {has: revolver}
      do:
        - say: The cellar key, and his revolver. Three in it. (Click to fire)

    - name: the pipes
      when: {not: {inside: study}}
      do:
        - sound: {clip: knock_pipe, at: passage_pipes, volume: 4}
        - music: {to: tense, for: 12}
        - wait: 2.5
        - if: {not: {any: [inside: kitchen, inside: scullery]}}
          then: [say: "That came up the pipes, from under the scullery."]

    - name: the key snaps
      when: {not: {locked: cellar_door}}
      do:
        - hide: hall_dummy
        - music: {to: silence, for: 4}
        - say: The key has snapped.

    - name: shut in
      when: {any: [inside: cellar, inside: coal_hole]}
      do:
        - sound: {clip: door_slam, at: cellar_door, volume: 2.5}
        - jam: {door: cellar_door, for: 0.2}
        - wait: 1.5
        - if: {not: {used: main_switch}}
          then: [say: That was the draught. The main switch is by the bench.]

    - name: the mains
      when: {used: main_switch}
      do:
        - sound: power_up
        - show: [cellar_ruth, record]
        - flicker: {light: cellar_bulb, for: 1.5}

    - name: the coal hole
      when: {visited: coal_hole}
      do:
        - hide: record

    - name: the rules
      when: {knows: rules}
      do:
        - say: It's very like my writing. Is that bed still warm?

    - name: lying down
      when: {used: cot}
      do:
        - controls: locked
        - say: The hollow in it is just my shape. I'm so tired.
        - together: [camera: {to: cot_pillow, for: 3}, muffle: {amount: 0.9, for: 3}]
        - wait: 1.5
        - fade: {to: black, for: 1.5}
        - show: coal_ruth
        - wait: 1
        - fade: {to: clear, for: 0.8}
        - sound: breath
        - wait: 1.6
        - say: {speaker: Ruth, text: "You're going back to sleep, Mum."}
        - set: power
        - show: bath_lamp
        - teleport: {to: at_the_basin, fade: 2}

    - name: lost time
      do:
        - hide: [coal_ruth, cellar_ruth]
        - sound: {clip: water_drain, at: basin}
        - muffle: {amount: 0, for: 3}
        - say: I'm upstairs. I have been washing my hands, and the water is black.
        - controls: free
        - open: {door: sewing_door, angle: 70}
        - say: There's coal under my nails. Days of it.

    - name: four dress forms
      when: {has: ruth_key}
      do:
        - show: [dummy_d, ruth, music_box]
        - sound: {clip: creak, at: dummy_d, volume: 2}
        - wait: 2
        - if: {not: {visited: ruth_room}}
          then: [say: That's Ruth's musical box.]

    - name: Ruth's room
      when: {visited: ruth_room}
      do:
        - hide: music_box

    - name: her shoes
      when: {used: ruth}
      do:
        - sound: {clip: car_pass, volume: 0.5}
        - say: {speaker: Ruth, text: "My feet are so cold. Dad put my shoes in the spare room."}

    - name: the parcel
      when: {knows: shoes_in_trunk}
      do:
        - sound: {clip: creak, at: spare_door, volume: 2}
        - say: Wet footmarks. They go out, and down the stairs.

    - name: the man at the window
      when: {has: shoes}
      do:
        - show: [prowler, prowlers_torch, car, ruth_turned]
        - hide: ruth
        - jam: {door: ruth_door, for: 0}
        - sound: {clip: knock_glass, at: morning_window, volume: 2.2}
        - wait: 0.4
        - sound: {clip: stinger, volume: 0.5}
        - wait: 2
        - flicker: {light: prowlers_torch, for: 0.5, dimmest: 0}
        - hide: [prowler, prowlers_torch]
        - show: [snowstorm, screen, screen_glow]
        - music: {to: tense, for: 3}
        - say: A man, with a torch. The patient. And Ruth is up there alone.

    - name: her turn to knock
      when: {refused: ruth_door}
      do:
        - music: {to: silence, for: 1}
        - wait: 1
        - sound: {clip: knock, at: ruth_door, volume: 0.7}
        - wait: 2.6
        - sound: {clip: door_creak, at: ruth_door}
        - open: {door: ruth_door, angle: 90, for: 1.5}
        - say: She didn't make me wait.

    - name: Ruth speaks
      when: {used: ruth_turned}
      do:
        - controls: look_only
        - take: shoes
        - say: {speaker: Marian, text: "You could have gone to the farm. It's only a mile."}
        - say: {speaker: Ruth, text: I could see your lamp. I thought you were coming.}
        - wait: 1.5
        - say: {speaker: Marian, text: I was. I was only counting.}
        - say: {speaker: Ruth, text: "What did you get up to?"}
        - wait: 2.5
        - say: {speaker: Ruth, text: "You've still got their band on your wrist, Mum."}
        - flicker: {light: ruth_lamp, for: 1.2, dimmest: 0}
        - fade: {to: black, for: 0.15}
        - hide: ruth_turned
        - set: heard_ruth
        - fade: {to: clear, for: 0.6}
        - controls: free
        - say: She has left her shoes. She was standing on the key.

    - name: the key
      when: {has: front_key}
      do:
        - sound: {clip: knock, at: front_door, volume: 4}
        - music: {to: tense, for: 12}
        - say: This time I'm going down.

    - name: the key turns
      when: {flag: key_turned}
      do:
        - controls: look_only
        - take: front_key
        - sound: {clip: door_unlock, at: front_door}
        - music: {to: silence, for: 1}
        - say: {speaker: Marian, text: "It's unlocked. It's only the ice. Push, Ruth!"}
        - wait: 3
        - set: ringing
        - controls: free
        - say: The telephone. But the cord is tied up with string.

    - name: the telephone
      when: {used: telephone}
      do:
        - controls: locked
        - sound: phone_pickup
        - wait: 2
        - say: {speaker: Ruth, text: "Mum? I stopped knocking at about four."}
        - wait: 1
        - say: {speaker: Ruth, text: That isn't me out there.}
        - sound: {clip: knock_hard, at: front_door, volume: 1.3}
        - hide: [hall_lamp, hall_candle]
        - teleport: {to: hall_middle, fade: 0.4}
        - wait: 2

    # Each list inside `together` is one track of the scene, timed from its start.
    - name: the front door
      do:
        - together:
            - [controls: look_only, show: [silhouette, visitor, headlamps, glare]]
            - [wait: 0.3, controls: free, speed: 0.4, flicker: {light: lantern, for: 1.2}]
            - [wait: 1.1, open: {door: front_door, angle: -110, for: 1}]
            - [wait: 1.3, hide: silhouette]
            - [wait: 2.3, wake: visitor]
            - [wait: 2.8, speed: 1]

    - name: run
      when: {not: {defeated: visitor}}
      do:
        - set: hunted
        - if: {not: {inside: stair_foot}}
          then: [show: [stair_ruth, stair_glow]]
        - show: [bar_north, bar_middle, bar_south, bath_lamp]
        - hide: [wedge, dummy_a, dummy_b, dummy_c, snowstorm, screen, screen_glow]
        - hide: [corridor_candle, passage_candle]
        - say: {text: Behind me. (Shift to run), wait: false}
        - sound: {clip: door_slam, at: parlour_door}
        - together:
            - jam: {door: parlour_door, for: 0.2}
            - jam: {door: study_door, for: 0.2}
            - jam: {door: morning_door, for: 0.2}
            - jam: {door: dining_door, for: 0.2}
            - jam: {door: kitchen_door, for: 0.2}
            - jam: {door: ruth_door, for: 0.2}
            - jam: {door: spare_door, for: 0.2}
            - open: {door: baize_door, angle: -100}
            - open: {door: serving_door, angle: 90}
            - open: {door: hatch_door, angle: -100}
            - open: {door: pantry_door, angle: -90}
            - open: {door: bathroom_door, angle: 90}
            - open: {door: between_door, angle: 90}
            - open: {door: sewing_door, angle: 90}
            - open: {door: bedroom_door, angle: 100}

    - name: the last room
      when: {all: [inside: refuge, not: {flag: taken}, not: {defeated: visitor}]}
      do:
        - set: cornered
        - controls: locked
        - sleep: visitor
        - hide: visitor
        - music: {to: silence, for: 0.5}
        - sound: {clip: door_slam, volume: 0.6}
        - together: [jam: {door: bedroom_door, for: 0.2}, teleport: {to: at_bay, fade: 0.3}]
        - sound: bolt
        - controls: look_only
        - wait: 3.5
        - sound: {clip: knock_soft, at: bedroom_door, volume: 2}
        - wait: 3.5
        - say: Three, then two. Only three people ever knew that.
        - say: {speaker: Through the door, text: "Marian. You've nothing on your feet."}
        - say: He knows my name. He has been through our post.
        - sound: {clip: thud, at: bedroom_door, volume: 2}
        - wait: 1.2

    - name: the bolt gives
      do:
        - show: visitor
        - wake: {chaser: visitor, at: outside_bedroom}
        - sleep: visitor
        - music: tense
        - sound: {clip: door_slam, at: bedroom_door, volume: 1.4}
        - open: {door: bedroom_door, angle: 110, for: 0.3}
        - controls: free
        - say: {speaker: The man, text: "Give that here, love. Come on. It's perishing."}
        - wait: 2

    - name: he comes in
      when: {not: {defeated: visitor}}
      do:
        - wake: visitor
        - wait: 5
        - set: taken

  # ---- The way the house sends her. The spine waits only for the bedroom, however she gets there.
  the_chase:
    - name: not the kitchen
      when: {all: [flag: hunted, inside: passage]}
      do:
        - sound: {clip: door_rattle, at: kitchen_door}
        - say: Left. The pantry.

    - name: the back stairs
      when: {inside: kitchen}
      do:
        - sound: {clip: door_slam, at: back_door}
        - open: {door: back_door, angle: -90, for: 0.3}
        - say: The back stairs.

    # However far ahead she is, he is in the scullery when the top door sticks.
    - name: the top door
      when: {all: [inside: back_landing, not: {flag: taken}]}
      do:
        - wake: {chaser: visitor, at: at_her_heels}
        - hide: [headlamps, glare, stair_ruth, stair_glow]
        - sound: {clip: door_rattle, at: top_door}
        - wait: 2
        - open: {door: top_door, angle: 90, for: 0.3}
        - if: {not: {any: [flag: taken, defeated: visitor]}}
          then: [say: Through the bathroom. My room has a bolt.]

  shut_out:
    - name: on the step herself
      when: {all: [flag: hunted, inside: in_the_snow, not: {flag: taken}, not: {defeated: visitor}]}
      do:
        - sound: {clip: door_slam, at: front_door}
        - wake: {chaser: visitor, at: on_the_step}
        - jam: {door: front_door, for: 0.2}
        - sound: {clip: bolt, at: front_door, volume: 2}
        - say: Somebody has bolted it.

  # ---- The two ways out of the house
  shooting_him:
    - name: he falls
      when: {defeated: visitor}
      do:
        - controls: locked
        - music: {to: silence, for: 0.2}
        - together:
            - face: {thing: visitor, for: 1.5}
            - [wait: 0.6, muffle: {amount: 0.9, for: 0.4}]  # once the shot has rung out
        - wait: 1.5
        - say: He has my slippers in his pocket.
        - fade: {to: black, for: 2.5}
        - together: [take: lantern, take: revolver]
        - travel: {level: ward, fade: 2}

  being_caught:
    - name: she pulls free
      when: {caught: visitor}
      do:
        - if: {flag: cornered}
          then: [set: taken]
          else:
            - set: sleeve
            - sleep: visitor
            - music: chase
            - sound: gasp
            - say: {text: He has only got my sleeve. Run!, wait: false}
            - wait: 2
            - if: {not: {flag: cornered}}
              then: [wake: visitor]
    - name: she does not
      when: {caught: visitor}
      do:
        - set: taken

  giving_in:
    - name: his coat
      when: {all: [flag: taken, not: {defeated: visitor}]}
      do:
        - controls: locked
        - sleep: visitor
        - music: {to: silence, for: 1}
        - sound: stinger
        - face: {thing: visitor, for: 0.3}
        - muffle: {amount: 0.9, for: 2}
        - say: He puts his coat round me. It smells of Tom.
        - fade: {to: black, for: 2.5}
        - together: [take: lantern, take: revolver]
        - travel: {level: cell, fade: 2}

  # ---- These turn events into flags, which the spine cannot miss
  trying_the_door:
    - name: without the key
      when: {refused: front_door}
      do: [set: tried_door]
    - name: with the key
      when: {refused: front_door}
      if: {has: front_key}
      do: [set: key_turned]

  reading_the_inquest:
    - name: put down
      when: put_down
      if: {knows: inquest}
      do: [set: remembered]

  # ---- Glimpses. The spine waits for none of them, so it is safe to miss one.
  at_the_window:
    - name: seen outside
      when: {any: [all: [inside: parlour, sees: window_ruth], visited: dining_room]}
      do:
        - if: {inside: parlour}
          then:
            - sound: stinger_soft
            - wait: 1.8
            - flicker: {light: lantern, for: 0.4, dimmest: 0}
            - if: {not: {knows: missing_patient}}
              then: [say: {text: "Ruth? Stay there. I'll find the key.", wait: false}]
        - hide: [window_ruth, window_glow]

  outside_the_study:
    - name: it was not there before
      when: {all: [inside: hall, sees: hall_dummy]}
      do: [sound: stinger_soft]

  in_the_cellar:
    - name: seen behind her
      when: {any: [sees: cellar_ruth, visited: coal_hole]}
      do:
        - if: {inside: cellar}
          then:
            - sound: {clip: stinger, volume: 0.7}
            - flicker: {light: cellar_bulb, for: 0.8, dimmest: 0}
        - hide: cellar_ruth
        - sound: {clip: knock_soft, at: coal_door, volume: 2.6}

  under_the_sheet:
    - name: the fourth form
      when: {sees: dummy_d}
      do:
        - sound: stinger_soft
        - wait: 1.5
        - sound: {clip: whisper, at: dummy_d}
    - name: three again
      when: {visited: ruth_room}
      do: [hide: dummy_d]

  at_her_door:
    - name: waiting to be let in
      when: {all: [has: ruth_key, inside: corridor]}
      do: [show: corridor_ruth]
    - name: gone in
      when: {any: [sees: corridor_ruth, visited: ruth_room]}
      do:
        - flicker: {light: corridor_candle, for: 1.2, dimmest: 0}
        - hide: corridor_ruth

  a_wasted_shot:
    - name: the noise
      when: fired
      if: {not: {any: [exists: visitor, flag: hunted]}}
      do:
        - say: God forgive me, the plaster.

  # ---- Said only to a player who is still there to see it
  laid_for_three:
    - when: {visited: dining_room}
      delay: 1
      do:
        - if: {all: [inside: dining_room, not: {visited: passage}]}
          then: [say: "I didn't lay this table."]

  one_plate:
    - when: {visited: kitchen}
      delay: 1.5
      do:
        - if: {all: [inside: kitchen, not: {knows: key_in_clock}]}
          then: [say: "One plate, washed. And a note in Tom's writing."]

  the_way_in:
    - when: {visited: coal_hole}
      delay: 1.5
      do:
        - if: {all: [inside: coal_hole, not: {knows: rules}]}
          then: [say: "Only the wind. The hatch has been forced, and there's a bed."]

  three_forms:
    - when: {visited: sewing_room}
      delay: 1.5
      do:
        - if: {all: [inside: sewing_room, not: {open: sewing_box}]}
          then: [say: "My three dress forms. My box is in the corner, by the candle."]

  frost:
    - when: {visited: ruth_room}
      delay: 1.5
      do:
        - if: {all: [inside: ruth_room, not: {used: ruth}]}
          then: [say: "Her coat is white with frost. It isn't melting."]

  # ---- After eighty seconds without progress, she reminds herself where she was going
  time_passing:
    - name: ten seconds
      when: {after: 10}
      do: [add: lost, goto: ten seconds]

  reminders:
    - name: to the front door
      when: {any: [flag: tried_door, count: {counter: lost, is: 8}]}
      do:
        - reset: lost
        - if: {not: {flag: tried_door}}
          then:
            - sound: {clip: knock, at: front_door, volume: 3}
            - say: Downstairs. The front door. She'll catch her death.
            - goto: to the front door
    - name: to the kitchen
      when: {any: [knows: key_in_clock, count: {counter: lost, is: 8}]}
      if: {any: [knows: key_in_clock, visited: parlour]}
      do:
        - reset: lost
        - if: {not: {knows: key_in_clock}}
          then:
            - say: Tom leaves his notes on the kitchen table. Through the dining room.
            - goto: to the kitchen
    - name: to the clock
      when: {any: [knows: key_in_pantry, count: {counter: lost, is: 8}]}
      do:
        - reset: lost
        - if: {not: {knows: key_in_pantry}}
          then:
            - say: The study key is in the hall clock.
            - goto: to the clock
    - name: to the peaches
      when: {any: [has: study_key, count: {counter: lost, is: 8}]}
      do:
        - reset: lost
        - if: {not: {has: study_key}}
          then:
            - say: The peaches are in the pantry, off the kitchen.
            - goto: to the peaches
    - name: to the study
      when: {any: [knows: inquest, count: {counter: lost, is: 8}]}
      do:
        - reset: lost
        - if: {not: {knows: inquest}}
          then:
            - if: {exists: wrong_side}
              then: [say: "I shall have to keep knocking."]
              else: [say: "The study is beside the clock. There will be something on his desk."]
            - goto: to the study
    - name: to the drawer
      when: {any: [has: revolver, count: {counter: lost, is: 8}]}
      do:
        - reset: lost
        - if: {not: {has: revolver}}
          then:
            - if: {flag: remembered}
              then: [say: The drawer of his desk.]
            - goto: to the drawer
    - name: to the cellar
      when: {any: [visited: cellar, count: {counter: lost, is: 8}]}
      do:
        - reset: lost
        - if: {not: {visited: cellar}}
          then:
            - sound: {clip: knock_pipe, at: scullery_pipes, volume: 3}
            - say: The cellar. Through the kitchen, at the end of the scullery.
            - goto: to the cellar
    - name: to the bed
      when: {any: [used: cot, count: {counter: lost, is: 8}]}
      do:
        - reset: lost
        - if: {not: {used: cot}}
          then:
            - if: {visited: coal_hole}
              then: [say: I keep wanting to touch that bed.]
              else: [say: "The main switch, and then the coal hole."]
            - goto: to the bed
    - name: to Ruth
      when: {any: [used: ruth, count: {counter: lost, is: 8}]}
      do:
        - reset: lost
        - if: {not: {used: ruth}}
          then:
            - if: {has: ruth_key}
              then: [say: Ruth's room is past the landing. I have to speak to her.]
              else: [say: "Her key is in my sewing box, next door to the bathroom."]
            - goto: to Ruth
    - name: to the shoes
      when: {any: [has: shoes, count: {counter: lost, is: 8}]}
      do:
        - reset: lost
        - if: {not: {has: shoes}}
          then:
            - if: {knows: shoes_in_trunk}
              then: [say: "The trunk. The morning room is off the hall, past the telephone."]
              else: [say: "Tom's cupboard, in the spare room across from Ruth's."]
            - goto: to the shoes
    - name: back to Ruth
      when: {any: [used: ruth_turned, count: {counter: lost, is: 8}]}
      do:
        - reset: lost
        - if: {not: {used: ruth_turned}}
          then:
            - say: She's waiting upstairs for her shoes.
            - goto: back to Ruth
    - name: down again
      when: {any: [flag: key_turned, count: {counter: lost, is: 8}]}
      do:
        - reset: lost
        - if: {not: {flag: key_turned}}
          then:
            - if: {has: front_key}
              then: [sound: {clip: knock, at: front_door, volume: 4}]
              else: [say: The key is on the floor by Ruth's window.]
            - goto: down again
