# Vespers. The organ of Saint Aldith's has played every night for a month, and a spy is sent to
# learn why.
format: 1
title: Vespers
tagline: The organ has played all night for a month. Find out why.
texts: {lettering: {headings: "#ffd98c", spacing: 0.16}}
start: cathedral
player: {view: third_person, boom: 3, shoulder: 0.5}

flags:
  warned_marl: false

objectives:
  secret:
    title: Learn what the Dean is hiding
    text: His papers are in the muniment room, beyond the vestry, at the far end of the church.
  informant:
    title: Speak to Marl, if you can
    text: >-
      The chandler works late, off the south walk of the cloister. The way there is through the
      masons' yard, to the right of the west front.
  surveyor:
    title: Find Mr Tace, if he is to be found
    text: The cathedral's surveyor wrote to ask for an interview, and did not come to it.
  leave:
    title: Get back to the lane
    text: The Dean's keys open the way to the vestry, and a short cut from there to the cloister.
  bell:
    title: Or ring Patience tonight
    text: She hangs at the east end of the gallery. Tonight there is nobody in the stalls.

clues:
  box_rule:
    title: The Dean's box
    text: Its four wheels are set to the year in which the great bell, Patience, was last rung.
  bell_year:
    title: The year of the bell
    text: Patience was last rung in 1809. The tower shook, and seven ringers died.
  no_mortar:
    title: Repairs without mortar
    text: The masons have bought saws and timber. Stone leaves by the cartload, and none arrives.
  nave_way:
    title: Through the nave
    text: >-
      The cloister's north door is never locked. The vestry opens off the choir, and the key to the
      iron door beyond it is left on the organ. Marble is loud, but not near the pipes.
  gallery_way:
    title: Over the gallery
    text: >-
      The night stair climbs from the cloister's west walk. The gallery leads to the belfry and the
      Dean's library, and his own stair goes down from there. The boards creak.
  crypt_way:
    title: Under the floor
    text: >-
      Steps go down from the charnel house, on the north side of the churchyard. The catacombs run
      the length of the church and come up behind the altar. They are narrow.
  tower_moves:
    title: The tower is moving
    text: The cracks on the tower side of the church are new, and they are growing.
  tace_dead:
    title: Mr Tace
    text: He is in the catacombs, in another man's coffin.
  plot:
    title: Sunday, at Vespers
    text: >-
      The tower has been sawn through at the foot. When Patience is rung it will fall on the choir,
      the whole Assembly, and twenty-four boys.

