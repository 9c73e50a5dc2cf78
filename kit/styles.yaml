# Every game can name these. A game's own entries hide them.

styles:
  plain:    {skirting: true}
  parlour:  {walls: wallpaper, wainscot: panelling, trim: dark_wood, skirting: true, cornice: true}
  dining:   {walls: wallpaper_stripe, floor: parquet, trim: dark_wood,
             skirting: true, cornice: true}
  bedroom:  {walls: wallpaper_floral, trim: cream_paint, skirting: true, cornice: true}
  kitchen:  {wainscot: wall_tiles, floor: tiles, trim: cream_paint}
  bathroom: {walls: green_paint, wainscot: wall_tiles, floor: tiles, trim: cream_paint}
  cellar:   {walls: brick, floor: flagstones, ceiling: floorboards, trim: dark_wood}
  crypt:    {walls: stone, floor: flagstones, ceiling: stone, outside: stone, trim: stone}
  hospital: {wainscot: green_paint, floor: linoleum, trim: cream_paint, skirting: true}
  padded:   {walls: padding, floor: padding, ceiling: concrete, trim: iron}
  yard:     {walls: brick, floor: gravel, trim: iron}
