# Every game can name these. A game's own entries hide them.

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
