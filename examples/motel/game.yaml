format: 1
title: Vacancy
start: motel                    # levels/motel.yaml

flags:
  power: true

counters:
  lair: {min: 1, max: 3}        # rolled before each ambush: where the clerk comes from
  wakings: {}                   # how often he has put the player back to bed

items:
  torch:
    name: Torch
    model: torch
    light: {cone: 50, range: 14, brightness: 1.6, colour: "#ffe9c4", battery: battery, lasts: 45}
  battery:  {name: Battery, model: battery}
  pass_key: {name: Pass key, model: key}
  car_keys: {name: Car keys, model: key}

endings:
  checked_out:
    title: Checked Out
    text: Forty miles on, you see a motel. The lamp is lit in number two.
  long_stay:
    title: Long Stay
    text: The engine starts. You sit a while, then go back to your room.

# A material can tint one of the kit's textures, or be a plain colour.
materials:
  mustard_paper: {texture: wallpaper_stripe, tint: "#ffc060"}
  rust_shag:     {texture: carpet, tint: "#ffb070", footsteps: step_carpet}
  avocado_tiles: {texture: wall_tiles, size: 1.2, tint: "#b4c070", roughness: 0.5}
  stucco:        {texture: plaster, tint: "#e8b498", acoustic: stone}
  turquoise:     {tint: "#2f7f7c", roughness: 0.6}
  road_paint:    {texture: concrete, tint: "#fff0b0"}

styles:
  guest:
    walls: mustard_paper
    wainscot: panelling
    floor: rust_shag
    outside: stucco
    trim: turquoise
  washroom:  {walls: avocado_tiles, floor: tiles, outside: stucco, trim: turquoise}
  reception: {walls: panelling, floor: linoleum, outside: stucco, trim: turquoise}
  utility:   {walls: green_paint, floor: concrete, outside: stucco, trim: turquoise}
  forecourt: {walls: stucco, floor: asphalt, outside: stucco, trim: turquoise}

skies:
  small_hours: {zenith: "#020308", horizon: "#0e1220", light: "#262e46"}

# A room or thing that is `like` one of these starts with its fields.
templates:
  unit:         {style: guest, height: 2.6}
  outdoors:     {style: forecourt, walls: none, ceiling: none}
  guest_door:   {type: door, width: 0.9}
  guest_window: {type: window, width: 1.6, height: 1.1, sill: 1}
  post:         {type: block, material: turquoise}
  bay_line:     {type: block, material: road_paint}
  parked:       {type: prop, model: car, facing: north}
  spare:        {type: pickup, item: battery}
  porch_lamp:   {type: light, model: wall_lamp, range: 5, brightness: 0.7, lit: {flag: power}}
  shaded_lamp:  {type: light, model: table_lamp, colour: "#ffc080", lit: {flag: power}}
  tube:         {type: light, model: bulb, colour: "#d0ffe0", brightness: 0.8, lit: {flag: power}}
  sodium_lamp:
    type: light
    model: street_lamp
    colour: "#ffa648"
    range: 12
    brightness: 3
    lit: {flag: power}
