# Story 6. The last game, seen from the gallery. By the foot of the stairs she has hidden.
flags:
  hiding: false

rooms:
  approach: {from: [-1.2, -3], to: [1.2, 0], style: school}
  hall:     {from: [-1.2, -17], to: [11, -3], elevation: -3, height: 6.2, style: classroom,
             floor: floorboards}
  gallery:  {from: [-1.2, -17], to: [1.2, -3], height: 3.2, within: hall, walls: railing,
             style: classroom}

things:
  entry: {type: mark, at: [0, 0], facing: north}
  exit:  {type: mark, at: [11, -4.6], facing: east}

  way_in:       {type: arch, between: [approach, gallery], width: 1.6}
  stairs:       {type: stairs, from: [1.2, 0, -16.1], to: [6, -3, -16.1], width: 1.4}
  gallery_lamp: {type: light, model: wall_lamp, at: [-1.1, 2, -5], brightness: 0.7, range: 5}
  stair_lamp:   {type: light, model: wall_lamp, at: [1.5, 1.8, -16.9], range: 6}
  lost_balloon: {like: balloon, at: [-0.7, -11], in: gallery}
  gallery_seat: {like: bench, at: [-0.88, -8], in: gallery, facing: east}

  # These face away from the school's moon, so they have one of their own.
  window_1: {type: window, in: hall, at: [11, -9], sill: 2.2, width: 1.8, height: 3}
  window_2: {type: window, in: hall, at: [11, -13], sill: 2.2, width: 1.8, height: 3}
  moon:     {like: spot, at: [14, 3.4, -11], facing: west, pitch: -32, cone: 75, range: 14,
             brightness: 22, colour: "#a4c0ff"}
  spot:     {type: light, at: [3.6, 2.6, -8.6], cone: 45, range: 9, brightness: 18,
             lit: {not: {flag: hiding}}, haze: 0.8}
  clock:    {like: clock, at: [6, 0.6, -3.1], scale: 2}
  piano:    {type: prop, model: piano, at: [10.5, -14.8], facing: west}
  stack_1:  {type: prop, model: chair_stack, at: [2.6, -3.5]}
  stack_2:  {type: prop, model: chair_stack, at: [3.2, -3.5]}
  flags_1:  {like: bunting, at: [1.35, 0, -7], facing: east}
  flags_2:  {like: bunting, at: [1.35, 0, -10], facing: east}
  flags_3:  {like: bunting, at: [10.8, -0.7, -7], facing: west}
  artwork:  {like: artwork, at: [8, -1.5, -16.9]}
  covered:  {type: prop, model: sheeted_chair, at: [4.6, -3.8]}
  bench:    {like: bench, at: [10.6, -11], facing: west}
  sign:     {like: way_out, at: [10.9, -0.6, -4.6], range: 4.5, brightness: 0.7}

  table_1:   {type: prop, model: dining_table, at: [7, -11.2], facing: east}
  table_2:   {type: prop, model: dining_table, at: [7, -9], facing: east}
  plate_1:   {type: prop, model: place_setting, atop: table_1, at: [6.75, -11.6], facing: west}
  plate_2:   {type: prop, model: place_setting, atop: table_1, at: [7.25, -10.8], facing: east}
  plate_3:   {type: prop, model: place_setting, atop: table_2, at: [6.75, -8.4], facing: west}
  chair_1:   {like: seat, at: [6, -11.7], facing: 70}
  chair_2:   {like: seat, at: [5.9, -10.6], facing: 120}
  chair_3:   {like: seat, at: [6, -8.4], facing: east}
  chair_4:   {like: seat, at: [8, -10.9], facing: 250}
  chair_5:   {like: seat, at: [8.2, -8.6], facing: 300}
  balloon_1: {like: balloon, at: [7.8, -12.6]}
  balloon_2: {like: balloon, at: [6.3, -7.4]}
  balloon_3: {like: balloon, at: [9.9, -6.2]}
  candle:    {type: light, model: candle, atop: table_2, at: [7.1, -9.9], waver: 0.2, range: 3}
  over_cake: {type: light, at: [7, 0.2, -10], cone: 100, range: 5, brightness: 3}
  cake:      {type: prop, model: cake, atop: table_2, at: [7, -9.3],
              lines: [Cut into twenty-four. She will have said that she wasn't hungry.]}
  picture:   {like: drawing_margaret, at: [10.9, -1.65, -6.8]}

  nell:     {like: nell, at: [4.6, -9], facing: west, present: {not: {flag: hiding}}}
  margaret: {like: doll, atop: chair_1, facing: 320, present: {not: {visited: leaving}}}
  follower: {type: prop, model: doll, at: [10.2, -3.6], facing: 320, animation: idle,
             solid: false, present: {visited: leaving}}
  halfway:  {type: zone, from: [2.5, -3, -17], to: [7, 1, -15.3]}
  leaving:  {type: zone, from: [8.6, -3, -7.6], to: [11, -1, -3]}

  # Weather and wear.
  damp:    {like: damp, at: [10.9, -0.6, -15], size: 3, turn: 70}
  streak:  {like: streak, at: [9.4, -0.8, -3.1], size: 2.4}
  peeling: {like: peeling, at: [-1.1, 1.7, -6.6]}
  squash:  {like: puddle, at: [8.2, -3, -9.8], size: 1}

story:
  last_game:
    - when: {visited: gallery}
      do:
        - sound: {clip: music_box, at: cake, volume: 2}
        - say:
            speaker: Miss Orde
            clip: far_orde_game
            text: One last game. Hide and seek. Hands up, who's playing?
        - say: {speaker: Nell, clip: room_nell_hand, text: I did put it up. A bit.}
    - when: {visited: halfway}
      do:
        - sound: {clip: giggle, at: piano}
        - say:
            speaker: Miss Orde
            clip: far_orde_found
            text: Is that everybody found? Lovely. Line up at the door.
  she_hides:
    - when: {visited: halfway}
      do:
        - together: [glitch: {level: subtle, for: 0.5}, set: hiding, sound: power_down]
    - when: {visited: leaving}
      do:
        - sound: {clip: step_doll, at: follower}
        - sound: stinger_soft
        - say:
            speaker: Nell
            clip: far_nell_margaret
            text: Nobody's looking, Margaret. You'll have to be it.
