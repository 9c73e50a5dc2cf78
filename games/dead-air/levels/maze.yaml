# Story 9. Margaret is it. She is slower than a walk, there is always a way round her, and a
# player who is caught keeps the key. Red lights lead to the key, and green to the door.
#
#                     office
#                       |
#                       +---+-----+   row_e
#     store             row_d     |
#       O-----+-------------+     |
#             |         +---------+   row_c
#         +---+---+-----+-+           row_b
#         |       |       |   |
#         +---------+-----+---+       row_a
#                 lobby
counters:
  lair: {max: 3}

rooms:
  lobby:    {like: aisle, from: [-1, -4], to: [1, 0]}
  row_a:    {like: aisle, from: [-9, -6], to: [9, -4], joins: lobby}
  corner:   {like: aisle, from: [7, -11], to: [9, -6], joins: row_a}
  west_way: {like: aisle, from: [-9, -12], to: [-7, -6], joins: row_a}
  east_way: {like: aisle, from: [3, -12], to: [5, -6], joins: row_a}
  row_b:    {like: aisle, from: [-9, -14], to: [5, -12], joins: west_way}
  nook:     {like: aisle, from: [-3, -12], to: [-1, -8], joins: row_b}
  mid_way:  {like: aisle, from: [-5, -20], to: [-3, -14], joins: row_b}
  dog_leg:  {like: aisle, from: [1, -16], to: [3, -14], joins: row_b}
  row_c:    {like: aisle, from: [1, -18], to: [11, -16], joins: dog_leg}
  far_way:  {like: aisle, from: [9, -24], to: [11, -18], joins: row_c}
  row_d:    {like: aisle, from: [-8, -22], to: [5, -20], joins: mid_way}
  store:    {like: aisle, from: [-15, -24.5], to: [-8, -17.5], joins: row_d}
  link:     {like: aisle, from: [3, -24], to: [5, -22], joins: row_d}
  row_e:    {like: aisle, from: [-1, -26], to: [11, -24], joins: far_way}
  last_way: {like: aisle, from: [-1, -29], to: [1, -26], joins: row_e}
  safe:     {from: [-1, -35], to: [1, -29], style: infants}

