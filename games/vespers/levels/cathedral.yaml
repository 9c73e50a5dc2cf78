# Saint Aldith's. The west front is at x = 0 and the altar at x = 45. Three ways lead from the
# churchyard to the Dean's box in the muniment room:
#
#   through   the west door or the cloister, nave, choir, vestry    light, marble and many eyes
#   over      cloister, night stair, gallery, belfry, library       loud boards and little room
#   under     charnel house, catacombs, the tower's footings        a lantern in a narrow place
#
# The first needs no lockpick, and each passes both clues to the box's code.
sky: storm
moon: {bearing: 222, height: 36, brightness: 0.12, indoors: 0.6}
rain: 0.55
haze: 1.1
grade: {contrast: 1.2, saturation: 0.95, shadows: "#c0d4ff", highlights: "#ffecd0"}
ambient: "#343c52"
fog: "#111722"
fog_density: 0.008
ambience: cathedral_tone
random_sounds: {clips: [thunder], every: [40, 90], range: [15, 25], volume: 0.7}

rooms:
  # Outside
  lane:        {like: outdoors, from: [-40, -4], to: [-22, 6]}
  yard:        {like: outdoors, from: [-22, -16], to: [0, 13.5], floor: turf}
  masons_yard: {like: outdoors, from: [-14, 13.5], to: [0, 27.5], floor: shingle}
  almshouses:  {from: [-40, -10], to: [-28, -4], height: 7, style: terrace}
  tavern:      {from: [-40, 6], to: [-31, 12], height: 6.4, style: terrace}
  # The cloister
  passage:     {like: walk, from: [0, 24], to: [5, 27.5], bay: 5}
  north_walk:  {like: walk, from: [5, 10], to: [26, 13.5]}
  west_walk:   {like: walk, from: [5, 13.5], to: [8.5, 24], joins: north_walk}
  east_walk:   {like: walk, from: [22.5, 13.5], to: [26, 24], joins: north_walk}
  south_walk:  {like: walk, from: [5, 24], to: [26, 27.5], joins: west_walk}
  garth:       {like: outdoors, from: [8.5, 13.5], to: [22.5, 24], height: 4.2, floor: turf}
  chandlery:   {from: [10.5, 27.5], to: [17, 32.5], height: 3.4, style: quarters}
  watch_room:  {from: [17, 27.5], to: [24, 32.5], height: 3.4, style: quarters, floor: floorboards}
  slype:       {like: walk, from: [26, 10], to: [30, 13.5]}
  # The church
  nave:        {from: [0, -5], to: [30, 5], height: 16, style: nave}
  north_aisle: {from: [0, -10], to: [30, -5], height: 6, style: aisle}
  south_aisle: {from: [0, 5], to: [30, 10], height: 6, style: aisle}
  choir:       {from: [30, -5], to: [45, 5], height: 16, style: nave, floor: encaustic}
  vestry:      {from: [30, 5], to: [40, 13.5], height: 3.8, style: vestry, ceiling: floorboards}
  muniments:   {from: [40, 5], to: [50.5, 13.5], height: 3.8, style: undercroft, spans: 2,
                floor: encaustic}
  # Over
  night_stair: {from: [0, 10], to: [5, 24], height: 10.4, style: cloister}
  stair_head:  {from: [0, 10], to: [5, 12.5], elevation: 6.2, within: night_stair, walls: railing,
                style: cloister}
  gallery:     {from: [0, 5], to: [30, 10], elevation: 6.2, height: 4.2, style: cloister, bay: 5,
                floor: old_boards}
  west_loft:   {from: [0, -5], to: [5, 5], elevation: 6.2, within: nave, walls: railing,
                style: nave, floor: old_boards}
  belfry:      {from: [30, 5], to: [38.5, 13.5], elevation: 6.2, height: 6, style: cloister,
                bay: 8.5, floor: old_boards}
  library:     {from: [38.5, 5], to: [50.5, 13.5], elevation: 6.2, height: 3.8, style: study}
  deans_stair: {from: [38.5, 13.5], to: [50.5, 16.5], height: 10, style: cloister}
  deans_step:  {from: [48, 13.5], to: [50.5, 16.5], elevation: 6.2, within: deans_stair,
                walls: railing, style: cloister}
  # Under
  charnel:     {from: [-13.5, -23], to: [-3, -16], height: 5.5, style: chapel, floor: flagstones}
  bone_hole:   {like: tunnel, from: [-13.5, -23], to: [-3, -19], height: 4.3, vault: none}
  bone_walk:   {like: tunnel, from: [-3, -23], to: [12, -20]}
  paupers:     {like: tunnel, from: [3, -20], to: [6, -17]}
  long_walk:   {like: tunnel, from: [9, -20], to: [12, -5]}
  canons:      {like: tunnel, from: [12, -15], to: [17, -10]}
  ossuary:     {like: tunnel, from: [5, -5], to: [19, 5.5], height: 3.8, style: undercroft,
                spans: 3}
  barrow_run:  {like: tunnel, from: [19, 2.25], to: [28, 5.25]}
  footings:    {like: tunnel, from: [28, -2], to: [42, 13], height: 4, style: undercroft, bay: 4.7,
                spans: 3, walls: ashlar, ceiling: stone, floor: earth}
  crypt_walk:  {like: tunnel, from: [38, -5], to: [47, -2]}
  crypt_stair: {like: tunnel, from: [47, -5], to: [50.5, 5], height: 8}
  crypt_head:  {from: [47, 2.5], to: [50.5, 5], within: crypt_stair, walls: railing,
                style: undercroft}

