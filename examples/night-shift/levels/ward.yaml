# The only segment. A bend hides the corridor from the door, so a change is never seen arriving.
rooms:
  station:  {from: [2.8, 13], to: [8, 16], style: hospital, joins: corridor}
  corridor: {from: [0, 0], to: [2.8, 16], style: hospital}
  lobby:    {from: [-4, 0], to: [0, 2.4], style: hospital, joins: corridor}
  bedroom:  {from: [2.8, 4], to: [6.4, 8], style: hospital}

counters:
  change: {max: 8}              # which one this round has; 0 is none

things:
  entry: {type: mark, at: [6.5, 16], facing: north}
  exit:  {type: mark, at: [-3, 0], facing: north}

  # The score faces the door: a lamp for each right answer.
  tally_1: {like: tally, at: [5.7, 1.9, 13.1], lit: {count: {counter: streak, at_least: 1}}}
  tally_2: {like: tally, at: [6.1, 1.9, 13.1], lit: {count: {counter: streak, at_least: 2}}}
  tally_3: {like: tally, at: [6.5, 1.9, 13.1], lit: {count: {counter: streak, at_least: 3}}}
  tally_4: {like: tally, at: [6.9, 1.9, 13.1], lit: {count: {counter: streak, at_least: 4}}}
  tally_5: {like: tally, at: [7.3, 1.9, 13.1], lit: {count: {counter: streak, at_least: 5}}}
  desk:    {type: prop, model: desk, at: [6.5, 13.5], facing: south}
  phone:   {type: prop, model: telephone, atop: desk, at: [7, 13.5], facing: south}
  orders:
    type: note
    atop: desk
    title: Night orders
    text: |
      While no lamp is lit, the ward is as it should be. Learn it.
      If nothing has changed, go on. If anything has, turn back.
      Five lamps and you may go home.

  # What never changes.
  station_tube: {like: tube, at: [5.4, 14.8], facing: east}
  near_tube:    {like: tube, at: [1.4, 10.5]}
  far_tube:     {like: tube, at: [1.4, 2.8]}
  sign:         {type: light, model: exit_sign, at: [-3, 2.42, 0.1], colour: "#9fe0b8", range: 4}
  notices:      {type: prop, model: notice_board, at: [0.1, 1.6, 14.4]}
  radiator:     {type: prop, model: radiator, at: [0.22, 14.4], facing: east}
  chair_1:      {like: chair, at: [0.4, 10.6]}
  chair_2:      {like: chair, at: [0.4, 9.4]}
  drinks:       {type: prop, model: vending_machine, at: [0.45, 4.4], facing: east}
  window:       {type: window, between: [corridor, bedroom], width: 2.2}
  bed:          {type: prop, model: hospital_bed, at: [5.2, 6], facing: west}
  locker:       {type: prop, model: nightstand, at: [6.05, 4.9], facing: west}
  bed_lamp:     {type: light, model: table_lamp, atop: locker}
  drip:         {type: prop, model: drip_stand, at: [5.9, 7]}
  damp:         {type: decal, image: damp, at: [0.1, 2, 8.4], size: 2}
  leak:         {type: decal, image: water_streak, at: [2.7, 2, 11.8], size: 1.5}

  # What can. A change shows the things of its number, and hides any that they replace.
  clock:     {type: prop, model: wall_clock, at: [1.4, 2, 0.1], scale: 1.3,
              present: {not: {count: {counter: change, is: 1}}}}
  big_clock: {type: prop, model: wall_clock, at: [1.4, 1.9, 0.1], scale: 3.5,
              present: {count: {counter: change, is: 1}}}
  landscape: {type: prop, model: painting_landscape, at: [2.7, 1.6, 10.4],
              present: {not: {count: {counter: change, is: 2}}}}
  portrait:  {type: prop, model: painting_portrait, at: [2.7, 1.6, 10.4],
              present: {count: {counter: change, is: 2}}}
  chair_3:   {like: chair, at: [0.4, 10], present: {not: {count: {counter: change, is: 3}}}}
  turned:    {like: chair, at: [0.55, 10], facing: west, present: {count: {counter: change, is: 3}}}
  screen:    {type: prop, model: ward_screen, at: [2.45, 2.2], facing: west,
              present: {not: {count: {counter: change, is: 4}}}}
  patient:   {type: npc, model: girl, at: [3.5, 5.6], facing: 250,
              present: {count: {counter: change, is: 5}}}
  balloon:   {type: prop, model: balloon, at: [0.5, 7], animation: sway,
              present: {count: {counter: change, is: 6}}}
  prints:    {type: prop, model: footprints, at: [1.4, 9.6], facing: south, scale: 1.6,
              present: {count: {counter: change, is: 7}}}
  doll:      {type: prop, model: doll, animation: sit, at: [0.42, 0.48, 9.4], facing: 130,
              scale: 0.6, present: {count: {counter: change, is: 8}}}

story:
  choose:
    - when: start
      do:
        - clear: changed
        # The first round is always true. After it, half have a change.
        - if: {count: streak}
          then: [roll: {counter: change, to: 1}]
        - if: {count: change}
          then: [roll: {counter: change, from: 1}, set: changed]
