# Every game can name these. A game's own entries hide them.

styles:
  # Houses
  plain:    {skirting: true}
  parlour:  {walls: wallpaper, wainscot: dark_wood, panels: true, trim: dark_wood,
             skirting: true, picture_rail: true, cornice: true, rose: true}
  dining:   {walls: wallpaper_stripe, floor: parquet, trim: dark_wood,
             skirting: true, picture_rail: true, cornice: true, rose: true}
  bedroom:  {walls: wallpaper_floral, trim: cream_paint,
             skirting: true, picture_rail: true, cornice: true}
  kitchen:  {wainscot: wall_tiles, floor: tiles, trim: cream_paint}
  bathroom: {walls: green_paint, wainscot: wall_tiles, floor: tiles, trim: cream_paint}
  cellar:   {walls: brick, floor: flagstones, ceiling: floorboards, trim: dark_wood,
             beams: dark_wood}
  crypt:    {walls: stone, floor: flagstones, ceiling: stone, outside: stone, trim: stone}
  hospital: {wainscot: green_paint, floor: linoleum, trim: cream_paint, skirting: true}
  padded:   {walls: padding, floor: padding, ceiling: concrete, trim: iron}
  yard:     {walls: brick, floor: gravel, trim: iron, coping: concrete}

  # Churches
  nave:       {walls: ashlar, floor: marble_tiles, ceiling: plaster, trim: limestone,
               arches: pointed, vault: ribbed, shafts: true, blind_arcade: true,
               glass: stained_glass,
               outside: ashlar, buttresses: true, coping: limestone, roof: slate}
  aisle:      {walls: ashlar, floor: flagstones, ceiling: ashlar, trim: limestone,
               arches: pointed, vault: ribbed, shafts: true, blind_arcade: true,
               glass: stained_glass_blue,
               outside: ashlar, buttresses: true, coping: limestone}
  chapel:     {walls: ashlar, floor: encaustic, ceiling: plaster, trim: limestone,
               arches: pointed, vault: ribbed, bay: 3.5, shafts: true, blind_arcade: true,
               glass: stained_glass,
               outside: ashlar, buttresses: true, coping: limestone, roof: slate}
  cloister:   {walls: ashlar, floor: flagstones, ceiling: plaster, trim: limestone,
               arches: pointed, vault: ribbed, bay: 3.5, glass: leaded_glass,
               outside: ashlar, coping: limestone}
  vestry:     {walls: plaster, floor: parquet, wainscot: dark_wood, panels: true, skirting: true,
               beams: dark_wood, trim: limestone, arches: pointed, glass: leaded_glass,
               outside: ashlar, coping: limestone, roof: slate}
  catacomb:   {walls: rubble_stone, floor: earth, ceiling: rubble_stone, trim: stone,
               arches: round, vault: barrel, bay: 3, outside: rubble_stone}
  undercroft: {walls: stone, floor: flagstones, ceiling: brick, trim: limestone,
               arches: round, vault: groined, bay: 3.5, shafts: true, outside: stone}
  churchyard: {walls: ashlar, floor: cobbles, trim: limestone, arches: pointed,
               outside: ashlar, coping: limestone}
