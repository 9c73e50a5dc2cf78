# Story 2. Every chair is up but one. Reading the register has it called, and opens the way.
flags:
  called: false
  answered: false

rooms:
  lobby:     {from: [-1.1, -4], to: [1.1, 0], style: school}
  classroom: {from: [-1.1, -13], to: [8, -4], style: classroom, height: 3.4}
  passage:   {from: [5.8, -17], to: [8, -13], style: school}

things:
  entry: {type: mark, at: [0, 0], facing: north}
  exit:  {type: mark, at: [6.9, -17], facing: north}

  way_in:     {type: arch, between: [lobby, classroom]}
  lobby_pegs: {like: bare_pegs, at: [-1, 1.3, -2]}
  lobby_tube: {like: tube, at: [0, -2], brightness: 0.5}
  far_tube:   {like: tube, at: [6.9, -15]}
  lockers:    {like: locker, at: [6.15, -15], facing: east}
  sign:       {like: way_out, at: [6.9, 2.4, -12.9]}
  class_door:
    type: door
    between: [classroom, passage]
    needs: {flag: answered}
    refusal: Nobody leaves before the register. It's on the teacher's desk.

  window_1: {type: window, in: classroom, at: [-1.1, -7], width: 1.8, height: 2}
  window_2: {type: window, in: classroom, at: [-1.1, -10.5], width: 1.8, height: 2}
  heater:   {like: heater, at: [-0.9, -8.75], facing: east}
  lamp:     {like: pendant, at: [3.4, -7.6], range: 7, brightness: 1.3, lit: {not: {flag: called}}}
  board:    {type: prop, model: blackboard, at: [3, 1.6, -12.9]}
  clock:    {like: clock, at: [3, 2.75, -12.9]}
  artwork:  {like: artwork, at: [7.9, 1.6, -7.4]}
  notices:  {like: notices, at: [4, 1.6, -4.1]}
  shelves:  {type: prop, model: bookcase, at: [7.65, -9.5], facing: west}
  cupboard: {type: prop, model: cupboard, at: [0, -12.6], facing: south}
  blocks:   {type: prop, model: toy_blocks, atop: cupboard}

  desk_1:  {like: desk, at: [1.4, -9.4]}
  desk_2:  {like: desk, at: [3.2, -9.4]}
  desk_3:  {like: desk, at: [5, -9.4]}
  desk_4:  {like: desk, at: [1.4, -7.8]}
  desk_5:  {like: desk, at: [3.2, -7.8]}
  desk_6:  {like: desk, at: [5, -7.8]}
  desk_7:  {like: desk, at: [1.4, -6.2]}
  desk_8:  {like: desk, at: [3.2, -6.2]}
  desk_9:  {like: desk, at: [5, -6.2]}
  chair_1: {like: seat, atop: desk_1}
  chair_2: {like: seat, atop: desk_2, facing: 8}
  chair_3: {like: seat, atop: desk_3}
  chair_4: {like: seat, atop: desk_4, facing: 350}
  chair_5: {like: seat, atop: desk_5}
  chair_6: {like: seat, atop: desk_6, facing: 12}
  chair_7: {like: seat, atop: desk_7}
  chair_8: {like: seat, atop: desk_8, facing: 354}
  chair_9: {like: seat, atop: desk_9}

  her_desk:   {like: desk, at: [7.2, -5.3], lines: [No name on it. It was only until Christmas.]}
  her_chair:  {like: seat, at: [7.2, -4.8], present: {not: {flag: called}}}
  pushed_out: {like: seat, at: [6.5, -4.7], facing: 310, present: {flag: called}}
  her_lamp:   {like: bare, at: [6.6, -5.8], brightness: 1.6, range: 5.5, lit: {flag: called}}

  big_desk:  {type: prop, model: desk, at: [3, -11.4]}
  desk_lamp: {like: reading_lamp, atop: big_desk, at: [2.5, -11.5]}
  register:
    type: note
    model: diary
    atop: big_desk
    at: [3.2, -11.3]
    title: Class Two
    text: |
      Abbott to Young, twenty-four names in ink. Twenty-four ticks. The page is full.
      Over the page, in pencil: Garside, Nell. Started 9 Nov. Quiet. Waits to be asked.
      Nobody has turned over to tick it.

  # Weather and wear.
  damp_1:   {like: damp, at: [0.9, 2.5, -12.9], size: 2.4}
  damp_2:   {like: damp, at: [7.9, 2.3, -5.6], size: 2.4, turn: 130}
  streak:   {like: streak, at: [5.6, 2.3, -4.1], size: 2.2}
  old_map:  {like: taken_down, at: [5.2, 1.9, -12.9], size: 1.3}
  her_days: {like: counting, at: [7.2, 1.35, -4.1]}

story:
  roll_call:
    - when: put_down
      do:
        - flicker: {light: lamp, for: 3}
        - say:
            speaker: Miss Orde
            clip: tannoy_orde_register
            text: Susan Walsh. Thank you. Peter Wood. Thank you. David Young. And that's all of us.
        - sound: {clip: thud, at: big_desk}
        - wait: 1.5
        - set: called
        - sound: {clip: scrape, at: her_desk}
        - face: {thing: her_desk, for: 1.2}
        - wait: 1
        - say: {speaker: A child, clip: room_nell_here, text: "Here, Miss."}
        - set: answered
        - open: {door: class_door, for: 2.5}
