# Every game can name these. A game's own entries hide them.

tiers:
  simple:   {arc: 30, break_speed: 15, xp: 10, title: Simple lock}
  standard: {arc: 20, break_speed: 22, xp: 15, title: Standard lock}
  advanced: {arc: 12, break_speed: 32, xp: 20, title: Advanced lock}
  expert:   {arc: 6, break_speed: 45, xp: 30, title: Expert lock}
  master:   {arc: 3, break_speed: 65, xp: 50, title: Master lock}
