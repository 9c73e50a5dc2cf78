# Story 9. Margaret is it. She is slower than a walk, there is always a way round her, and a
# player who is caught keeps what they have. Red lights lead to Nell's things, green to the door.
#
#                      safe
#                       |
#          row_e        +---+-----+
#                           |     |
#     store O-------+-------+     +---O annex
#                   |             |   |
#          row_c    |     +-------+---+
#                   |     |
#        row_b  +---+-+---+-+
#               |     |     |   |
#        row_a  +-------+---+---+
#                       |
#                     lobby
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
  annex:    {like: aisle, from: [11, -24.5], to: [18, -16]}
  link:     {like: aisle, from: [3, -24], to: [5, -22], joins: row_d}
  row_e:    {like: aisle, from: [-1, -26], to: [11, -24], joins: far_way}
  last_way: {like: aisle, from: [-1, -29], to: [1, -26], joins: row_e}
  safe:     {from: [-1, -35], to: [1, -29], style: infants}

things:
  entry: {type: mark, at: [0, 0], facing: north}
  exit:  {type: mark, at: [0, -35], facing: north}
  home:  {type: mark, at: [0, -1.6], facing: north}

  south_loop: {type: arch, between: [east_way, row_b], width: 1.6}
  north_loop: {type: arch, between: [link, row_e], width: 1.6}
  annex_arch: {type: arch, between: [far_way, annex], at: [11, -21.5], width: 3}
  annex_loop: {type: arch, between: [row_c, annex], width: 1.6}
  office_door:
    type: door
    between: [last_way, safe]
    needs: {all: [has: her_shoes, has: her_satchel]}
    refusal: Leave nothing behind. Her shoes and her satchel, where the red lights lead.

  margaret:
    type: chaser
    model: doll
    at: [8, -10.3]
    speed: 1.25
    stride: 0.45
    reach: 0.8
    footsteps: step_doll
    wake_sound: giggle
  lair_1: {type: mark, at: [8, -10.3]}
  lair_2: {type: mark, at: [-2, -9]}
  lair_3: {type: mark, at: [10, -17]}

  rules_desk: {like: desk, at: [0.65, -3.2], facing: west}
  rules_lamp: {like: bare, at: [0, -2.6], brightness: 0.6, range: 4}
  rules:
    type: note
    atop: rules_desk
    title: rools
    text: |
      1. margret is it. she can only walk.
      2. if she gets you, you go back to the start.
      3. i cant go home without my shoes and my bag. i put red lites.
      4. then come and find me. please

  west_pier: {type: block, from: [-12.6, 0, -22.1], to: [-10.4, 2.6, -19.9], material: white_brick}
  west_desk: {like: desk, at: [-14.5, -21], facing: east}
  shoes:     {type: pickup, item: her_shoes, atop: west_desk, at: [-14.45, -20.88], facing: east}
  west_glow: {like: night_light, atop: west_desk, at: [-14.55, -21.18], colour: "#fff0d0"}
  west_tune: {type: sound, clip: music_box, at: [-14, 1, -21], range: 20, playing: {exists: shoes}}
  horse:     {type: prop, model: rocking_horse, at: [-14.1, -23.7], facing: 130, animation: rock}
  packing:   {like: boxes, at: [-14.2, -17.9]}

  east_pier: {type: block, from: [13.4, 0, -22.1], to: [15.6, 2.6, -19.9], material: white_brick}
  east_desk: {like: desk, at: [17.5, -21], facing: west}
  satchel:   {type: pickup, item: her_satchel, atop: east_desk, facing: west}
  east_glow: {like: night_light, at: [17.5, -21.7], colour: "#fff0d0"}
  east_tune: {type: sound, clip: music_box, at: [17, 1, -21], range: 20, playing: {exists: satchel}}
  chairs:    {type: prop, model: chair_stack, at: [17.5, -24]}
  tricycle:  {type: prop, model: tricycle, at: [17.2, -16.9], facing: 290}

  red_1:     {like: red_lamp, at: [-8.9, 1.9, -5]}
  red_2:     {like: red_lamp, at: [-8, 1.9, -13.9], brightness: 0.8}
  red_3:     {like: red_lamp, at: [-4, 1.9, -21.9]}
  red_4:     {like: red_lamp, at: [-14.9, 1.9, -21]}
  red_5:     {like: red_lamp, at: [-4.9, 1.9, -15]}
  red_6:     {like: red_lamp, at: [9.1, 1.9, -21.5]}
  red_7:     {like: red_lamp, at: [17.9, 1.9, -21]}
  tube_1:    {like: tube, at: [2.5, -4.8], facing: east, brightness: 0.6}
  picture:   {like: drawing_margaret, at: [0, 1.4, -5.9]}
  tube_2:    {like: tube, at: [8, -8], brightness: 0.5}
  tube_3:    {like: tube, at: [3, -13], facing: east, waver: 0.3}
  tube_4:    {like: tube, at: [10, -17.5], brightness: 0.6}
  tube_5:    {like: tube, at: [3.4, -21], facing: east, brightness: 0.6}
  tube_6:    {like: tube, at: [-9.3, -21], brightness: 0.5}
  nook_glow: {like: night_light, at: [-2.5, -8.5]}
  tube_7:    {like: tube, at: [9, -25], facing: east, brightness: 0.5}
  sign_1:    {like: way_out, at: [4, 2.2, -25.9], range: 5}
  sign_2:    {like: way_out, at: [0, 2.35, -28.9], range: 5}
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
  lockers_10: {like: locker, at: [9.34, -19], facing: east}
  lockers_11: {like: locker, at: [0, -21.66], facing: south}
  lockers_12: {like: locker, at: [7, -25.66], facing: south}
  nook_seat:  {like: seat, at: [-1.7, -8.5], facing: south}
  balloon:    {like: balloon, at: [12.5, -16.5]}

  # She has chalked the way to her shoes.
  arrow_1:  {like: arrow, at: [-1.1, 1.25, -5.9], turn: 180, tint: "#802018"}
  arrow_2:  {like: arrow, at: [-6.4, 1.25, -13.9], tint: "#802018"}
  arrow_3:  {like: arrow, at: [-5.2, 1.25, -21.9], turn: 180, tint: "#802018"}
  counting: {like: counting, at: [-2, 1.3, -8.1]}
  streak_1: {like: streak, at: [-7.1, 1.7, -10.4]}
  streak_2: {like: streak, at: [8, 1.7, -17.9]}
  streak_3: {like: streak, at: [2.6, 1.7, -25.9]}
  mould_1:  {like: mould, at: [-8.9, 2, -11]}
  mould_2:  {like: mould, at: [-3.1, 2, -15.4]}
  puddle_1: {like: puddle, at: [-8, -11.6]}
  puddle_2: {like: puddle, at: [3.4, -21]}
  crack:    {like: crack, at: [-7.1, 1.6, -8.4]}
  rust:     {like: rust, at: [-8.9, 2.1, -8]}

story:
  hunt:
    - when: {visited: row_a}
      do:
        - music: tense
        - say:
            speaker: Nell
            clip: tannoy_nell_counting
            text: Margaret's counting. Ninety-seven. Ninety-eight. Ninety-nine. A hundred.
        - say: {speaker: Nell, clip: tannoy_nell_coming, text: "Coming, ready or not.", wait: false}
        - if: {not: {visited: safe}}
          then: [wake: margaret]
    - name: seeking
      when: {caught: margaret}
      do:
        - sleep: margaret
        - controls: locked
        - face: {thing: margaret, for: 0.2}
        - sound: stinger
        - wait: 0.3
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
  encouragement:
    - when: {any: [has: her_shoes, has: her_satchel]}
      do:
        - say: {speaker: Nell, clip: tannoy_nell_one, text: That's one. Don't stop. She doesn't.}
    - when: {all: [has: her_shoes, has: her_satchel]}
      do:
        - say: {speaker: Nell, clip: tannoy_nell_both, text: That's everything. Green lights now.}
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
