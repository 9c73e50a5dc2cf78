# Plays the chase every wrong way, from one save. Each way must reach an ending.
- use: lantern
- use: front_door
- until: {open: parlour_door}
- use: newspaper
- use: toms_list
- use: wedge
- use: clock
- until: {exists: wedge}
- use: dining_guest
- use: peaches
- until: {exists: wrong_side}
- repeat: 3
  do: [use: wrong_side]
- look: pantry_ruth
- until: {open: pantry_door}
- use: wedge
- use: study_door
- use: inquest
- hold: {use: true}             # puts the report down
- use: desk
- use: revolver
- use: cellar_door
- expect: {not: {has: cellar_key}}
- use: main_switch
- use: rules
- use: cot
- until: {open: sewing_door}
- use: sewing_box
- use: ruths_key
- use: ruth_door
- use: ruth
- use: toms_cupboard
- use: parcel
- use: television
- use: toms_trunk
- use: ruths_shoes
- use: ruth_door
- until: {open: ruth_door}
- use: ruth_turned
- until: {flag: heard_ruth}
- use: front_door_key
- use: front_door
- until: {flag: ringing}
- use: telephone
- until: {exists: visitor}
- save: door

# A walker does not reach the bedroom.
- until: {flag: hunted}
- go: kitchen
- go: back_landing
- expect: {flag: sleeve}
- until: {open: top_door}
- go: {to: [9, 3, 3.7]}
- hold: {turn: [60, 0], move: [0, 1], for: 0.6}
- until: {flag: taken}
  within: 2
- expect: {not: {flag: cornered}}
- until: {ending: padded_room}

# A runner is never touched.
- load: door
- until: {flag: hunted}
- go: {to: kitchen, run: true}
- go: {to: back_landing, run: true}
- until: {open: top_door}
- go: {to: refuge, run: true}
- expect: {all: [flag: cornered, not: {flag: sleeve}]}
- shoot: bedroom_door           # while the scene holds her still
- until: {open: bedroom_door}
- wait: 0.6
- shoot: visitor                # while he is speaking
- until: {ending: hospital}

# She shoots him on the back stairs, while the top door is stuck.
- load: door
- until: {flag: hunted}
- go: {to: kitchen, run: true}
- go: {to: back_landing, run: true}
- look: back_door
- until: {sees: visitor}
- shoot: visitor
- until: {ending: hospital}

# She gets onto the front stairs before Ruth bars them.
- load: door
- go: {to: [6.7, 0.6, 10.2]}
- expect: {not: {exists: stair_ruth}}
- go: {to: refuge, run: true}
- expect: {flag: cornered}
- until: {ending: padded_room}

# She runs past him, out of the front door.
- load: door
- until: {open: front_door}
- go: {to: [8.5, 0, 19], run: true}
- expect: {jammed: front_door}
- until: {ending: padded_room}

# She tries to read, with him at the door. A page would hold her still.
- load: door
- use: post
- expect: {not: {used: post}}
- until: {ending: padded_room}
