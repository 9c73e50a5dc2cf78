# Dead Air. A school closes in the snow with one child still hiding in it.
#
# A spoken line's `clip` is named MEDIUM_SPEAKER_ANYTHING. After changing its `text`, record it
# again with art/voices/build.py. The drawings come from art/drawings/build.py.
format: 1
title: Dead Air
tagline: Eleven seconds of tape, with nobody on it.
texts: {lettering: {face: terminal, tint: "#d8fff0", headings: "#c8ffe4", spacing: 0.04}}
start: archive
player: {walk_speed: 1.9, sprint_speed: 3.2, stride: 1, field_of_view: 56}

flags:
  finished_before: false
remember: [finished_before]

items:
  her_shoes:   {name: Nell's shoes, model: small_shoes}
  her_satchel: {name: Nell's satchel, model: satchel}

endings:
  still_here: {title: Dead Air, card: false}

stations:
  # The staff room's door waits for this one.
  night_line:
    at: 96.4
    speaker: Night Line
    clip: radio_alan_night_line
    text:
      - This is Night Line, and I'm Alan Reed.
      - The moor road is shut, but the police tell me everyone is safely home.
      - So if you're on your own tonight, you're not. You've got me.
      - Moorside two, four, two, four. Ring any time.
  weather:
    at: 101.2
    speaker: Forecast
    clip: radio_news_weather
    text:
      - Snow, drifting on high ground. Minus eleven tonight. Minus fourteen on Sunday.
      - Farmers are advised to bring in their animals, and to count them.
  # These two are written on the backs of drawings.
  inquiry:
    at: 91.3
    hidden: true
    width: 0.4
    speaker: Miss Orde, February 1982
    clip: radio_orde_inquiry
    text:
      - I counted twice. It came out right both times.
      - She used to stay behind and wash the paint pots. I thought they just got washed.
      - I count everything now. Stairs. Spoons. People on the bus.
      - And then I add one.
  nells_show:
    at: 105.7
    hidden: true
    width: 0.4
    speaker: Nell
    clip: radio_nell_show
    text:
      - This is Nell Line, and I am Nell. The weather is snow.
      - Our first caller is Margaret. She says, is anybody coming?
      - That's a good question, Margaret. They are probably just looking in the wrong place.
      - This next song is for Mum, and Dad. It's for both of them the same.

materials:
  butter_paint: {texture: plaster, tint: "#cfc8a4"}
  teal_paint:   {texture: plaster, tint: "#5f9490"}
  blue_paint:   {texture: plaster, tint: "#93a6b4"}
  rose_paint:   {texture: plaster, tint: "#b9776a"}
  navy_paint:   {texture: plaster, tint: "#3d5078"}
  ochre_paint:  {texture: plaster, tint: "#c99a4a"}
  bottle_paint: {texture: plaster, tint: "#3f6a4c"}
  plum_paint:   {texture: plaster, tint: "#6e4a72"}
  pink_paint:   {texture: plaster, tint: "#e2b2b4"}
  mint_paint:   {texture: plaster, tint: "#a4d0bc"}
  aqua_tiles:   {texture: wall_tiles, tint: "#7cc0c8", acoustic: stone}
  white_brick:  {texture: wall_tiles, size: 3, tint: "#d8d8cc", acoustic: stone}
  sooty_brick:  {texture: brick, tint: "#c0ccc8", acoustic: stone, footsteps: step_stone}
  grey_carpet:  {texture: fabric, size: 0.6, tint: "#5c6068", footsteps: step_carpet}
  baffle:       {texture: padding, size: 1.2, tint: "#8a7c70", acoustic: curtain}

styles:
  school:    {walls: butter_paint, wainscot: teal_paint, floor: linoleum, trim: cream_paint,
              skirting: true, picture_rail: true, cornice: true}
  classroom: {walls: butter_paint, wainscot: panelling, floor: parquet, skirting: true,
              picture_rail: true, cornice: true}
  infants:   {walls: plaster, wainscot: rose_paint, floor: floorboards, trim: cream_paint,
              skirting: true, cornice: true}
  washroom:  {walls: blue_paint, wainscot: wall_tiles, floor: tiles, trim: cream_paint}
  changing:  {walls: white_brick, wainscot: teal_paint, floor: linoleum, trim: iron, skirting: true}
  service:   {walls: white_brick, floor: concrete, ceiling: concrete, trim: iron}
  basement:  {walls: sooty_brick, floor: flagstones, ceiling: floorboards, trim: dark_wood,
              beams: dark_wood}
  studio:    {walls: baffle, wainscot: panelling, floor: grey_carpet, trim: dark_wood,
              skirting: true, picture_rail: true}
  cloakroom: {walls: blue_paint, wainscot: navy_paint, floor: parquet, trim: cream_paint,
              skirting: true, picture_rail: true, cornice: true}
  baths:     {walls: aqua_tiles, wainscot: wall_tiles, floor: tiles, trim: cream_paint}
  canteen:   {walls: ochre_paint, wainscot: wall_tiles, floor: parquet, trim: dark_wood,
              beams: dark_wood, ceiling: floorboards}
  stairwell: {walls: white_brick, wainscot: bottle_paint, floor: concrete, trim: iron}
  sick_room: {walls: plaster, wainscot: mint_paint, floor: linoleum, trim: paint, skirting: true,
              cornice: true}
  reading:   {walls: bottle_paint, wainscot: panelling, floor: grey_carpet, trim: dark_wood,
              cornice: true}
  recital:   {walls: plum_paint, wainscot: panelling, ceiling: navy_paint, trim: dark_wood,
              cornice: true, picture_rail: true}
  playroom:  {walls: pink_paint, wainscot: blue_paint, trim: cream_paint, skirting: true,
              picture_rail: true}
  governors: {walls: wallpaper_stripe, wainscot: dark_wood, panels: true, floor: tiles,
              trim: dark_wood, skirting: true, picture_rail: true, cornice: true}
  snowfield: {walls: brick, floor: snow, trim: iron}

templates:
  # Lights
  tube:         {type: light, model: strip_light, colour: "#cfe6dc", range: 5.5, brightness: 0.8,
                 bounce: 0.6}
  pendant:      {type: light, model: ceiling_lamp, colour: "#ffdcae", range: 5.5, bounce: 0.5,
                 brightness: 0.8}
  bare:         {type: light, model: bulb, colour: "#ffd09a", range: 5, bounce: 0.6}
  cold_glow:    {type: light, colour: "#8fb0f0", range: 6, brightness: 0.8, haze: 0}
  reading_lamp: {type: light, model: table_lamp, colour: "#ffcf94", range: 5}
  red_lamp:     {type: light, model: wall_lamp, colour: "#ff3a28", range: 5.5, bounce: 0.5}
  night_light:  {type: light, model: night_light, colour: "#ffb070", range: 4, brightness: 0.5}
  way_out:      {type: light, model: exit_sign, colour: "#7de8a4", range: 3.5, brightness: 0.3}
  spot:         {type: light, colour: "#ffe2b8", cone: 60, range: 7, brightness: 3}
  # The school
  aisle:        {style: changing, height: 2.6}
  glazing:      {type: window, width: 2.4, height: 1.8, sill: 0.6}
  pegs:         {type: prop, model: coat_hooks}
  bare_pegs:    {type: prop, model: bare_hooks}
  desk:         {type: prop, model: school_desk}
  seat:         {type: prop, model: small_chair}
  locker:       {type: prop, model: locker}
  bench:        {type: prop, model: bench}
  boxes:        {type: prop, model: boxes}
  heater:       {type: prop, model: radiator}
  clock:        {type: prop, model: wall_clock}
  notices:      {type: prop, model: notice_board}
  artwork:      {type: prop, model: drawings}
  bunting:      {type: prop, model: bunting}
  balloon:      {type: prop, model: balloon, animation: sway, solid: false}
  bookcase:     {type: prop, model: bookcase, scale: 1.2}
  basin:        {type: prop, model: washbasin, scale: 0.78}
  mirror:       {type: prop, model: mirror, scale: 0.6}
  long_table:   {type: prop, model: dining_table, scale: 0.82}
  suitcase:     {type: prop, model: suitcase}
  sheeted:      {type: prop, model: sheeted_figure}
  # Forty-one winters
  damp:         {type: decal, image: damp, size: 2}
  mould:        {type: decal, image: mould, size: 1.4}
  streak:       {type: decal, image: water_streak, size: 1.8}
  crack:        {type: decal, image: crack, size: 1.4}
  peeling:      {type: decal, image: peeling, tint: "#b0a898"}
  rust:         {type: decal, image: rust, size: 0.8}
  puddle:       {type: decal, image: puddle, size: 1.5}
  taken_down:   {type: decal, image: picture_ghost}
  # Nell and her things
  counting:     {type: decal, image: tally, size: 0.7}
  crayon:       {type: decal, image: crayon, size: 0.8}
  arrow:        {type: decal, image: chalk_arrow, size: 0.6}
  nell:         {type: prop, model: child, animation: idle, solid: false}
  doll:         {type: prop, model: doll, animation: sit, scale: 0.45, solid: false}
  shoes:        {type: prop, model: small_shoes}
  footprints:   {type: prop, model: footprints}
  # Her drawings
  drawing_class:
    {type: drawing, front: drawing_class, back: drawing_class_back, size: &sheet [0.56, 0.42],
     back_text: "nell garside, age 7. i no all there names"}
  drawing_bus:
    {type: drawing, front: drawing_bus, back: drawing_bus_back, size: *sheet,
     back_text: "miss orde is still counting on 91.3"}
  drawing_houses:
    {type: drawing, front: drawing_houses, back: drawing_houses_back, size: *sheet,
     back_text: "i have 2 beds so if 1 is emty it is alrite"}
  drawing_hiding:
    {type: drawing, front: drawing_hiding, back: drawing_hiding_back, size: *sheet,
     back_text: "i made my own radio show it is on 105.7"}
  drawing_margaret:
    {type: drawing, front: drawing_margaret, back: drawing_margaret_back, size: *sheet,
     back_text: "she is slow but she dosnt go home"}
  drawing_radio_man:
    {type: drawing, front: drawing_radio_man, back: drawing_radio_man_back, size: *sheet,
     back_text: "he says ring any time"}
  drawing_snow:
    {type: drawing, front: drawing_snow, back: drawing_snow_back, size: *sheet,
     back_text: "sunday i think"}
  drawing_found:
    {type: drawing, front: drawing_found, back: drawing_found_back, size: *sheet,
     back_text: "for alan. you can keep it"}