things:
  # ---- The lane: one lamp, one guard, and a dark side with things to get behind.
  start:       {type: start, at: [-37.5, 1.5], facing: east, pitch: 8}
  way_home:    {type: zone, from: [-40, -4], to: [-35, 6]}
  lych_gate:   {type: arch, between: [lane, yard], at: [-22, 0], width: 2.8, height: 3.7}
  wicket:      {like: gate, between: [lane, yard], at: [-22, 4.6], lock: simple}
  lane_lamp:   {like: street, at: [-30, -3.2], facing: south}
  gate_lamp:   {like: gas, at: [-22.2, 2.8, -2.1]}
  lane_rain:   {like: rain, at: [-31, 2, 1]}
  lane_barrel: {like: barrel, at: [-35, 3.9]}
  lane_cart:   {like: cart, at: [-32, 3], facing: 70}
  lane_crate:  {like: big_crate, at: [-27.5, 3.2]}
  lane_crate2: {like: crate, at: [-26.3, 3.1], facing: 12}
  lane_sacks:  {like: sacks, at: [-36.5, -3.1], facing: 150}
  lane_bench:  {like: bench, at: [-26, -3.5], facing: south}
  lane_bottle: {like: bottle, atop: lane_crate2}
  lane_stones: {like: pebbles, at: [-29.4, 4.6]}
  lane_ivy:    {like: ivy, at: [-22.2, 2.7]}
  lane_ivy2:   {like: ivy, at: [-25.5, -3.8]}
  lane_ivy3:   {like: ivy, at: [-29, 5.8]}
  alms_panes:  {type: window, in: almshouses, at: [-34, -4], row: true, sill: 4.6, width: 1}
  alms_pane:   {type: window, between: [almshouses, lane], at: [-32, -4], sill: 1.2, width: 1}
  alms_door:   {type: door, between: [lane, almshouses], at: [-34.5, -4], model: door_plank,
                jammed: true, stuck: "Almshouses. Nobody in there has slept for a month."}
  tavern_panes: {type: window, in: tavern, at: [-35, 6], row: true, sill: 4.4, width: 1}
  tavern_pipe: {type: prop, model: drainpipe, at: [-31.6, 0, 5.9]}
  gate_beast:  {like: gargoyle, at: [-22.1, 3.5, 2.1], facing: west, scale: 0.7}
  lane_damp:   {like: damp, at: [-28.5, 2.7, -3.9]}
  lane_leaves: {like: leaves, at: [-32.5, -1.5]}
  wicket_moss: {like: moss, at: [-23, 5.2]}
  orders:
    type: note
    atop: lane_barrel
    title: Left under a stone
    on_use: [assign: informant, assign: surveyor]
    text: >-
      On Monday the Assembly votes to open the Chapter's accounts. On Sunday, to show that there are
      no hard feelings, the Dean has asked all ninety of us to Vespers.

      He has never forgiven anyone in his life. He has hired a private watch, his surveyor has
      vanished, and his organ plays from dusk to dawn. I should like to know why.

      Marl, the chandler, is ours, within reason. Hurt nobody. Better still, meet nobody. V.
  gateman:
    like: watchman
    route:
      - {at: [-23.6, 0], wait: 7, look: west}
      - {at: [-30, -1.8], wait: 6, look: north}
  first_shadow:
    type: zone
    from: [-33.5, -4]
    to: [-32.5, 6]
    once: true
    lines: ["He can see what the lamp sees, and no more."]
  first_cover:
    type: zone
    from: [-29.5, 2]
    to: [-26, 6]
    once: true
    lines: ["Back to the crate. If I keep low, the rain will do the rest."]

  # ---- The churchyard: a lit path to the west door, and graves to either side.
  yard_saved:  {like: checkpoint, from: [-21.5, 3], to: [-19, 7], once: true}
  path:        {type: block, from: [-22, 0, -1.6], to: [-5, 0.03, 1.6], material: cobbles}
  parvis:      {type: block, from: [-5, 0, -6], to: [0, 0.03, 6], material: cobbles}
  north_path:  {type: block, from: [-9.2, 0, -16], to: [-7.3, 0.02, -1.6], material: shingle}
  south_path:  {type: block, from: [-9.9, 0, 1.6], to: [-8.1, 0.02, 13.5], material: shingle}
  yard_rain:   {like: rain, at: [-11, 2, -1], range: 24}
  yard_lamp:   {like: street, at: [-10.6, 2.2]}
  porch_fire:  {like: coals, at: [-3.2, 3]}
  porch_lamp:  {like: gas, at: [-0.2, 3.2, -2.2]}
  west_door:   {like: oak_door, between: [yard, nave], width: 2.2, height: 3.6, lock: advanced,
                open_sound: church_door_open, close_sound: church_door_close}
  west_window: {type: window, in: nave, at: [0, 0], sill: 7.4, width: 5.4, height: 7}
  north_lancet: {type: window, in: north_aisle, at: [0, -7.5], sill: 2.8, height: 2.4}
  south_lancet: {type: window, in: gallery, at: [0, 7.5], sill: 1, height: 2.4}
  west_course: {like: course, from: [-0.8, 6.6, -10.1], to: [-0.1, 6.9, 10.1]}
  west_saint:  {like: saint, at: [-0.45, 6.9, -3.7], facing: west}
  west_saint2: {like: saint, at: [-0.45, 6.9, 3.7], facing: west}
  north_tower: {type: block, from: [-0.1, 6.2, -10.1], to: [5, 10.6, -5.1], material: ashlar}
  north_spire: {like: spire, at: [2.45, 10.6, -7.65], scale: 0.6}
  south_spire: {like: spire, at: [2.45, 10.6, 7.65], scale: 0.6}
  great_spire: {like: spire, at: [34.25, 12.4, 9.35]}
  door_saint:  {like: saint, at: [-0.7, -3.4], facing: west, scale: 1.2}
  door_saint2: {like: saint, at: [-0.7, 3.4], facing: west, scale: 1.2}
  door_beast:  {like: gargoyle, at: [-0.1, 6, -3.6], facing: west}
  door_beast2: {like: gargoyle, at: [-0.1, 6, 3.6], facing: west}
  yard_pipe:   {type: prop, model: drainpipe, at: [-0.1, 0, 8], facing: west}
  yard_gutter: {type: sound, clip: gutter, at: [-0.5, 0.3, 8], range: 8}
  yard_ivy:    {like: ivy, at: [-0.2, -7.5]}
  yard_ivy2:   {like: ivy, at: [-12, 13.3]}
  yew:         {like: yew, at: [-17.5, -11.5]}
  yew2:        {like: yew, at: [-17, 10.3], facing: 100, scale: 1.1}
  dead_tree:   {type: prop, model: dead_tree, at: [-3.5, -12.5]}
  yard_angel:  {like: angel, at: [-13, -3.2], facing: 220}
  yard_tomb:   {like: tomb, at: [-6, -5.5], facing: west}
  yard_chest:  {like: stone_box, at: [-13.5, 4.2]}
  yard_chest2: {like: stone_box, at: [-12.5, -10], facing: 4}
  grave1:      {like: grave, at: [-18.5, -3.6]}
  grave2:      {like: cross, at: [-18.3, -5.8], facing: 262}
  grave3:      {like: grave, at: [-15.7, -4.2], facing: 280}
  grave4:      {like: grave, at: [-15.5, -7.5]}
  grave5:      {like: cross, at: [-11, -6]}
  grave6:      {like: grave, at: [-11, -13], facing: 255}
  grave7:      {like: cross, at: [-16.5, 2.9], facing: 278}
  grave8:      {like: grave, at: [-13, 9.8], facing: 262}
  grave9:      {like: cross, at: [-6.2, 7.6]}
  grave10:     {like: grave, at: [-6, 10.5], facing: 284}
  grave11:     {like: grave, at: [-3.5, 9.5]}
  grave12:     {like: grave, at: [-20, -8.5], facing: 275}
  grave13:     {like: grave, at: [-5.5, -9.5], facing: 260}
  yard_bush:   {like: bush, at: [-20.6, -3.6], scale: 1.2}
  yard_leaves: {like: leaves, at: [-15, 0.03, 0.8]}
  yard_damp:   {like: damp, at: [-0.1, 5.2, -3], size: 3}
  ringers:
    type: detail
    model: obelisk
    at: [-17.6, 6]
    facing: west
    title: The ringers' monument
    reveals: bell_year
    text: '"To seven ringers, killed when Patience shook the tower, 1809. She has not rung since."'
  sexton:
    like: verger
    route:
      - {at: [-8.2, -13], wait: 4, look: north}
      - [-8.2, -2]
      - {at: [-9, 11], wait: 4, look: south}
      - [-8.6, 0]
  doorkeeper:
    like: sergeant
    route:
      - {at: [-2.2, 0.6], wait: 12, look: west}
      - [-9, 0]
      - {at: [-18, 0], wait: 7, look: west}
  porch_talk:  {type: zone, from: [-19, -16], to: [-4, 13]}

  # ---- The masons' yard: loud shingle, and the first thing that does not add up.
  masons_arch: {like: opening, between: [yard, masons_yard], at: [-9, 13.5], width: 2.4}
  masons_rain: {like: rain, at: [-8, 2, 21], range: 14}
  masons_bank: {type: prop, model: workbench, at: [-13.4, 20], facing: east}
  masons_lamp: {like: lantern, at: [-13.25, 0.92, 20.55]}
  passage_gas: {like: gas, at: [-0.2, 2.9, 23.6]}
  staging:     {like: scaffold, at: [-1, 16.5], facing: west}
  staging2:    {like: scaffold, at: [-1, 18.5], facing: west}
  masons_cart: {like: cart, at: [-6, 17.5], facing: 200}
  spoil:       {like: rubble, at: [-4.4, 15.2], scale: 1.5}
  spoil2:      {like: rubble, at: [-12, 25.8], scale: 1.8, facing: 70}
  cut_stone:   {type: block, from: [-8, 0, 21.5], to: [-5.4, 1.3, 22.7], material: ashlar}
  cut_stone2:  {type: block, from: [-7.6, 1.3, 21.7], to: [-6.4, 1.8, 22.5], material: limestone}
  baulks:      {like: timber, from: [-9.5, 0, 26.5], to: [-5, 0.7, 27.3]}
  masons_step: {type: prop, model: ladder, at: [-13.55, 16.5], facing: east}
  masons_rope: {like: rope, at: [-12.6, 18.2]}
  masons_fire: {like: coals, at: [-9.5, 18.6], brightness: 3, range: 7}
  masons_crate: {like: big_crate, at: [-2.6, 20.6], facing: 8}
  masons_beer: {like: barrel, at: [-13.2, 14.4]}
  masons_sacks: {like: sacks, at: [-3.4, 26.7]}
  masons_angel: {like: angel, at: [-4.6, 22.2], facing: 320}
  masons_ivy:  {like: ivy, at: [-3, 27.3]}
  masons_ivy2: {like: ivy, at: [-11, 27.3]}
  masons_saint: {like: sheeted, at: [-13, 23], facing: east}
  masons_stones: {like: pebbles, at: [-10.5, 24.6]}
  day_book:
    type: note
    model: ledger
    atop: masons_bank
    at: [-13.3, 19.7]
    title: The masons' day book
    reveals: no_mortar
    text: |-
      In: stone saws, 12. Oak props, 40. Lamp oil, 9 gallons. Beer.
      Out: old stone, 31 loads, by night, to the river.
      In: new stone, none. Lime, none. Sand, none.
      Thirty years in the trade and it is the first repair I have seen done by subtraction.

  # ---- The cloister: two guards go round it, and the garth is a short cut between them.
  passage_in:  {like: opening, between: [masons_yard, passage]}
  passage_out: {like: opening, between: [passage, south_walk]}
  walk_saved:  {like: checkpoint, from: [1.5, 24], to: [3.5, 27.5]}
  walk_corner: {type: arch, between: [south_walk, east_walk], width: 3, height: 3.6}
  north_range: {type: arcade, between: [north_walk, garth], sill: 0.9, ways: [3]}
  south_range: {type: arcade, between: [south_walk, garth], sill: 0.9, ways: [2]}
  west_range:  {type: arcade, between: [west_walk, garth], sill: 0.9, ways: [2]}
  east_range:  {type: arcade, between: [east_walk, garth], sill: 0.9}
  garth_rain:  {like: rain, at: [15.5, 2, 18.75], range: 14}
  well:        {type: prop, model: well, at: [15.8, 18.75], facing: east}
  well_lamp:   {like: street, at: [18.4, 18.6], brightness: 4, range: 8}
  garth_path:  {type: block, from: [12.9, 0, 13.7], to: [14.6, 0.02, 23.8], material: flagstones}
  garth_yew:   {like: yew, at: [20, 21.3], scale: 0.8}
  garth_bush:  {like: bush, at: [10.3, 15]}
  garth_bush2: {like: bush, at: [20.8, 15.2], facing: 40}
  garth_bush3: {like: bush, at: [10.2, 22.6], facing: 160}
  garth_cross: {like: cross, at: [11.6, 16.4], facing: south}
  north_light: {like: gas, at: [20.75, 2.4, 10.2]}
  west_light:  {like: sconce, at: [5.2, 2.1, 18.75]}
  south_light: {like: gas, at: [10.25, 2.4, 27.3]}
  east_light:  {like: sconce, at: [25.8, 2.1, 22.25]}
  walk_saint:  {like: saint, at: [5.7, 11.75], facing: east}
  walk_angel:  {like: angel, at: [25.3, 25.75], facing: west}
  walk_bench:  {like: bench, at: [13.75, 10.5], facing: south}
  walk_bench2: {like: bench, at: [17.25, 27], facing: north}
  walk_plaque: {like: plaque, at: [10.25, 1.8, 10.2]}
  walk_plaque2: {like: plaque, at: [5.2, 1.8, 15.25]}
  walk_bottle: {like: bottle, atop: walk_bench2}
  mess_door:   {like: oak_door, between: [south_walk, watch_room], at: [20.75, 27.5]}
  walk_press:  {like: press, at: [25.4, 15.25], facing: west}
  walk_leaves: {like: leaves, at: [13.75, 12.4]}
  walk_leaves2: {like: leaves, at: [7.4, 19], turn: 120}
  walk_moss:   {like: moss, at: [9.5, 24.8]}
  walk_damp:   {like: damp, at: [23.8, 2.4, 10.1], size: 2}
  cloisterer:
    like: verger
    route:
      - {at: [24.25, 11.75], wait: 3, look: west}
      - {at: [7, 11.75], wait: 2}
      - {at: [6.75, 25.75], wait: 3, look: east}
      - {at: [23.8, 25.75], wait: 2}

  # ---- The chandlery, where Marl is.
  marls_door:  {like: oak_door, between: [south_walk, chandlery], at: [13.75, 27.5], noise: 2}
  marl_window: {type: window, in: chandlery, at: [13.75, 32.5], sill: 1.3}
  marl_table:  {like: table, at: [12.2, 30.2], facing: east}
  marl_candle: {like: taper, atop: marl_table, brightness: 1.3, dousable: false}
  marl_stick:  {type: prop, model: candlestick, atop: marl_table, at: [12.1, 30.7]}
  marl_stick2: {type: prop, model: candlestick, atop: marl_table, at: [12.1, 29.7]}
  marl_rack:   {like: votives, at: [15.8, 31.9], brightness: 0.7, dousable: false}
  marl_shelf:  {like: shelves, at: [10.85, 29], facing: east}
  marl_shelf2: {like: shelves, at: [10.85, 31.3], facing: east}
  tallow:      {like: barrel, at: [16.3, 28.3]}
  wicks:       {like: sacks, at: [16.2, 29.7], facing: west}
  boys_shoes:  {type: prop, model: boots, at: [12.4, 32], scale: 0.7}
  marl_stove:  {type: prop, model: stove, at: [11.9, 28], facing: south}
  marl_stock:  {like: crate, at: [14.6, 31.9], scale: 1}
  marl_wax:    {like: wax, at: [13, 29.9], size: 1.1}
  marl_soot:   {type: decal, image: soot, at: [15.8, 2.2, 32.4], size: 1.4}
  marl:
    type: npc
    model: informant
    label: Marl
    at: [13.5, 30.8]
    talk:
      after:
        if: {all: [knows: plot, not: {flag: warned_marl}]}
        lines: ["You've a face like a wet wick. What did you find?"]
        choices:
          - {text: "Keep your boy at home on Sunday.", do: [set: warned_marl], goto: warned}
          - {text: "Nothing that concerns you."}
      first:
        if: {not: {completed: informant}}
        lines:
          - "Shut that. A draught costs me a pound of candles a night."
          - "So you're V.'s. I thought you'd be bigger."
        do: [complete: informant, checkpoint]
        goto: asking
      asking:
        lines: ["Ask, then. Quietly."]
        choices:
          - {text: "How do I reach the Dean's papers?", goto: ways}
          - {text: "Why does the organ play all night?", once: true, goto: organ}
          - {text: "The masons have bought no mortar.", if: {knows: no_mortar}, once: true,
             goto: masons}
          - {text: "Would the sergeant's purse buy a key?", if: {has: purse},
             do: [take: purse, give: stair_key], goto: bribed}
          - {text: "I found Mr Tace.", if: {knows: tace_dead}, once: true, goto: mourning}
          - {text: "That's all."}
      ways:
        lines: ["Through, over or under. None of them's nice."]
        choices:
          - {text: "Through.", goto: through}
          - {text: "Over.", goto: over}
          - {text: "Under.", goto: under}
      through:
        lines:
          - "The north walk has a door that's never locked. Then up the nave and into the choir."
          - "The vestry's on your right. The key to the iron door lives on the organ."
        do: [learn: nave_way]
        goto: asking
      over:
        lines:
          - "The night stair, off the west walk. Gallery, belfry, and down through his library."
          - "I've a key to the stair. It isn't free, and the sergeant next door owes me a month."
        do: [learn: gallery_way]
        goto: asking
      under:
        lines: ["The charnel house, in the churchyard. Mr Tace went that way. I sold him a candle."]
        do: [learn: crypt_way]
        goto: asking
      organ:
        lines:
          - "For the repose of somebody's soul, they say. It's done nothing for mine."
          - "My Wilf's in the choir. He says when it stops to be wound you can hear sawing."
        goto: asking
      masons:
        lines:
          - "You read, do you? Then here's something that isn't written down."
          - "The Dean's no head for figures. His box is set to the year the big bell last rang."
        do: [learn: box_rule]
        goto: asking
      bribed:
        lines: ["That's what he owes, and a bit for my feelings. Keep to the matting up there."]
        goto: asking
      mourning:
        lines:
          - "He used to wipe his feet. Even coming in here."
          - "Take these. They were my husband's, and he'd not have asked what for."
        do: [give: {item: lockpick, count: 4}]
        goto: asking
      warned:
        lines:
          - "He's to sing the solo. They picked him specially."
          - "No. He's got mumps. By morning all twenty-four will have mumps."

  # ---- The watch room: a pistol, a purse and the rounds.
  mess_fire:   {type: light, model: fireplace, at: [23.55, 30], facing: west, colour: "#ffa25c",
                brightness: 2.2, waver: 0.2}
  mess_table:  {like: table, at: [20.3, 30.8]}
  mess_chair:  {like: chair, at: [20, 31.7]}
  mess_chair2: {like: chair, at: [21.6, 30.6], facing: 100}
  mess_bed:    {type: prop, model: single_bed, at: [17.7, 31.3]}
  mess_boots:  {type: prop, model: boots, at: [22.9, 29.1], facing: east}
  mess_coats:  {type: prop, model: coat_stand, at: [23.3, 28.2]}
  mess_clock:  {type: prop, model: wall_clock, at: [23.8, 2, 30]}
  mess_pegs:   {type: prop, model: bare_hooks, at: [18.8, 1.7, 27.7]}
  mess_beer:   {like: barrel, at: [23.3, 31.9], scale: 1}
  mess_bed2:   {type: prop, model: single_bed, at: [18.9, 31.3]}
  mess_pane:   {type: window, in: watch_room, at: [21.5, 32.5], sill: 1.3}
  mess_tally:  {type: decal, image: tally, at: [18.4, 1.8, 32.4], size: 0.9}
  mess_bottle: {like: bottle, atop: mess_table, at: [20.8, 31]}
  mess_candle: {like: taper, atop: mess_table, at: [20.2, 31], brightness: 0.8, range: 4}
  purse:       {type: pickup, item: purse, atop: mess_table, at: [20.7, 30.6]}
  arms_chest:  {type: container, model: trunk, at: [17.5, 28.8], facing: east, lock: simple,
                holds: pistol}
  pistol:      {type: pickup, item: pistol, on_use: [give: bullet]}
  rounds:
    type: note
    atop: mess_table
    at: [19.95, 30.7]
    title: Standing orders
    reveals: nave_way
    text: |-
      1. A candle that has gone out was put out. Light it and look about you.
      2. The cloister door stays unlocked, as the vergers keep losing the key.
      3. The muniment key is NOT to be left on the organ. I am tired of saying it.
      4. No man is to lean on anything in the crypt.
      5. If you ever hear the big bell, run. Do not wait to be told. Sgt Brack.

  # ---- The nave: a quiet carpet in the light, and loud marble in the dark.
  north_arcade: {type: arcade, between: [nave, north_aisle]}
  south_arcade: {type: arcade, between: [nave, south_aisle]}
  north_lights: {type: window, in: nave, at: [15, -5], row: true, skip: [1], sill: 8.6, width: 2.4,
                 height: 5.6}
  south_lights: {type: window, in: nave, at: [15, 5], row: true, skip: [1], sill: 11, width: 2.4,
                 height: 3.4}
  aisle_lights: {type: window, in: north_aisle, at: [15, -10], row: true, sill: 2.6, width: 1.6,
                 height: 2.6}
  cloister_door: {like: oak_door, between: [north_walk, south_aisle], at: [17.4, 10]}
  nave_saved:  {like: checkpoint, from: [0, 0, -9], to: [3, 2, -3], once: true}
  aisle_saved: {like: checkpoint, from: [16, 0, 8.5], to: [19, 2, 9.8], once: true}
  nave_carpet: {like: carpet, from: [1, 0, -0.9], to: [42, 0.02, 0.9]}
  loft_post:   {type: column, at: [4.6, 0, -2.2], width: 0.6}
  loft_post2:  {type: column, at: [4.6, 0, 2.2], width: 0.6}
  corona:      {like: corona, at: [12, 7, 0]}
  corona2:     {like: corona, at: [23, 7, 0]}
  chain:       {type: block, from: [11.98, 7, -0.02], to: [12.02, 16, 0.02], material: iron}
  chain2:      {type: block, from: [22.98, 7, -0.02], to: [23.02, 16, 0.02], material: iron}
  font:        {type: prop, model: font, at: [7, 0, -3]}
  pew1:        {like: pew, at: [9.5, 0, -2.6]}
  pew2:        {like: pew, at: [9.5, 0, 2.6]}
  pew3:        {like: pew, at: [11.5, 0, -2.6]}
  pew4:        {like: pew, at: [11.5, 0, 2.6]}
  pew5:        {like: pew, at: [13.5, 0, -2.6]}
  pew6:        {like: pew, at: [13.5, 0, 2.6]}
  pew7:        {like: pew, at: [15.5, 0, -2.6]}
  pew8:        {like: pew, at: [15.5, 0, 2.6]}
  pew9:        {like: pew, at: [19.5, 0, -2.6]}
  pew10:       {like: pew, at: [19.5, 0, 2.6]}
  pew11:       {like: pew, at: [21.5, 0, -2.6]}
  pew12:       {like: pew, at: [21.5, 0, 2.6]}
  pew13:       {like: pew, at: [23.5, 0, -2.6]}
  pew14:       {like: pew, at: [23.5, 0, 2.6]}
  pulpit:      {type: prop, model: pulpit, at: [26.6, 0, -3.2], facing: west}
  lectern:     {type: prop, model: lectern, at: [26.8, 0, 2.2], facing: west}
  banner1:     {like: banner, at: [12.5, 7.2, -4.9]}
  banner2:     {like: banner, at: [17.5, 7.2, -4.9]}
  banner3:     {like: banner, at: [22.5, 7.2, -4.9]}
  booth:       {like: booth, at: [12.5, 0, -9.2], facing: south}
  booth2:      {like: booth, at: [22.5, 0, 9.2], facing: north}
  knight:      {like: tomb, at: [7.5, 0, -9.1], facing: south}
  bishop:      {like: tomb, at: [22.5, 0, -9.1], facing: south}
  lady:        {like: tomb, at: [12.5, 0, 9.1], facing: north}
  lady_altar:  {like: altar, at: [29.2, 0, -7.5]}
  lady_lights: {like: votives, at: [27.6, 0, -9.3], facing: south}
  aisle_angel: {like: angel, at: [0.8, 0, -7.5], facing: east}
  aisle_saint: {like: saint, at: [0.8, 0, 7.5], facing: east}
  poor_lights: {like: votives, at: [7.5, 0, 9.4], facing: north}
  aisle_stick: {type: throwable, model: candlestick, at: [17.5, 0, -9.4]}
  shoring:     {like: scaffold, at: [29.1, 0, 8.3], facing: west}
  aisle_spoil: {like: rubble, at: [27.6, 0, 9.1]}
  aisle_lamp:  {like: lantern, at: [29.3, 0, 6.4], brightness: 1.2, range: 4}
  aisle_crack: {like: crack, at: [29.9, 2.2, 6.4]}
  aisle_wax:   {like: wax, at: [7.5, 0, 8.8]}
  aisle_damp:  {like: damp, at: [2.5, 3, 9.9]}
  tell_tale:
    type: detail
    at: [29.8, 1.5, 6.4]
    title: A glass tell-tale
    reveals: tower_moves
    text: A slip of glass, cemented over a crack last week. The halves are an inch apart.
  ringers_tablet:
    type: detail
    model: memorial_plaque
    at: [17.5, 1.6, -9.8]
    title: The ringers' tablet
    reveals: bell_year
    text: '"They rang Patience for the last time in 1809, and the tower answered." Seven names.'
  beadle:
    like: watchman
    route:
      - {at: [6.5, 0, 0], wait: 4, look: west}
      - {at: [27, 0, 0], wait: 4, look: east}
  candle_snuffer:
    like: verger
    route:
      - {at: [26.5, 0, -7.3], wait: 5, look: east}
      - [17.5, 0, -7]
      - [17.5, 0, 7]
      - {at: [7.5, 0, 7.6], wait: 4, look: south}
      - [2.5, 0, 3]
      - [3, 0, -7]

  # ---- The choir: bright, but the organ drowns even a run.
  chancel_arch: {type: arch, between: [nave, choir], width: 9, height: 14}
  east_window: {type: window, in: choir, at: [45, 0], sill: 4.6, width: 6, height: 9.6}
  choir_lights: {type: window, in: choir, at: [37, -5], row: true, sill: 8.6, width: 2.4,
                 height: 5.6, glass: stained_glass_blue}
  screen:      {like: screen, at: [30, 0, -3]}
  screen2:     {like: screen, at: [30, 0, 3]}
  stall1:      {like: stall, at: [31.5, 0, -4.5], facing: south}
  stall2:      {like: stall, at: [33.66, 0, -4.5], facing: south}
  stall3:      {like: stall, at: [31.5, 0, 4.5], facing: north}
  stall4:      {like: stall, at: [33.66, 0, 4.5], facing: north}
  boys_pew:    {like: pew, at: [33.4, 0, 2.5], facing: north}
  boys_pew2:   {like: pew, at: [33.4, 0, -2.5], facing: south}
  organ:       {type: prop, model: organ, at: [37.6, 0, -4.15], facing: south}
  # The organ is heard through the whole church, but drowns footsteps only near itself.
  voluntary:   {type: sound, clip: organ, at: [37.6, 3, -3], range: 70, volume: 2, masks: 10,
                mask_range: 13}
  console:
    type: detail
    model: organ_console
    at: [37.6, 0, -2.6]
    facing: south
    title: The organ
    text: Nobody is playing. A pinned barrel turns behind the keys, with every stop pulled out.
  key_table:   {type: prop, model: side_table, at: [39, 0, -2.7]}
  iron_key:    {type: pickup, item: iron_key, atop: key_table, scale: 1.5}
  organ_light: {like: candles, at: [40, 0, -2.4]}
  sanctuary:   {type: block, from: [42, 0, -4.9], to: [44.9, 0.25, 4.9], material: marble_tiles}
  high_altar:  {like: altar, at: [44, 0.25, 0], scale: 1.3}
  altar_light: {like: candles, at: [42.8, 0.25, 2.3]}
  altar_angel: {like: angel, at: [44, 0.25, -3.4], facing: west}
  altar_angel2: {like: angel, at: [44, 0.25, 3.4], facing: west}
  choir_flag:  {like: banner, at: [42.5, 5, 4.9]}
  choir_flag2: {like: banner, at: [37.5, 6, 4.9]}
  hymns:       {type: prop, model: hymn_board, at: [39, 2.2, 4.85]}
  choir_crack: {like: crack, at: [32.5, 6, 4.9], size: 5}
  seating:
    like: printed
    at: [26.75, 1.45, 2.2]
    facing: west
    title: Order of seating for Sunday
    text: >-
      The Members of the Assembly will honour us by sitting together in the choir, on the tower
      side.

      The Chapter, in token of humility, will sit at the very back, by the door.

      The Dean regrets that he expects to have a cold.

      At the Magnificat, by special dispensation, the great bell will be rung.
  precentor:
    like: sergeant
    route:
      - {at: [31.5, 0, 0], wait: 6, look: west}
      - {at: [41, 0, 0], wait: 7, look: east}

  # ---- The vestry: a breathing space, with the hardest lock in the building.
  vestry_door: {like: oak_door, between: [choir, vestry], at: [37.5, 5]}
  vault_door:  {like: iron_door, between: [vestry, muniments], at: [40, 7.1], lock: master,
                key: iron_key}
  slype_arch:  {type: arch, between: [vestry, slype], width: 1.4, height: 2.6}
  slype_door:  {like: oak_door, between: [slype, north_walk], key: slype_key,
                stuck: "No keyway that a pick would fit. The Dean's own door."}
  tower_stage: {type: block, from: [29.9, 4, 5.1], to: [50.6, 6, 13.6], material: ashlar}
  vestry_saved: {like: checkpoint, from: [35, 0, 6], to: [39.5, 2, 9]}
  slype_saved: {like: checkpoint, from: [27.5, 0, 10], to: [29.5, 2, 13.5]}
  vestry_pane: {type: window, in: vestry, at: [33, 13.5], sill: 1.3, height: 1.9}
  vestry_pane2: {type: window, in: vestry, at: [36.5, 13.5], sill: 1.3, height: 1.9}
  vestry_rug:  {type: prop, model: rug, at: [34.5, 0, 9.3], facing: east, scale: 1.4}
  vestry_table: {type: prop, model: dining_table, at: [34.5, 0, 9.3]}
  vestry_light: {like: candles, at: [33, 0, 8.6], brightness: 2, range: 7}
  vault_light: {like: sconce, at: [39.8, 2, 8.7], brightness: 1.3, range: 5}
  chalice:     {type: throwable, model: chalice, atop: vestry_table, at: [33.8, 9.2]}
  censer:      {type: prop, model: censer, atop: vestry_table, at: [34.2, 9.55]}
  vestry_press: {like: press, at: [32, 0, 5.6], facing: south}
  copes:       {type: prop, model: vestment_rack, at: [34.3, 0, 5.5], facing: south}
  copes2:      {type: prop, model: vestment_rack, at: [30.5, 0, 8.3], facing: east}
  vestry_chest: {type: prop, model: dresser, at: [39.55, 0, 10.5], facing: west}
  vestry_picks: {like: picks, atop: vestry_chest}
  vestry_glass: {type: prop, model: mirror, at: [39.8, 1.9, 10.5]}
  vestry_clock: {type: prop, model: grandfather_clock, at: [34.75, 0, 13.15]}
  vestry_chair: {type: prop, model: armchair, at: [38.6, 0, 12.4], facing: 315}
  copes3:      {type: prop, model: vestment_rack, at: [36.9, 0, 10.9], facing: 250}
  boys_bench:  {like: bench, at: [33, 0, 12.9]}
  boys_pegs:   {type: prop, model: bare_hooks, at: [30.2, 1.5, 10]}
  boys_psalters: {type: prop, model: books, atop: boys_bench}
  vestry_flag: {like: banner, at: [35.9, 2.3, 5.2], scale: 0.8}
  vestry_bishop: {type: prop, model: painting_portrait, at: [39.8, 2, 12.2]}
  vestry_crack: {like: crack, at: [30.1, 2.6, 9.6], size: 2.2}
  boys_list:
    type: note
    atop: boys_bench
    at: [32.5, 12.9]
    title: For the choirboys
    text: |-
      Sunday. Clean collars. All twenty-four to attend, and no excuses will be taken.
      W. Marl has the solo, and is to stand further to the left, under the arch.
      Whoever has been rolling marbles down the vestry floor will stop. It did not use to slope.
  smiths_bill:
    type: note
    atop: vestry_table
    at: [35.1, 9.1]
    title: A locksmith's bill
    reveals: box_rule
    text: >-
      To opening the Dean's box, he having forgotten the number, 5s.

      To the same, 5s. To the same, on Christmas Day, 10s.

      To setting it to the year the great bell last rang, which is cut in stone all over the
      premises and may be looked up, no charge, and I beg he will not send again.

  # ---- The night stair and the gallery: the boards are loud, and the matting is in the light.
  stair_door:  {like: oak_door, between: [west_walk, night_stair], at: [5, 22.25], lock: standard,
                key: stair_key}
  night_steps: {type: stairs, from: [1.1, 0, 21], to: [1.1, 6.2, 12.5], width: 1.8}
  stair_pane:  {type: window, in: night_stair, at: [0, 17], row: true, sill: 7, height: 2.2}
  stair_light: {like: sconce, at: [4.8, 2.2, 18.75]}
  stair_saint: {like: saint, at: [3.6, 0, 13.5], facing: south}
  stair_crate: {like: crate, at: [4.2, 0, 16]}
  stair_flag:  {like: banner, at: [4.8, 5.2, 15.25]}
  head_light:  {like: sconce, at: [0.9, 8.3, 10.2], brightness: 1.5, range: 5}
  gallery_arch: {type: arch, between: [stair_head, gallery], at: [2.5, 10], width: 1.6, height: 2.8}
  gallery_saved: {like: checkpoint, from: [0, 6.2, 10.2], to: [5, 8, 12.4]}
  loft_arch:   {type: arch, between: [gallery, west_loft], width: 1.6, height: 2.8}
  triforium:   {type: arcade, between: [gallery, nave], bays: 12, skip: [1, 2], sill: 0.9,
                height: 3.4}
  gallery_panes: {type: window, in: gallery, at: [15, 10], row: true, skip: [1], sill: 1,
                  width: 1.6, height: 2.3}
  matting:     {like: carpet, from: [5, 6.2, 6.2], to: [29.5, 6.22, 7.4]}
  gallery_light: {like: candles, at: [12.5, 6.2, 5.75], brightness: 3, range: 6}
  gallery_light2: {like: candles, at: [27.5, 6.2, 5.75], brightness: 3, range: 6}
  stored1:     {like: big_crate, at: [6.4, 6.2, 8.9]}
  stored2:     {like: sheeted, at: [9.3, 6.2, 9.2], facing: 20}
  stored3:     {like: big_crate, at: [14.4, 6.2, 8.9]}
  stored4:     {like: angel, at: [18.9, 6.2, 9.2], facing: 340}
  stored5:     {like: sheeted, at: [23.7, 6.2, 9.2], facing: 330}
  stored6:     {like: crate, at: [26, 6.2, 9.2], facing: 10}
  gallery_press: {like: press, at: [21, 6.2, 9.3]}
  gallery_bottle: {like: bottle, atop: stored6}
  gallery_web: {like: web, at: [0.2, 8.6, 6]}
  loft_table:  {like: table, at: [3.6, 6.2, -2.6], facing: east}
  loft_candle: {like: taper, atop: loft_table, at: [3.7, -3.1]}
  loft_chair:  {like: chair, at: [2.7, 6.2, -2.7], facing: east}
  loft_picks:  {like: picks, at: [0.8, 6.2, -4]}
  lens:        {type: pickup, item: lens, atop: loft_table, at: [3.4, -2.1]}
  survey:
    type: note
    model: scroll
    atop: loft_table
    title: Mr Tace's sightings
    reveals: [tower_moves, crypt_way]
    text: >-
      From this loft I can lay a plumb line against the tower arch.

      3rd. Out of true by one inch, as it has been since my grandfather.

      10th. Two inches. 17th. Five.

      Towers do not hurry. I have written to the Dean, who thanks me, and to the Assembly. Tonight I
      shall go down by the charnel house and look at the footings myself.
  galleryman:
    like: watchman
    route:
      - {at: [28, 6.2, 7], wait: 5, look: north}
      - {at: [8, 6.2, 6.8], wait: 5, look: north}

  # ---- The belfry.
  belfry_arch: {type: arch, between: [gallery, belfry], at: [30, 7.5], width: 1.6, height: 2.8}
  belfry_saved: {like: checkpoint, from: [30.2, 6.2, 9.5], to: [38, 8, 13.3], once: true}
  louvre:      {type: window, in: belfry, at: [34.25, 13.5], sill: 1.2, width: 2.6, height: 4}
  belfry_box:  {like: crate, at: [37.4, 6.2, 6]}
  belfry_lamp: {like: lantern, atop: belfry_box, brightness: 3, range: 8}
  belfry_light: {like: sconce, at: [30.2, 8.4, 9.4], brightness: 3}
  library_key: {type: pickup, item: library_key, at: [31.2, 6.2, 12.4], scale: 1.5}
  new_rope:
    type: detail
    model: rope_coil
    at: [32, 6.2, 11.9]
    title: A new bell rope
    reveals: bell_year
    text: The old rope's tag says "Last rung 1809". The new one is long enough to reach the street.
  belfry_ladder: {type: prop, model: ladder, at: [30.5, 6.2, 10.5], facing: east}
  belfry_sacks: {like: sacks, at: [37.4, 6.2, 12.5], facing: 300}
  belfry_web:  {like: web, at: [38.3, 8.8, 12.4]}
  belfry_crack: {like: crack, at: [35, 8.4, 5.1], size: 4}
  bell_beam:   {like: timber, from: [30.1, 10.2, 7.6], to: [38.4, 10.6, 8]}
  bell_beam2:  {like: timber, from: [30.1, 10.2, 10.5], to: [38.4, 10.6, 10.9]}
  patience:
    type: prop
    model: bell
    at: [34.25, 6.2, 9.25]
    facing: west
    scale: 1.6
    label: Patience
    prompt: Ring
    needs: {knows: plot}
    refusal: Four tons, and her bearings have just been greased. I came here to be quiet.

  # ---- The Dean's library.
  library_door: {like: oak_door, between: [belfry, library], at: [38.5, 10.8], lock: advanced,
                 key: library_key}
  deans_door:  {like: oak_door, between: [library, deans_step], at: [49.25, 13.5]}
  deans_steps: {type: stairs, from: [40.5, 0, 15.7], to: [48, 6.2, 15.7], width: 1.4}
  deans_saved: {like: checkpoint, from: [38.6, 0, 13.6], to: [41, 2, 16.4]}
  deans_light: {like: sconce, at: [45, 6.4, 13.7]}
  deans_panes: {type: window, in: deans_stair, at: [44, 16.5], row: true, sill: 6.8, height: 2}
  library_pane: {type: window, in: library, at: [50.5, 9.25], sill: 1, width: 2, height: 2.4}
  library_fire: {type: light, model: fireplace, at: [44.5, 6.2, 5.45], facing: south,
                 colour: "#ffa25c", brightness: 3.5, range: 7, waver: 0.2}
  founder:     {type: prop, model: painting_portrait, at: [44.5, 8.3, 5.2], scale: 1.3}
  library_rug: {type: prop, model: rug, at: [45, 6.2, 8.3], facing: east, scale: 1.5}
  deans_chair: {type: prop, model: armchair, at: [42.8, 6.2, 6.8], facing: 60}
  books1:      {like: bookcase, at: [40, 6.2, 5.4], facing: south}
  books2:      {like: bookcase, at: [41.5, 6.2, 5.4], facing: south}
  books3:      {like: bookcase, at: [47.5, 6.2, 5.4], facing: south}
  books4:      {like: bookcase, at: [49, 6.2, 5.4], facing: south}
  books5:      {like: bookcase, at: [42, 6.2, 10.6], facing: north}
  books6:      {like: bookcase, at: [43.5, 6.2, 10.6], facing: north}
  books7:      {like: bookcase, at: [45, 6.2, 10.6], facing: north}
  books8:      {like: bookcase, at: [42, 6.2, 11.15], facing: south}
  books9:      {like: bookcase, at: [43.5, 6.2, 11.15], facing: south}
  books10:     {like: bookcase, at: [45, 6.2, 11.15], facing: south}
  deans_desk:  {type: prop, model: desk, at: [48.4, 6.2, 9.25], facing: east}
  desk_chair:  {like: chair, at: [49.4, 6.2, 9], facing: west}
  desk_light:  {like: taper, atop: deans_desk, at: [48.4, 8.75], brightness: 2}
  deans_bags:  {type: prop, model: suitcase, at: [46.8, 6.2, 13.1]}
  deans_shot:  {type: pickup, item: bullet, atop: deans_desk, at: [48.55, 9.1]}
  burnt_draft:
    type: detail
    at: [44.5, 6.5, 5.9]
    title: A burnt draft
    needs: {has: lens}
    refusal: Burnt paper. The ink still shines, but I would need a lens.
    text: A funeral sermon for ninety, with a gap left for weeping. It is dated next Tuesday.
  deans_diary:
    type: note
    model: diary
    atop: deans_desk
    at: [48.3, 9.6]
    title: The Dean's diary
    reveals: box_rule
    text: >-
      Tuesday. Tace again. He has been so very thorough. Spoke to Brack.

      Wednesday. Tace not at breakfast.

      Thursday. Forgot the box again. The smith has set it to the year Patience last rang, which I
      am hardly likely to forget now.

      Friday. Heard the boys rehearse. Really they have never sung better. Slept well.
  secretary:
    like: verger
    route:
      - {at: [40.5, 6.2, 7.5], wait: 6, look: north}
      - {at: [47.3, 6.2, 6.8], wait: 6, look: north}

  # ---- The charnel house and the catacombs: quiet earth, and nowhere to step aside but the tombs.
  charnel_gate: {like: gate, between: [yard, charnel], at: [-8.25, -16], lock: standard}
  charnel_gas: {like: gas, at: [-9.9, 2.8, -15.8], brightness: 3}
  charnel_saved: {like: checkpoint, from: [-13, 0, -23], to: [-10.5, 2, -18]}
  charnel_pane: {type: window, in: charnel, at: [-13.5, -19.5], sill: 1.8, width: 1.6, height: 2.6}
  bier:        {like: stone_box, at: [-5.4, 0, -18.6], facing: west}
  bier_light:  {like: candles, at: [-4, 0, -17], brightness: 2}
  charnel_angel: {like: angel, at: [-3.7, 0, -19], facing: west}
  charnel_box: {like: coffin, at: [-12, 0, -16.8]}
  charnel_niche: {like: niche, at: [-3.4, 0, -21.3], facing: west}
  charnel_bones: {like: bones, at: [-6.6, 0, -16.9]}
  charnel_skull: {like: skull, atop: bier, at: [-5.4, -18.1]}
  charnel_urn: {like: urn, at: [-10, 0, -20.4]}
  bone_steps:  {type: stairs, from: [-11.8, 0, -22], to: [-5.5, -4.5, -22], width: 1.6}
  bone_arch:   {like: opening, between: [bone_hole, bone_walk], height: 2.6}
  pauper_arch: {like: opening, between: [bone_walk, paupers], height: 2.6}
  bend_arch:   {like: opening, between: [bone_walk, long_walk], height: 2.6}
  canons_arch: {like: opening, between: [long_walk, canons], height: 2.6}
  ossuary_arch: {like: opening, between: [long_walk, ossuary], height: 2.6}
  barrow_arch: {like: opening, between: [ossuary, barrow_run], height: 2.6}
  works_arch:  {like: opening, between: [barrow_run, footings], height: 2.6}
  crypt_arch:  {like: opening, between: [footings, crypt_walk], at: [39.7, -2], height: 2.6}
  crypt_tone:  {type: sound, clip: crypt_tone, at: [10.5, -3, -12], range: 28}
  hole_bones:  {like: bones, at: [-4.2, -4.5, -19.7]}
  bone_light:  {like: sconce, at: [-1.2, -2.6, -20.2], brightness: 1.8}
  bend_light:  {like: sconce, at: [11.8, -2.6, -21.5]}
  long_light:  {like: sconce, at: [9.2, -2.6, -8]}
  niche1:      {like: niche, at: [-1.5, -4.5, -22.67], facing: south}
  niche2:      {like: niche, at: [1.5, -4.5, -22.67], facing: south}
  niche3:      {like: niche, at: [4.5, -4.5, -22.67], facing: south}
  niche4:      {like: niche, at: [7.5, -4.5, -22.67], facing: south}
  niche5:      {like: niche, at: [10.5, -4.5, -22.67], facing: south}
  niche6:      {like: niche, at: [9.33, -4.5, -15.5], facing: east}
  niche7:      {like: niche, at: [9.33, -4.5, -12.5], facing: east}
  niche8:      {like: niche, at: [11.67, -4.5, -7.5], facing: west}
  pauper_bones: {like: bones, at: [5.1, -4.5, -17.8]}
  pauper_skull: {like: skull, at: [3.6, -4.5, -17.6]}
  pauper_web:  {like: web, at: [4.5, -2.6, -17.2]}
  tace_arrow:  {like: arrow, at: [9, -3.2, -22.9]}
  tace_arrow2: {like: arrow, at: [11.9, -3.2, -15.6]}
  walk_bones:  {like: bones, at: [7.6, -4.5, -20.6], scale: 0.8}
  walk_web:    {like: web, at: [2, -2.6, -20.2]}
  canons_saved: {like: checkpoint, from: [14, -4.5, -15], to: [17, -2.5, -10], once: true}
  canons_urn:  {like: urn, at: [13, -4.5, -10.6]}
  canons_niche: {like: niche, at: [14.3, -4.5, -14.67], facing: south}
  canon_orme:  {like: bones, at: [16.2, -4.5, -11.9], scale: 0.7}
  canons_web:  {like: web, at: [16.8, -2.7, -13.6]}
  canons_cross: {type: decal, image: chalk_cross, at: [16.9, -3.1, -12.6], size: 0.7}
  canons_tomb: {like: stone_box, at: [15.3, -4.5, -10.8]}
  canons_light: {like: taper, atop: canons_tomb, brightness: 1.5}
  tace_picks:  {like: picks, at: [15.4, -4.5, -13.4]}
  tace:
    type: detail
    model: coffin
    at: [16.3, -4.5, -13.2]
    facing: west
    title: A coffin with new nails
    reveals: tace_dead
    on_use: [complete: surveyor]
    text: The plate says Canon Orme, 1740. Canon Orme did not wear elastic-sided boots. Mr Tace.
  pocket_book:
    type: note
    model: diary
    atop: canons_tomb
    at: [14.6, -10.9]
    title: Mr Tace's pocket book
    reveals: [box_rule, tower_moves]
    text: >-
      They have sawn the great pier through and stood the tower on forty sticks. It will bear its
      own weight, just. It will not bear being shaken.

      No mason did this without an order in writing, and the Dean keeps everything. His box is set
      to the year Patience last rang. He told me so himself, so that I could remind him.

      There is a lantern coming. I shall simply explain.
  bone_keeper:
    like: verger
    route:
      - {at: [-1, -4.5, -21.3], wait: 4, look: west}
      - [10.4, -4.5, -21.2]
      - {at: [10.4, -4.5, -3], wait: 5, look: south}
      - [10.4, -4.5, -21.2]

  # ---- The ossuary.
  bone_fire:   {like: coals, at: [13.75, -4.5, 0.25], brightness: 4}
  niche9:      {like: niche, at: [5.4, -4.5, -3.25], facing: east}
  niche10:     {like: niche, at: [5.4, -4.5, 3.75], facing: east}
  niche11:     {like: niche, at: [13.75, -4.5, -4.6], facing: south}
  niche12:     {like: niche, at: [17.25, -4.5, -4.6], facing: south}
  niche13:     {like: niche, at: [18.6, -4.5, 0.25], facing: west}
  niche14:     {like: niche, at: [10.25, -4.5, 5.1], facing: north}
  niche15:     {like: niche, at: [13.75, -4.5, 5.1], facing: north}
  aldith:      {like: tomb, at: [10.25, -4.5, 0.25]}
  aldith_angel: {like: angel, at: [5.8, -4.5, 0.25], facing: east}
  bones1:      {like: bones, at: [17.9, -4.5, -3.2]}
  bones2:      {like: bones, at: [6.8, -4.5, 4.6], facing: 90}
  loose_skull: {like: skull, at: [7, -4.5, -4.3]}
  ringers_bones:
    type: detail
    model: memorial_plaque
    at: [6.75, -2.9, -4.8]
    title: A common grave
    reveals: bell_year
    text: '"The last ringers of Patience, 1809, so far as they could be told apart."'
  bone_watch:
    like: watchman
    route:
      - {at: [15, -4.5, 0.3], wait: 7, look: west}
      - {at: [17.2, -4.5, -3], wait: 6, look: north}

  # ---- The footings: what the organ is for.
  barrow_saved: {like: checkpoint, from: [22, -4.5, 2.3], to: [25, -2.5, 5.2]}
  barrow_spoil: {like: rubble, at: [23.5, -4.5, 4.6]}
  barrow_sacks: {like: sacks, at: [26.5, -4.5, 4.6]}
  pier_foot:   {type: block, from: [33.6, -4.5, 4.1], to: [36.4, -3.9, 6.9], material: ashlar}
  pier_head:   {type: block, from: [33.6, -2.4, 4.1], to: [36.4, -0.5, 6.9], material: ashlar}
  prop1:       {like: timber, from: [33.7, -3.9, 4.2], to: [33.92, -2.4, 4.42]}
  prop2:       {like: timber, from: [34.9, -3.9, 4.2], to: [35.12, -2.4, 4.42]}
  prop3:       {like: timber, from: [36.08, -3.9, 4.2], to: [36.3, -2.4, 4.42]}
  prop4:       {like: timber, from: [33.7, -3.9, 5.4], to: [33.92, -2.4, 5.62]}
  prop5:       {like: timber, from: [36.08, -3.9, 5.4], to: [36.3, -2.4, 5.62]}
  prop6:       {like: timber, from: [33.7, -3.9, 6.58], to: [33.92, -2.4, 6.8]}
  prop7:       {like: timber, from: [34.9, -3.9, 6.58], to: [35.12, -2.4, 6.8]}
  prop8:       {like: timber, from: [36.08, -3.9, 6.58], to: [36.3, -2.4, 6.8]}
  needle:      {like: timber, from: [32.9, -2.4, 4.6], to: [37.1, -2.15, 4.9]}
  needle2:     {like: timber, from: [32.9, -2.4, 6.1], to: [37.1, -2.15, 6.4]}
  pier_dust:   {like: rubble, at: [34.6, -4.5, 3.3], facing: 30}
  pier_lamp:   {like: lantern, at: [35, -3.9, 5.5], brightness: 5, range: 9}
  works_fire:  {like: coals, at: [38, -4.5, 0.6], brightness: 4}
  works_stage: {like: scaffold, at: [35, -4.5, 12.1]}
  works_cart:  {like: cart, at: [30, -4.5, 9], facing: 160}
  works_spoil: {like: rubble, at: [33, -4.5, 9.3], scale: 1.5}
  works_spoil2: {like: rubble, at: [29.4, -4.5, -0.7], scale: 1.4, facing: 50}
  works_crate: {like: big_crate, at: [31, -4.5, 1]}
  works_beer:  {like: barrel, at: [41.2, -4.5, 11.8]}
  works_bench: {type: prop, model: workbench, at: [41.4, -4.5, 10], facing: west}
  crypt_key:   {type: pickup, item: crypt_key, atop: works_bench, at: [41.25, 10], scale: 1.5}
  works_bottle: {like: bottle, at: [29, -4.5, 6]}
  works_tally: {type: decal, image: tally, at: [41.9, -2.8, 7.4], size: 1.2}
  pier_crack:  {like: crack, at: [33.59, -1.6, 5.5], facing: west, size: 1.7}
  works_timber: {like: timber, from: [28.3, -4.5, 11.6], to: [32, -3.9, 12.6]}
  sawn_pier:
    type: detail
    at: [33.6, -3.2, 4.9]
    range: 4
    title: The tower's great pier
    reveals: tower_moves
    text: A yard and a half of it is simply gone. The props tick as they take the weight.
  foreman:
    like: sergeant
    route:
      - {at: [39.7, -4.5, 1], wait: 6, look: west}
      - {at: [39.5, -4.5, 9.5], wait: 4}
      - {at: [31.5, -4.5, 6], wait: 4, look: east}
      - {at: [35, -4.5, 10], wait: 3}
      - [39.5, -4.5, 6]
  stair_arch:  {type: arch, between: [crypt_walk, crypt_stair], at: [47, -3.9], width: 1.6}
  crypt_steps: {type: stairs, from: [49.5, -4.5, -3], to: [49.5, 0, 2.5], width: 1.6}
  crypt_light: {like: sconce, at: [50.3, -2.4, -4]}
  crypt_niche: {like: niche, at: [42.5, -4.5, -4.67], facing: south}
  crypt_light2: {like: sconce, at: [47.2, 2, 3.8], brightness: 1.3, range: 5}
  crypt_saved: {like: checkpoint, from: [47, 0, 2.6], to: [50.5, 2, 4.8]}
  crypt_door:  {like: iron_door, between: [crypt_head, muniments], at: [48.75, 5], lock: expert,
                key: crypt_key}

  # ---- The muniment room, where the three ways meet.
  privy_door:  {like: oak_door, between: [deans_stair, muniments], at: [41.75, 13.5], noise: 2}
  deed_table:  {like: table, at: [49.7, 0, 11.4], facing: west}
  deed_light:  {like: candles, at: [49.7, 0, 9.9], brightness: 3}
  clerk_table: {like: table, at: [45.25, 0, 5.7], facing: south}
  clerk_light: {like: taper, atop: clerk_table, at: [44.8, 5.6], brightness: 2}
  clerk_wheel: {type: prop, model: cipher_wheel, atop: clerk_table, at: [45.8, 5.8]}
  deeds1:      {like: bookcase, at: [45.25, 0, 9.55], facing: south}
  deeds2:      {like: bookcase, at: [45.25, 0, 9], facing: north}
  deeds3:      {like: bookcase, at: [45.25, 0, 13.1], facing: north}
  deeds4:      {like: bookcase, at: [50.1, 0, 7.3], facing: west}
  deed_chest:  {type: prop, model: trunk, at: [48.7, 0, 13]}
  relics:      {type: prop, model: reliquary, atop: deed_chest}
  deed_press:  {like: press, at: [40.6, 0, 11], facing: east}
  accounts:
    type: note
    model: ledger
    atop: clerk_table
    title: The Chapter's accounts
    text: |-
      Tower Fund, subscribed by the public over nineteen years: 61,000.
      Spent on the tower: 340.
      Remaining: see Dean.
      Insured last month, against collapse, lightning and acts of God: 200,000.
  deans_box:   {type: container, model: strongbox, atop: deed_table, label: The Dean's box,
                code: "1809", clues: [box_rule, bell_year], holds: deans_order, noise: 2}
  deans_order:
    type: note
    model: scroll
    title: To the master mason, in confidence
    reveals: plot
    text: >-
      You will finish on Saturday and take your men abroad. The organ will cover the saws till then.

      On Sunday the Assembly will be seated under the tower. At the Magnificat, Patience will be
      rung from the street. You assure me that three strokes will do. There will be no vote on
      Monday.

      You ask whether the choirboys might be kept away. I have prayed about it. Their absence would
      be remarked.

      Aubrey Mallory, Dean.
  custodian:
    like: watchman
    route:
      - {at: [48.2, 0, 11.3], wait: 5, look: east}
      - [48.4, 0, 7.4]
      - {at: [45.25, 0, 6.9], wait: 9, look: north}
      - {at: [42.2, 0, 7.6], wait: 3, look: west}
      - [42.4, 0, 11.3]
  the_close:   {type: zone, from: [-40, -5, -23], to: [39.5, 12, 33], clues: 7}

