# Story 8. The studio, and the eleven seconds as they happened.
flags:
  listening: false
  dropped: false

rooms:
  corridor: {from: [-1.1, -13], to: [1.1, 0], style: studio, walls: rose_paint}
  lobby:    {from: [-1.1, -15.2], to: [6.5, -13], style: studio, walls: rose_paint, joins: corridor}
  booth:    {from: [1.1, -13], to: [6.5, -6.5], style: studio}
  back_way: {from: [6.5, -9], to: [12, -7], style: school}

things:
  entry: {type: mark, at: [0, 0], facing: north}
  exit:  {type: mark, at: [12, -8], facing: east}

  hall_lamp: {type: light, model: wall_lamp, at: [-1, 1.9, -3.5], brightness: 0.5, range: 4.5}
  moor:      {type: prop, model: painting_landscape, at: [1, 1.6, -3.5]}
  records:   {type: prop, model: bookcase, at: [-0.78, -6], facing: east}
  glass:     {type: window, between: [corridor, booth], at: [1.1, -9.6], width: 3, sill: 0.6,
              height: 1.6}
  drinks:    {type: light, model: vending_machine, at: [-0.4, -14.7], facing: south, range: 5,
              colour: "#cfe6dc", brightness: 0.6}
  sofa:      {type: prop, model: sofa, at: [2.4, -14.62], facing: south}
  poster:    {like: drawing_radio_man, at: [6.4, 1.4, -14.1]}
  memos:     {like: notices, at: [2.4, 1.7, -15.1]}
  on_air:    {type: light, model: wall_lamp, at: [4.4, 2.1, -13.1], in: lobby, colour: "#ff2a1a",
              range: 4.5}
  way_in:    {type: door, between: [lobby, booth], at: [5.4, -13], model: door_padded, open: true}

  console:   {type: prop, model: desk, at: [2.1, -9.6], facing: east}
  desk_lamp: {like: reading_lamp, atop: console, at: [1.95, -10.15], lit: {not: {flag: listening}}}
  red_lamp:  {like: bare, at: [3, -9.6], colour: "#ff2a1a", lit: {flag: listening}}
  side_desk: {type: prop, model: table, at: [2.1, -8.15], facing: east}
  radio:     {type: radio, atop: side_desk, at: [2.2, -8.5], facing: 70}
  requests:  {type: prop, model: books, atop: side_desk, at: [2.1, -7.85]}
  notices:   {like: notices, at: [4.9, 1.6, -6.6]}
  chair:     {type: prop, model: chair, at: [3.1, -8.5], facing: 300}
  cupboard:  {type: prop, model: cupboard, at: [2.4, -12.6], facing: south}
  turntable: {type: prop, model: gramophone, atop: cupboard, facing: south}
  library:   {type: prop, model: bookcase, at: [3.4, -6.85]}
  tapes:     {type: prop, model: bookcase, at: [6.16, -10.6], facing: west}
  coat:      {type: prop, model: coat_stand, at: [6, -9.4], lines: [I had a coat like that.]}
  rug:       {type: prop, model: rug, at: [4, -9.8], scale: 0.8}
  downlight: {like: tube, at: [4.6, -10], brightness: 0.45, lit: {not: {flag: listening}}}
  clock:     {like: clock, at: [3.8, 2.1, -12.9], in: booth}
  line_four: {type: phone, atop: console, at: [2.2, -9.25], facing: east, label: Line four,
              hangs_up: false, open_line: open_line, once: true, rings: {visited: lobby}}
  log:
    type: note
    atop: console
    at: [2.25, -9.75]
    facing: east
    title: Night Line, Monday 21 December
    text: |
      1.52  Line 2. Mrs Dunn, frozen pipes.
      2.04  Line 1. Man wants to know if dogs feel the cold.
      2.10  Line 4. Nobody.
      It is my handwriting.

  nell:      {like: nell, at: [0.72, -9.42], facing: east, hidden: true}
  her_light: {like: cold_glow, at: [1.35, 1.15, -9.1], range: 2.5, brightness: 0.9, hidden: true}
  far_tube:  {like: tube, at: [9.5, -8], facing: east}
  lockers:   {like: locker, at: [10, -8.65], facing: south}
  sign:      {like: way_out, at: [6.4, 2.4, -8]}
  back_door:
    type: door
    between: [booth, back_way]
    model: door_padded
    needs: {flag: dropped}
    refusal: Not with a caller on line four.

  # Weather and wear.
  gone_1: {like: taken_down, at: [1, 1.65, -5.4]}
  gone_2: {like: taken_down, at: [-1, 1.65, -8.4]}
  damp:   {like: damp, at: [-1, 2, -11], turn: 190}
  streak: {like: streak, at: [-1, 1.9, -4.6]}
  melt:   {like: puddle, at: [0.5, -9.4], size: 1}

story:
  dead_air:
    - when: {answered: line_four}
      do:
        - controls: look_only
        - music: silence
        - set: listening
        - say:
            speaker: Alan Reed, 1981
            clip: radio_alan_line_four
            text: Ten past two, and I'm told there's someone on line four.
        - sound: {clip: breath, volume: 0.5}
        - wait: 4
        - flicker: {light: red_lamp, for: 0.6, dimmest: 0}
        - show: [nell, her_light]
        - face: {thing: nell, for: 2}
        - sound: {clip: breath, volume: 0.8}
        - wait: 4.4
        - say:
            speaker: Alan Reed, 1981
            clip: radio_alan_dead_air
            text: No. Nobody there. Dead air. Let's have some music.
        - hang_up: line_four
        - sound: stinger
        - glitch: {level: full, for: 1}
        - hide: [nell, her_light]
        - clear: listening
        - wait: 1.5
        - controls: free
        - say:
            speaker: Alan
            clip: room_old_never_asked
            text: I could hear her breathing. I had a record lined up. I never asked.
        - set: dropped
        - music: tense
        - open: {door: back_door, for: 2.5}