things:
  entry: {type: mark, at: [0, 0], facing: north}
  exit:  {type: mark, at: [0, -35], facing: north}
  home:  {type: mark, at: [0, -1.6], facing: north}

  south_loop:  {type: arch, between: [east_way, row_b], width: 1.6}
  north_loop:  {type: arch, between: [link, row_e], width: 1.6}
  office_door: {type: door, between: [last_way, safe], key: office_key, label: Office,
                stuck: Locked. The key will be where the music box is. Follow the red lights.}

  margaret:
    type: chaser
    model: doll
    at: [8, -10.3]
    speed: 1.35
    stride: 0.45
    reach: 0.6
    footsteps: step_doll
    wake_sound: giggle
  lair_1: {type: mark, at: [8, -10.3]}
  lair_2: {type: mark, at: [-2, -9]}
  lair_3: {type: mark, at: [10, -17]}

  rules_desk: {like: desk, at: [0, -5.6], facing: south}
  rules:
    type: note
    atop: rules_desk
    title: rools
    text: |
      1. margret is it. she can only walk.
      2. if she gets you, you go back to the start.
      3. get the ofice key. i put red lites.
      4. come and find me. please

  island:    {type: block, from: [-12.6, 0, -22.1], to: [-10.4, 2.6, -19.9], material: white_brick}
  key_desk:  {like: desk, at: [-14.5, -21], facing: east}
  key:       {type: pickup, item: office_key, atop: key_desk, scale: 1.6}
  music_box: {type: sound, clip: music_box, at: [-14, 1, -21], range: 24,
              playing: {not: {has: office_key}}}
  horse:     {type: prop, model: rocking_horse, at: [-14.1, -23.7], facing: 130}
  packing:   {like: boxes, at: [-14.2, -18.2]}

  red_1:     {like: red_lamp, at: [-8.9, 1.9, -5]}
  red_2:     {like: red_lamp, at: [-8, 1.9, -13.9]}
  red_3:     {like: red_lamp, at: [-4, 1.9, -21.9]}
  red_4:     {like: red_lamp, at: [-14.9, 1.9, -21]}
  red_5:     {like: red_lamp, at: [-4.9, 1.9, -15]}
  tube_1:    {like: tube, at: [0, -4.6], facing: east}
  tube_2:    {like: tube, at: [8, -8], brightness: 0.5}
  tube_3:    {like: tube, at: [3, -13], facing: east, waver: 0.3}
  tube_4:    {like: tube, at: [10, -17.5], brightness: 0.6}
  tube_5:    {like: tube, at: [3.4, -21], facing: east, brightness: 0.6}
  tube_6:    {like: tube, at: [-9.3, -21], brightness: 0.5}
  nook_glow: {like: night_light, at: [-2.5, -8.5]}
  sign_1:    {like: way_out, at: [4, 2.2, -25.9], range: 6}
  sign_2:    {like: way_out, at: [0, 2.35, -28.9], range: 6}
  safe_lamp: {like: bare, at: [0, -32]}
  well_in:   {type: zone, from: [-1, -35], to: [1, -31.2]}

  lockers_1:  {like: locker, at: [-2.5, -5.66], facing: south}
  lockers_2:  {like: locker, at: [-5, -4.34]}
  lockers_3:  {like: locker, at: [2, -5.66], facing: south}
  lockers_4:  {like: locker, at: [8.66, -5], facing: west}
  lockers_5:  {like: locker, at: [-8.66, -9], facing: east}
  lockers_6:  {like: locker, at: [4.66, -9], facing: west}
  lockers_7:  {like: locker, at: [-1, -13.66], facing: south}
  lockers_8:  {like: locker, at: [-3.34, -17.5], facing: west}
  lockers_9:  {like: locker, at: [6, -17.66], facing: south}
  lockers_10: {like: locker, at: [10.66, -21], facing: west}
  lockers_11: {like: locker, at: [0, -21.66], facing: south}
  lockers_12: {like: locker, at: [7, -25.66], facing: south}
  nook_seat:  {like: seat, at: [-1.7, -8.5], facing: south}
  balloon:    {like: balloon, at: [10.5, -16.5]}

story:
  hunt:
    - when: {visited: row_a}
      do:
        - music: tense
        - say:
            speaker: Nell
            clip: tannoy_nell_counting
            text: Margaret's counting. Ninety-seven. Ninety-eight. Ninety-nine. A hundred.
        - say: {speaker: Nell, clip: tannoy_nell_coming, text: "Coming, ready or not."}
        - if: {not: {visited: safe}}
          then: [wake: margaret]
    - name: seeking
      when: {caught: margaret}
      do:
        - sleep: margaret
        - controls: locked
        - face: {thing: margaret, for: 0.2}
        - sound: stinger
        - together: [glitch: {level: full, for: 1.5}, banner: RUN]
        - teleport: {to: home, fade: 0}
        - controls: free
        - roll: {counter: lair, from: 1}
        - if: {count: {counter: lair, is: 1}}
          then: [wake: {chaser: margaret, at: lair_1}]
        - if: {count: {counter: lair, is: 2}}
          then: [wake: {chaser: margaret, at: lair_2}]
        - if: {count: {counter: lair, is: 3}}
          then: [wake: {chaser: margaret, at: lair_3}]
        - goto: seeking
  escape:
    - when: {visited: safe}
      do:
        - sleep: margaret
        - music: silence
    - when: {visited: well_in}
      do:
        - close: {door: office_door, for: 0.3}
        - wait: 2
        - sound: {clip: knock_soft, at: office_door}