story:
  mission:
    - name: arrive
      when: start
      do:
        - assign: secret
        - say: "One in the morning, and somebody is playing the organ."
    - name: learn
      when: {knows: plot}
      do:
        - complete: secret
        - give: slype_key
        - if: {not: {has: iron_key}}
          then: [give: iron_key]
        - assign: leave
        - assign: bell
        - checkpoint
        - say: "Twenty-four boys. I'll have the letter, and his keys."
    - name: leave
      when: {inside: way_home}
      do:
        - complete: leave
        - if: {flag: warned_marl}
          then: [say: "Marl's window is dark. There are twenty-four doors to knock at."]
        - fade: black
        - if: spotted
          then: [end: seen]
          else: [end: unseen]

  the_bell:
    - when: {used: patience}
      do:
        - complete: bell
        - controls: locked
        - sound: {clip: church_bell, volume: 2}
        - say: {speaker: Sergeant Brack, text: "The bell! Out! Everybody out!"}
        - sound: {clip: church_bell, volume: 2}
        - fade: {to: black, for: 2}
        - sound: {clip: thunder, volume: 2}
        - end: patience

  # The score gives way to the organ.
  organ_or_score:
    - name: outside
      when: {any: [inside: nave, inside: choir, inside: gallery]}
      do: [music: silence]
    - when: {any: [inside: garth, inside: yard, inside: muniments, inside: library]}
      do: [music: ambient, goto: outside]

  overheard_in_the_yard:
    - when: {all: [inside: porch_talk, not: spotted]}
      do:
        - say: {speaker: Sergeant, text: "Charnel gate locked, Mr Pym?"}
        - say: {speaker: Verger, text: "Locked, Sergeant. Must I go down again? It groans so."}
        - if: {inside: yard}
          then:
            - say: {speaker: Sergeant, text: "It's only a short cut to the altar. Sing a hymn."}
            - learn: crypt_way

  overheard_in_the_nave:
    - when: {all: [any: [inside: north_aisle, inside: south_aisle], not: spotted]}
      delay: 3
      do:
        - say: {speaker: Watchman, text: "Same tune. Thirty nights. I hum it at my wife."}
        - say: {speaker: Verger, text: "There was plaster in the font again. Are you on, Sunday?"}
        - say: {speaker: Watchman, text: "Nobody's on Sunday. Whole watch has the day off. Paid."}

  loud_boards:
    - when: {visited: gallery}
      do: [say: "Old boards. Every one of them has something to say."]

  loud_organ:
    - when: {visited: choir}
      do: [say: "I could drop a tray of spoons in here."]
