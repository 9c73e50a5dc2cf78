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
  stone:            {size: 4, acoustic: stone, footsteps: step_stone}
  padding:          {footsteps: step_carpet}
  green_paint:      {texture: plaster, tint: "#a9bfa4"}
  ashlar:           {size: 4, acoustic: stone, footsteps: step_stone}
  limestone:        {acoustic: stone, footsteps: step_stone}
  rubble_stone:     {size: 3, acoustic: stone, footsteps: step_stone}
  slate:            {acoustic: stone, footsteps: step_tile}
  # Windows. Stained glass is two lights, each 1.5 m wide, with a medallion to every metre.
  stained_glass:      {size: 3, glow: 1, footsteps: step_tile, see_through: true}
  stained_glass_blue: {size: 3, glow: 1, footsteps: step_tile, see_through: true}
  leaded_glass:       {size: 1, glow: 0.4, footsteps: step_tile, see_through: true}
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
  marble_tiles:     {size: 4, acoustic: stone, footsteps: step_tile, loudness: 1.3}
  encaustic:        {acoustic: stone, footsteps: step_tile}
  red_carpet:       {footsteps: step_carpet, loudness: 0.5}
  cobbles:          {size: 3, acoustic: stone, footsteps: step_wet}
  earth:            {acoustic: stone, footsteps: step_carpet}
  turf:             {acoustic: stone, footsteps: step_carpet, loudness: 0.7,
                     texture: grass, tint: "#a8c8a0"}
  shingle:          {acoustic: stone, footsteps: step_gravel, loudness: 1.3,
                     texture: gravel, tint: "#c4c6cc", roughness: 0.6}
  # Joinery and props
  wood:             {size: 1, footsteps: step_wood}
  dark_wood:        {size: 1, footsteps: step_wood, texture: wood, tint: "#a39a96"}
  paint:            {size: 1, footsteps: step_wood}
  cream_paint:      {size: 1, footsteps: step_wood, texture: paint, tint: "#d6ccb4"}
  metal:            {size: 1, footsteps: step_tile, acoustic: stone, metallic: 0.6}
  iron:             {size: 1, footsteps: step_tile, acoustic: stone,
                     texture: metal, tint: "#4a4a4e"}
  brass:            {size: 1, footsteps: step_metal, acoustic: stone, metallic: 0.7}
  porcelain:        {size: 1, footsteps: step_tile}
  fabric:           {size: 1, footsteps: step_carpet, acoustic: curtain}
  leather:          {size: 1, footsteps: step_carpet, acoustic: curtain}
  curtain:          {size: 1, footsteps: step_carpet, acoustic: curtain}
  velvet:           {size: 1, footsteps: step_carpet, acoustic: curtain}