items:
  lockpick:
    {name: Lockpick, model: lockpicks, start: 5, text: "Ease off when it binds, or it will snap."}
  pebble:
    {name: Pebble, model: pebble, start: 2, max: 6, throw: {},
     text: "A man will walk a long way to look at a noise."}
  pistol:
    {name: Pistol, model: pistol, gun: {ammo: bullet}, text: "It stops one man and fetches ten."}
  bullet: {name: Bullet, model: bullets}
  purse:
    {name: Sergeant's purse, model: coin_purse, text: "A month's pay, and as much again."}
  lens: {name: Surveyor's lens, model: lens, text: "The handle is marked E. T."}
  stair_key: {name: Night stair key, model: key, text: "Greasy with tallow."}
  library_key: {name: Library key, model: key, text: "On a loop of purple ribbon."}
  crypt_key: {name: Crypt key, model: key, text: "White with stone dust."}
  iron_key: {name: Muniment key, model: key, text: "For the iron door in the vestry."}
  slype_key: {name: Dean's key, model: key, text: "For the door from the vestry to the cloister."}

endings:
  unseen:
    title: Nobody Came
    text: >-
      The watch reported a quiet night. On Sunday the Assembly stayed at home, and so did the boys.
      The Dean, who had a cold, was found at his window with his watch in his hand, waiting for the
      bell. They read him his own letter.
  seen:
    title: Somebody Came
    text: >-
      By dawn the Dean knew that he had been robbed, and by noon he was at sea. Vespers was put off
      for repairs. Ninety members and twenty-four boys will die of other things, and somewhere warm
      a new cathedral has found a most energetic Dean.
  patience:
    title: Patience
    text: >-
      At the first stroke every man in the place ran for the street. They had all seen the props.
      The tower stood for eleven minutes more, then knelt into the empty choir and took the proof
      with it. It is called an act of God. You have been called worse.

materials:
  old_boards: {texture: floorboards, tint: "#b0a498", footsteps: step_wood, loudness: 1.6}
  lamplit:    {texture: leaded_glass, size: 1, tint: "#ffb45c", glow: 1.2}
  limewash:   {texture: plaster, tint: "#a89c88"}
  damp_stone: {texture: rubble_stone, size: 3, tint: "#a09c98", acoustic: stone}
  green_baize: {texture: wallpaper, tint: "#7d9a80"}

styles:
  terrace:    {outside: brick, trim: dark_wood, coping: limestone, roof: slate, glass: lamplit}
  quarters:   {walls: limewash, floor: flagstones, ceiling: floorboards, wainscot: dark_wood,
               panels: true, beams: dark_wood, trim: limestone, arches: pointed,
               glass: leaded_glass, outside: ashlar, coping: limestone, roof: slate}
  study:      {walls: green_baize, floor: parquet, ceiling: floorboards, wainscot: dark_wood,
               panels: true, beams: dark_wood, trim: limestone, arches: pointed,
               glass: leaded_glass, outside: ashlar, coping: limestone, roof: slate}

templates:
  # Rooms
  outdoors:   {style: churchyard, ceiling: none, height: 4}
  walk:       {style: cloister, height: 4.2}
  tunnel:     {style: catacomb, elevation: -4.5, height: 3.3,
               walls: damp_stone, ceiling: damp_stone}
  # Ways
  oak_door:   {type: door, model: door_gothic, width: 1.2, height: 2.3, noise: 4}
  iron_door:  {type: door, model: door_vault, material: iron, width: 1.2, height: 2.2, noise: 4}
  gate:       {type: door, model: door_gate, width: 1.2, height: 2.3, material: curtain,
               open_sound: gate_open, close_sound: gate_close}
  opening:    {type: arch, width: 2, height: 3}
  # Lights. Candles can be put out; gas and coals cannot.
  gas:        {type: light, model: gas_lamp, colour: "#ffd9a0", brightness: 4, range: 10}
  street:     {like: gas, model: street_lamp, brightness: 6}
  coals:      {type: light, model: brazier, colour: "#ffa25c", brightness: 5, range: 9, waver: 0.2}
  flame:      {type: light, colour: "#ffc080", waver: 0.1, dousable: true}
  sconce:     {like: flame, model: sconce, brightness: 2.5, range: 7}
  candles:    {like: flame, model: candelabrum, brightness: 3.5, range: 9}
  votives:    {like: flame, model: votive_rack, brightness: 2.5, range: 7, colour: "#ffa868"}
  taper:      {like: flame, model: candle, brightness: 1.2, range: 5}
  lantern:    {like: flame, model: lantern, brightness: 2, range: 6}
  corona:     {like: flame, model: chandelier, brightness: 8, range: 11, dousable: false}
  # Out of doors, rain drowns a careful step.
  rain:       {type: sound, clip: rain_heavy, range: 20, masks: 4,
               masks_in: [lane, yard, masons_yard, garth]}
  # Guards
  watchman:   {type: guard, profile: watchman}
  verger:     {type: guard, profile: verger}
  sergeant:   {type: guard, profile: sergeant}
  # Things to use
  booth:      {type: hideout, model: confessional}
  press:      {type: hideout, model: vestment_press}
  bottle:     {type: throwable, model: bottle}
  skull:      {type: throwable, model: skull}
  pebbles:    {type: pickup, item: pebble, count: 3, scale: 2}
  picks:      {type: pickup, item: lockpick, count: 3}
  printed:    {type: note, handwritten: false}
  checkpoint: {type: zone, on_enter: [checkpoint]}
  # The churchyard
  grave:      {type: prop, model: gravestone, facing: west}
  cross:      {type: prop, model: grave_cross, facing: west}
  yew:        {type: prop, model: yew}
  bush:       {type: prop, model: bush}
  ivy:        {type: prop, model: ivy}
  gargoyle:   {type: prop, model: gargoyle}
  spire:      {type: prop, model: spire, solid: false}
  course:     {type: block, material: limestone}
  # The church
  pew:        {type: prop, model: pew, facing: east}
  stall:      {type: prop, model: choir_stall}
  screen:     {type: prop, model: rood_screen, facing: west}
  altar:      {type: prop, model: altar, facing: west}
  tomb:       {type: prop, model: tomb}
  angel:      {type: prop, model: statue_angel}
  saint:      {type: prop, model: statue_saint}
  banner:     {type: prop, model: banner}
  plaque:     {type: prop, model: memorial_plaque}
  carpet:     {type: block, material: red_carpet}
  # The dead
  niche:      {type: prop, model: ossuary_niche}
  bones:      {type: prop, model: bone_pile}
  coffin:     {type: prop, model: coffin}
  stone_box:  {type: prop, model: sarcophagus}
  urn:        {type: prop, model: urn}
  web:        {type: prop, model: cobweb}
  # Wear
  damp:       {type: decal, image: water_streak, size: 2.5}
  crack:      {type: decal, image: crack_long, size: 3}
  moss:       {type: decal, image: moss, size: 1.8}
  leaves:     {type: decal, image: leaves, size: 1.8}
  wax:        {type: decal, image: wax, size: 0.7}
  arrow:      {type: decal, image: chalk_arrow, size: 0.6}
  # The living
  scaffold:   {type: prop, model: scaffold}
  timber:     {type: block, material: wood}
  rubble:     {type: prop, model: rubble}
  crate:      {type: prop, model: crate, scale: 1.3}
  big_crate:  {like: crate, scale: 2}
  barrel:     {type: prop, model: barrel, scale: 1.3}
  sacks:      {type: prop, model: sacks}
  cart:       {type: prop, model: handcart}
  rope:       {type: prop, model: rope_coil}
  table:      {type: prop, model: table}
  chair:      {type: prop, model: chair}
  bench:      {type: prop, model: bench}
  shelves:    {type: prop, model: shelves}
  bookcase:   {type: prop, model: bookcase, scale: 1.25}
  sheeted:    {type: prop, model: sheeted_figure}
