# Story 10. The corridor shrinks to her size. The call comes again, and this time he asks.
flags:
  asked: false
  asleep: false

rooms:
  tall:    {from: [-1.4, -7], to: [1.4, 0], height: 3.6, style: infants}
  smaller: {from: [-1, -13], to: [1, -7], height: 2.7, style: infants, joins: tall}
  least:   {from: [-0.65, -18], to: [0.65, -13], height: 2.05, style: infants, floor: snow,
            joins: smaller}
  office:  {from: [-3, -24], to: [3, -18], style: classroom, floor: snow, joins: least}

things:
  entry:     {type: mark, at: [0, 0], facing: north}
  exit:      {type: mark, at: [3, -19.7], facing: east}
  exit_door: {stuck: No. Not this time.}

  first_lamp:  {like: pendant, at: [0, -3.5], brightness: 0.8}
  second_lamp: {like: bare, at: [0, -10], brightness: 0.6}
  last_light:  {like: night_light, at: [0.4, -16]}
  tall_seat:   {type: prop, model: chair, at: [-1, -4], facing: east, scale: 1.3}
  small_seat:  {like: seat, at: [0.68, -10.5], facing: west}
  least_seat:  {like: seat, at: [-0.42, -15], facing: east, scale: 0.5}
  hooks:       {like: bare_pegs, at: [-1.3, 2.1, -5.5]}
  picture_1:   {like: drawing_class, at: [1.3, 1.5, -3]}
  picture_2:   {like: drawing_bus, at: [1.3, 1.4, -4.6]}
  picture_3:   {like: drawing_houses, at: [-0.9, 1.3, -9]}
  picture_4:   {like: drawing_hiding, at: [-0.9, 1.2, -10.8]}
  picture_5:   {like: drawing_snow, at: [0.55, 1, -15.6]}

  window:   {type: window, in: office, at: [0, -24], width: 2.2, height: 1.5}
  morning:  {type: light, at: [0.4, 2.4, -25.6], colour: "#ffc890", range: 8, brightness: 4,
             lit: {flag: asleep}}
  wind:     {type: sound, clip: wind_gap, at: [0, 1.5, -23.8], playing: {not: {flag: asked}}}
  clock:    {like: clock, at: [-2, 2.1, -23.9]}
  files:    {type: prop, model: bookcase, at: [2.65, -22.6], facing: west}
  notices:  {like: notices, at: [2.9, 1.6, -21.3]}
  chair:    {type: prop, model: chair, at: [-0.3, -23.1], facing: 160}
  packing:  {like: boxes, at: [-2.2, -18.7]}
  cupboard: {type: prop, model: cupboard, at: [1.6, -18.4]}
  radio:    {type: radio, atop: cupboard}

  table:     {type: prop, model: table, at: [0, -22], facing: south}
  lamp:      {like: reading_lamp, atop: table, at: [-0.5, -22.15], lit: {flag: asked}, range: 4}
  under:     {like: night_light, at: [0.3, -22.1], range: 2.2}
  shoes:     {like: shoes, at: [-0.1, -21.6], facing: south,
              lines: ["Side by side, the way she was taught."]}
  satchel:   {type: prop, model: satchel, at: [-0.25, -22.2], facing: 160}
  tracks:    {like: footprints, at: [0, -20]}
  margaret:  {like: doll, at: [-0.95, -21.8], facing: 150}
  nell:      {like: nell, at: [1.15, -22.2], facing: 215, hidden: true}
  gift:      {like: drawing_found, at: [-2.9, 1.45, -20.9], present: {flag: asleep}}
  line_four: {type: phone, atop: table, at: [0.15, -21.85], facing: south, label: Line four,
              hangs_up: false, open_line: open_line, once: true, rings: {visited: smaller}}

  log_desk: {type: prop, model: desk, at: [-2.5, -21.5], facing: east}
  glow:     {type: light, at: [-2, 1.1, -21.5], colour: "#7dffa8", range: 2, brightness: 0.5,
             lit: {flag: asleep}, haze: 0}
  terminal:
    type: terminal
    atop: log_desk
    facing: east
    prompt: Correct the log
    needs: {flag: asleep}
    refusal: The telephone first.
    reflection: reflection
    text:
      - MOORSIDE RADIO   TAPE 1140   21 DEC 1981
      - {text: "02:10  LINE 4  NOBODY", pause: 1.5}
      - {text: CORRECTION, pause: 1}
      - {text: "02:10  LINE 4  NELL GARSIDE, AGED 7", pause: 1.5}
      - QUIET. GOOD AT DRAWING. WON.
      - {text: WASHED THE PAINT POTS., if: {heard: inquiry}}
      - {text: HAD HER OWN SHOW., if: {heard: nells_show}}
      - {text: "PRESENT: 25", pause: 2}
      - {text: "LENGTH OF CALL: 00:11", distortion: 0.15, pause: 1}
      - {text: "LENGTH OF CALL: 41 YEARS", distortion: 0.3, pause: 1}
      - {text: "LENGTH OF CALL:", reflection: 0.25, pause: 3}
      - {text: alan, distortion: 0.2, reflection: 0.45, pause: 2.5}
      - {text: i woke up. are you still there, distortion: 0.35, reflection: 0.7, pause: 4}
    last_line: I'M STILL HERE
    fill: 6
    on_finish: [set: finished_before, end: still_here]

  # Weather and wear.
  damp:        {like: damp, at: [-1.3, 2.6, -3.4], size: 2.4, turn: 130}
  streak:      {like: streak, at: [1.3, 2.5, -5.8], size: 2}
  her_house:   {like: crayon, at: [0.9, 1.4, -8.4]}
  her_days:    {like: counting, at: [-0.55, 1.3, -14.2]}
  office_damp: {like: damp, at: [2, 2, -23.9], turn: 250}

story:
  the_call:
    - when: {answered: line_four}
      do:
        - controls: look_only
        - sound: {clip: breath, volume: 0.6}
        - wait: 5
        - say: {speaker: Alan, clip: room_old_take_time, text: Line four. Take your time.}
        - wait: 4
        - say: {speaker: Alan, clip: room_old_name, text: "Who's there? What's your name?"}
        - wait: 2
        - set: asked
        - say: {speaker: Nell, clip: phone_nell_name, text: Nell Garside. I'm over the page.}
        - say: {speaker: Alan, clip: room_old_cold, text: "Hello, Nell. Are you cold?"}
        - wait: 1.5
        - say: {speaker: Nell, clip: phone_nell_cold, text: "Yes. Is the game finished?"}
        - say:
            speaker: Alan
            clip: room_old_won
            text: A long time ago. They all came looking, in the end. You won.
        - flicker: {light: lamp, for: 0.5}
        - show: nell
        - face: {thing: nell, for: 2}
        - say: {speaker: Nell, clip: room_nell_thought, text: I thought I had.}
        - wait: 1.5
        - say: {speaker: Nell, clip: room_nell_stay, text: "Will you stay on until I'm asleep?"}
        - say: {speaker: Alan, clip: room_old_all_night, text: I'm on all night.}
        - music: {to: ending, for: 5}
        - fade: {to: black, for: 4}
        - hide: nell
        - set: asleep
        - wait: 2
        - fade: {to: clear, for: 3}
        - face: {thing: terminal, for: 2}
        - controls: free
        - say: The log still says nobody.
