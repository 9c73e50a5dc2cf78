# Doorstep. England, February 1958, ten past three. These files give the whole story away.
format: 1
title: Doorstep
tagline: Ten past three, and somebody is knocking.
start: house

items:
  lantern:
    name: Hurricane lantern
    model: lantern
    light: {range: 5, brightness: 0.46, colour: "#ffd0a0", waver: 0.08, bounce: 0.4}
  revolver: {name: Tom's revolver, model: pistol, gun: {ammo: round, empty: That was all of them.}}
  round: {name: Cartridges, model: bullets, max: 6}
  study_key: {name: Study key, model: key}
  cellar_key: {name: Cellar key, model: key}
  ruth_key: {name: The key to Ruth's room, model: key}
  trunk_key: {name: Trunk key, model: key}
  shoes: {name: Ruth's shoes, model: small_shoes}
  front_key: {name: Front door key, model: key}

endings:
  hospital:
    title: Three
    text: The ward is kept very quiet. You go on listening for the other two.
  padded_room:
    title: Visiting Hours
    text: Tom comes on Sundays, from two until four. Ruth comes every night.

# A room or thing that is `like` one of these starts with its fields.
templates:
  upstairs: {elevation: 3, style: bedroom}
  below: {elevation: -3, style: cellar, walls: old_brick}

  curtains: {type: prop, model: curtains}
  landscape: {type: prop, model: painting_landscape}
  portrait: {type: prop, model: painting_portrait}
  rug: {type: prop, model: rug}
  runner: {type: prop, model: runner}
  chair: {type: prop, model: chair}
  crate: {type: prop, model: crate}
  shelves: {type: prop, model: shelves}
  bookcase: {type: prop, model: bookcase}
  radiator: {type: prop, model: radiator}
  side_table: {type: prop, model: side_table}
  sheeted: {type: prop, model: sheeted_chair}
  dummy: {type: prop, model: sheeted_figure}
  photo: {type: prop, model: photo}
  books: {type: prop, model: books}
  bottle: {type: prop, model: bottle}
  wet_feet: {type: prop, model: footprints, present: {knows: shoes_in_trunk}}
  tree: {type: prop, model: dead_tree, scale: 1.3}
  slot: {type: block, material: iron, hidden: true}
  # She reads nothing once the telephone has told her who is not at the door.
  page: {type: note, needs: {not: {used: telephone}}, refusal: Not now.}
  print: {type: note, needs: {not: {used: telephone}}, refusal: Not now., handwritten: false}
  ruth: {type: npc, model: girl, hidden: true}

  # Flames are warm, the mains are yellow, and a pale glow picks out what is not there.
  candle: {type: light, model: candle, range: 4.5, brightness: 1.1, colour: "#ffbc7c", waver: 0.15,
           bounce: 0.6}
  tall_candle: {type: light, model: candle_stand, brightness: 1.2, colour: "#ffbc7c", waver: 0.15,
                range: 5, bounce: 0.6}
  # The grates are dead, but for the minute in which she remembers being warm.
  hearth: {type: light, model: fireplace, range: 4, colour: "#ff8a48", waver: 0.25,
           lit: {all: [flag: remembered, not: {has: revolver}]}}
  pendant: {type: light, model: ceiling_lamp, colour: "#ffdca8", lit: {flag: power}, range: 5}
  sconce: {type: light, model: wall_lamp, range: 5, colour: "#ffdca8", lit: {flag: power},
           bounce: 0.5}
  bulb: {type: light, model: bulb, brightness: 1.2, colour: "#ffe2b4", lit: {flag: power},
         range: 5, bounce: 0.6}
  glow: {type: light, colour: "#c4d2ff", haze: 0, bounce: 0, hidden: true}

  # What the months shut up have done to the house, and what she has done since.
  damp: {type: decal, image: damp, size: 1.8}
  mould: {type: decal, image: mould, size: 1.2}
  streak: {type: decal, image: water_streak, size: 1.6}
  crack: {type: decal, image: crack, size: 1.3}
  peeling: {type: decal, image: peeling, tint: "#b0a898"}
  rust: {type: decal, image: rust, size: 0.8}
  soot: {type: decal, image: soot}
  taken_down: {type: decal, image: picture_ghost}
  puddle: {type: decal, image: puddle, size: 1.3}
  wax: {type: decal, image: wax, size: 0.45}
  counting: {type: decal, image: tally, size: 0.8}
  scratches: {type: decal, image: scratches, size: 0.55}
  cobweb: {type: prop, model: cobweb, solid: false}

materials:
  hall_paper: {texture: wallpaper, tint: "#f0ccb0"}
  ruth_paper: {texture: wallpaper_floral, tint: "#ffc4b0"}
  phosphor: {texture: concrete, size: 0.3, tint: "#b8d0ff", glow: 0.8}
  old_brick: {texture: brick, tint: "#c0d0cc", acoustic: stone, footsteps: step_stone}
  distemper: {texture: plaster, tint: "#a8a290"}

skies:
  small_hours: {zenith: "#090c16", horizon: "#222a3c", light: "#2c3650"}

styles:
  hall: {walls: hall_paper, wainscot: dark_wood, panels: true, floor: tiles, trim: dark_wood,
         skirting: true, picture_rail: true, cornice: true, rose: true}
  service: {walls: distemper, wainscot: green_paint, floor: flagstones, trim: cream_paint,
            skirting: true}
  garden: {floor: snow, trim: iron}
