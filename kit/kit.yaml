# What every game can name without declaring it. A game's own entries hide these.

materials:
  # Walls
  wallpaper:        {}
  wallpaper_stripe: {}
  wallpaper_floral: {}
  plaster:          {}
  panelling:        {}
  wall_tiles:       {acoustic: stone, footsteps: step_tile}
  brick:            {acoustic: stone, footsteps: step_stone}
  stone:            {acoustic: stone, footsteps: step_stone}
  padding:          {footsteps: step_carpet}
  green_paint:      {texture: plaster, tint: "#a9bfa4"}
  # Floors
  floorboards:      {footsteps: step_wood}
  parquet:          {footsteps: step_wood}
  carpet:           {footsteps: step_carpet}
  linoleum:         {footsteps: step_tile}
  tiles:            {acoustic: stone, footsteps: step_tile}
  flagstones:       {acoustic: stone, footsteps: step_stone}
  concrete:         {acoustic: stone, footsteps: step_stone}
  asphalt:          {acoustic: stone, footsteps: step_stone}
  gravel:           {acoustic: stone, footsteps: step_gravel}
  grass:            {acoustic: stone, footsteps: step_carpet}
  snow:             {acoustic: stone, footsteps: step_snow}
  # Joinery and props
  wood:             {size: 1, footsteps: step_wood}
  dark_wood:        {size: 1, footsteps: step_wood, texture: wood, tint: "#a39a96"}
  paint:            {size: 1, footsteps: step_wood}
  cream_paint:      {size: 1, footsteps: step_wood, texture: paint, tint: "#d6ccb4"}
  metal:            {size: 1, footsteps: step_tile, acoustic: stone, metallic: 0.6}
  iron:             {size: 1, footsteps: step_tile, acoustic: stone,
                     texture: metal, tint: "#4a4a4e"}
  porcelain:        {size: 1, footsteps: step_tile}
  fabric:           {size: 1, footsteps: step_carpet, acoustic: curtain}
  leather:          {size: 1, footsteps: step_carpet, acoustic: curtain}
  curtain:          {size: 1, footsteps: step_carpet, acoustic: curtain}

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

skies:
  night:    {zenith: "#0a0f1e", horizon: "#232d44", light: "#3a4662"}
  snow:     {zenith: "#161c2c", horizon: "#39435a", light: "#4a5672"}
  dusk:     {zenith: "#242c50", horizon: "#a8705c", light: "#6a647c"}
  overcast: {zenith: "#8a929e", horizon: "#b4b8bc", light: "#a4aab4"}
