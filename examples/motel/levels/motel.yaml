# One row of rooms, facing south over a covered walk and the car park.
#
#                  | bath |
#     | office  |   two   |  three  |  four   | laundry |
#     :                     walk                        :
#     :                   car_park                      :
sky: small_hours
moon: {bearing: 205, height: 28}
grade: {contrast: 1.15, saturation: 0.85, shadows: "#c0dce8", grain: 1.5}
fog_density: 0.03
ambience: wind
ambience_volume: 0.5

rooms:
  office:   {like: unit, from: [0, -5], to: [5, 0], style: reception}
  two:      {like: unit, from: [5, -5], to: [9.5, 0]}
  bath:     {like: unit, from: [6.5, -7.4], to: [9.5, -5], style: washroom}
  three:    {like: unit, from: [9.5, -5], to: [14, 0]}
  four:     {like: unit, from: [14, -5], to: [18.5, 0]}
  laundry:  {like: unit, from: [18.5, -7], to: [23, 0], style: utility}
  walk:     {like: outdoors, from: [0, 0], to: [23, 2.2], height: 2.6, floor: concrete,
             ceiling: stucco}
  car_park: {like: outdoors, from: [0, 2.2], to: [23, 20]}

things:
  # Number two, where the player wakes.
  start:      {type: start, at: [7.9, -3.7], facing: 200}
  bedside:    {type: mark, at: [7.9, -3.7], facing: 200}
  two_door:   {like: guest_door, between: [two, walk], at: [8.6, 0],
               needs: {has: torch}, refusal: Not without the torch.}
  two_window: {like: guest_window, between: [two, walk], at: [6.6, 0]}
  curtains:   {type: prop, model: curtains, at: [6.6, 1.5, -0.1], in: two}
  bed:        {type: prop, model: bed, at: [6.2, -2.6], facing: east}
  nightstand: {type: container, at: [5.4, -3.8], facing: east, holds: bedside_battery}
  bed_lamp:   {like: shaded_lamp, atop: nightstand}
  side_table: {type: prop, model: side_table, at: [7.3, -0.6]}
  phone:      {type: prop, model: telephone, atop: side_table, prompt: Answer,
               once: true, on_use: [sound: {clip: phone_pickup, at: phone}]}
  ringing:    {type: sound, clip: phone_ring, atop: side_table, playing: {not: {used: phone}}}
  floor_lamp: {like: shaded_lamp, model: floor_lamp, at: [5.5, -0.6], brightness: 0.6}
  picture:    {type: prop, model: painting_landscape, at: [5.1, 1.9, -2.6]}
  television: {type: prop, model: television, at: [9.05, -2], facing: west,
               lines: Every channel shows this room.}
  dresser:    {type: prop, model: dresser, at: [9.1, -3.2], facing: west}
  torch:      {type: pickup, item: torch, atop: dresser}
  suitcase:   {type: prop, model: suitcase, at: [6.2, -4.6], facing: 170}
  leak:       {type: decal, image: damp, at: [6.8, 2.6, -1.6], size: 1.8}
  nights:     {type: decal, image: tally, at: [5.1, 1.4, -1.4], size: 0.7}
  bedside_battery: {like: spare}

  bath_door: {like: guest_door, between: [two, bath], at: [7.6, -5], open: true}
  bath_tube: {like: tube, at: [8, -6.2], range: 4, brightness: 0.5}
  tub:       {type: prop, model: bathtub, at: [8.95, -6.25], facing: west,
              lines: It is full to the brim. I never ran it.}
  basin:     {type: prop, model: washbasin, at: [7.6, -7.05], facing: south}
  mirror:    {type: prop, model: mirror, at: [7.6, -7.3]}
  mould:     {type: decal, image: mould, at: [9, 2, -7.3]}
  drip:      {type: sound, clip: drip, at: [8.95, -6.25], range: 6}

  # The neighbours.
  three_door:   {like: guest_door, between: [three, walk], at: [13.1, 0], locked: true,
                 stuck: Someone is holding the handle.}
  three_window: {like: guest_window, between: [three, walk], at: [11.1, 0]}
  three_glow:   {type: light, at: [11, 1, -4.3], colour: "#7fa8ff", waver: 0.6, range: 5, haze: 0}
  three_static: {type: sound, clip: static, at: [11, 1, -1], range: 5, volume: 0.5}
  three_guest:  {type: prop, model: sheeted_figure, at: [11.1, -1.6], facing: south}
  four_door:    {like: guest_door, between: [four, walk], at: [17.6, 0], jammed: true}
  four_window:  {like: guest_window, between: [four, walk], at: [15.6, 0]}

  # The office.
  office_door:   {like: guest_door, between: [office, walk], at: [4, 0], model: door_front}
  office_window: {like: guest_window, between: [office, walk], at: [1.8, 0], width: 2.2}
  desk:          {type: container, model: desk, at: [2, -3], facing: south, holds: pass_key}
  pass_key:      {type: pickup, item: pass_key, scale: 1.4}
  desk_lamp:     {like: shaded_lamp, atop: desk, at: [1.5, -3.1]}
  desk_battery:  {like: spare, atop: desk, at: [2.55, -2.85]}
  clerks_chair:  {type: prop, model: chair, at: [2.1, -3.9], facing: 160}
  sofa:          {type: prop, model: sofa, at: [0.6, -1.3], facing: east}
  lost_property: {type: prop, model: shelves, at: [4, -4.7], facing: south}
  founder:       {type: prop, model: painting_portrait, at: [2, 1.7, -4.9]}
  register:
    type: note
    model: diary
    atop: desk
    at: [2.1, -3]
    title: Register, October 1974
    text: |
      No. 2. One night. Car keys held in the laundry. Pass key in the drawer.
      The same line fills every page, back to 1961. The signature is always mine.

  # The laundry.
  laundry_door: {like: guest_door, between: [laundry, walk], at: [20, 0], model: door_metal,
                 key: pass_key, stuck: Staff only. The office will have a key.}
  laundry_tube: {like: tube, at: [20.7, -3.5], waver: 0.2}
  boiler:       {type: prop, model: boiler, at: [22.1, -6.2], facing: south}
  pilot_light:  {type: light, at: [22, 0.4, -5.4], colour: "#ff5020", range: 3, brightness: 0.3,
                 waver: 0.4, haze: 0}
  mangle:       {type: prop, model: mangle, at: [22.4, -1.6], facing: west}
  pipes:        {type: prop, model: pipes, at: [18.6, 2.1, -3.5]}
  rust:         {type: decal, image: rust, at: [18.6, 1.6, -2.8]}
  linen_1:      {type: prop, model: sheeted_figure, at: [19.2, -4.8], facing: 130}
  linen_2:      {type: prop, model: sheeted_figure, at: [19.2, -3.4], facing: 100, scale: 0.7}
  breaker:      {type: switch, at: [20.4, 1.4, -6.9], sets: power, once: true}
  locker:       {type: container, model: cupboard, at: [22.6, -3.6], facing: west, holds: car_keys,
                 needs: {flag: power}, refusal: An electric catch. It needs the power on.}
  car_keys:     {type: pickup, item: car_keys}
  last_battery: {like: spare, atop: locker}

  # The covered walk.
  porch_1: {like: porch_lamp, at: [7.8, 2, 0.1]}
  porch_2: {like: porch_lamp, at: [16.8, 2, 0.1]}
  neon:    {type: light, at: [3, 2.3, 0.8], colour: "#ff3070", waver: 0.3, lit: {flag: power},
            range: 5}
  fascia:  {like: post, from: [-0.1, 2.45, 2.1], to: [23.1, 2.95, 2.25]}
  post_1:  {like: post, from: [0, 0, 2.05], to: [0.12, 2.45, 2.17]}
  post_2:  {like: post, from: [5, 0, 2.05], to: [5.12, 2.45, 2.17]}
  post_3:  {like: post, from: [9.5, 0, 2.05], to: [9.62, 2.45, 2.17]}
  post_4:  {like: post, from: [14, 0, 2.05], to: [14.12, 2.45, 2.17]}
  post_5:  {like: post, from: [18.5, 0, 2.05], to: [18.62, 2.45, 2.17]}
  post_6:  {like: post, from: [22.88, 0, 2.05], to: [23, 2.45, 2.17]}
  vending: {type: light, model: vending_machine, at: [21.8, 0.5], facing: south, range: 5,
            colour: "#ff6050", lit: {flag: power}}
  hum:     {type: sound, clip: hum, at: [21.8, 1, 0.6], range: 7, playing: {flag: power}}

  # The car park. The scrub is scenery, so that the ground does not end at its edge.
  scrub:     {type: block, material: grass, from: [-90, -0.3, -80], to: [110, -0.05, 100]}
  lamp_west: {like: sodium_lamp, at: [1, 9]}
  lamp_mid:  {like: sodium_lamp, at: [10.6, 8.4]}
  lamp_east: {like: sodium_lamp, at: [21, 10]}
  line_1:    {like: bay_line, from: [3, 0, 3], to: [3.1, 0.01, 8]}
  line_2:    {like: bay_line, from: [6, 0, 3], to: [6.1, 0.01, 8]}
  line_3:    {like: bay_line, from: [12, 0, 3], to: [12.1, 0.01, 8]}
  line_4:    {like: bay_line, from: [15, 0, 3], to: [15.1, 0.01, 8]}
  line_5:    {like: bay_line, from: [18, 0, 3], to: [18.1, 0.01, 8]}
  oil:       {type: decal, image: puddle, at: [7.6, 5.2], size: 2}
  car_1:     {like: parked, at: [4.5, 5.6], lines: The tyres have rotted to the rims.}
  car_2:     {like: parked, at: [16.5, 5.8], facing: 4, lines: The same make as mine. Same plate.}
  my_car:    {like: parked, at: [13.5, 13], facing: 110, prompt: Drive,
              needs: {has: car_keys}, refusal: The clerk has my keys.}
  tree_1:    {type: prop, model: dead_tree, at: [6, 18]}
  tree_2:    {type: prop, model: dead_tree, at: [22, 16], facing: east}
  bush_1:    {type: prop, model: bush, at: [1, 13]}
  bush_2:    {type: prop, model: bush, at: [22, 4]}
  girl:      {type: npc, model: girl, at: [9.4, 9.4], hidden: true}

  # The night clerk, and the three places that he comes from.
  clerk:  {type: chaser, at: [20, 18], speed: 2, hidden: true}
  lair_1: {type: mark, at: [1.5, 7]}
  lair_2: {type: mark, at: [10, 11]}
  lair_3: {type: mark, at: [20.5, 8]}

story:
  wake_up_call:
    - when: start
      do:
        - say: Ten past three. Who knows that I'm here?
    - when: {used: phone}
      do:
        - say: {speaker: Front desk, text: We have extended your stay. There is no need to get up.}
        - say: I'm getting my car keys back.

  # She stands under the lamp until the player looks straight at her.
  girl_under_the_lamp:
    - when: {open: two_door}
      do:
        - show: girl
    - when: {sees: girl}
      if: {any: [inside: walk, inside: car_park]}
      delay: 0.8
      do:
        - sound: stinger_soft
        - flicker: {light: lamp_mid, for: 0.5, dimmest: 0}
        - hide: girl

  # Every lamp is `lit` by one flag, so clearing it puts them all out.
  power_cut:
    - when: {has: pass_key}
      do:
        - flicker: {light: desk_lamp, for: 1}
        - sound: power_down
        - clear: power
        - music: tense
        - say: The breaker will be in the laundry.
    - when: {flag: power}
      do:
        - sound: power_up
        - music: ambient

  # In the dark, the clerk comes each time that the player is out of doors.
  ambush:
    - name: lie in wait
      when: {any: [inside: walk, inside: car_park]}
      if: {not: {flag: power}}
      delay: 1.5
      do:
        - roll: lair
        - show: clerk
        - if: {count: {counter: lair, is: 1}}
          then: [wake: {chaser: clerk, at: lair_1}]
        - if: {count: {counter: lair, is: 2}}
          then: [wake: {chaser: clerk, at: lair_2}]
        - if: {count: {counter: lair, is: 3}}
          then: [wake: {chaser: clerk, at: lair_3}]
    - name: give up
      when: {any: [inside: two, inside: laundry]}
      do:
        - sleep: clerk
        - hide: clerk
        - goto: lie in wait

  # Being caught puts the player back in number two, which also rearms the ambush.
  back_to_bed:
    - name: caught
      when: {caught: clerk}
      do:
        - controls: locked
        - sound: stinger
        - face: {thing: clerk, for: 0.3}
        - say: {speaker: Night clerk, text: Let me show you to your room.}
        - teleport: bedside
        - close: two_door
        - add: wakings
        - if: {not: {has: battery}}       # never leave the player without a light
          then: [give: battery]
        - controls: free
        - say: Ten past three.
        - goto: caught

  drive_away:
    - when: {use: my_car}
      do:
        - controls: locked
        - together: [sound: car_pass, fade: {to: black, for: 2}]
        - if: {count: {counter: wakings, at_least: 3}}
          then: [end: long_stay]
          else: [end: checked_out]
