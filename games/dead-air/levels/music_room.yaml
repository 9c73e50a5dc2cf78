# Two right-hand bends. The first is round a piano, which plays only behind the player's back.
ambient: "#343050"
moon: {bearing: 25, height: 30, indoors: 0.9}
haze: 0.6

rooms:
  room:     {from: [0, 0], to: [8, 10], height: 3.8, style: recital}
  wings:    {from: [8, 0.6], to: [20, 3], style: recital}
  wardrobe: {from: [17.4, 3], to: [20, 11], style: recital, joins: wings}

counters:
  notes: {max: 5}

things:
  entry: {type: mark, at: [2.6, 10], facing: north}
  exit:  {type: mark, at: [18.7, 11], facing: south}
  way_out: {type: arch, between: [room, wings], width: 1.4}

  piano_lamp:    {type: light, model: floor_lamp, at: [3.6, 4.3], range: 5, brightness: 0.8}
  limelight:     {like: spot, at: [2.4, 3.6, 4.4], brightness: 5, range: 5.5, haze: 2.5}
  wings_lamp:    {like: pendant, at: [15.6, 1.8], range: 6}
  wings_bulb:    {like: bare, at: [9, 1.8], range: 4.5}
  window_1: {type: window, in: room, at: [1.8, 0], width: 1.5, height: 2.2}
  window_2: {type: window, in: room, at: [5.4, 0], width: 1.5, height: 2.2}
  drapes_1: {type: prop, model: curtains, at: [1.8, 2.1, 0.1], scale: 1.3}
  drapes_2: {type: prop, model: curtains, at: [5.4, 2.1, 0.1], scale: 1.3}
  sign:     {type: prop, model: exit_sign, at: [7.9, 2.6, 1.8]}

  piano:
    type: prop
    model: piano
    at: [2.6, 3.2]
    facing: 195
    lines: Dust on every key but one.
  stool:    {type: prop, model: chair, at: [2.38, 4.05], facing: 15}
  booster:  {type: prop, model: books, at: [2.38, 0.48, 4.02], scale: 1.2}
  bouquet:  {type: prop, model: vase, atop: piano, at: [2.2, 3.05]}
  carpet:   {type: prop, model: rug, at: [2.7, 3.9], facing: 105}

  # An audience has been put out. Two seats are kept.
  seat_1: {like: seat, at: [5.2, 4.3], facing: 285}
  seat_2: {like: seat, at: [5, 5], facing: 300}
  seat_3: {like: seat, at: [4.6, 5.6], facing: 315}
  seat_4: {like: seat, at: [4.05, 6.05], facing: 330}
  seat_5: {like: seat, at: [6.2, 4.6], facing: 285}
  seat_6: {like: seat, at: [5.9, 5.5], facing: 300}
  seat_7: {like: seat, at: [5.35, 6.3], facing: 315}
  seat_8: {like: seat, at: [4.6, 6.9], facing: 330}
  margaret: {type: prop, model: doll, animation: sit, at: [5.2, 0.35, 4.3], facing: 250,
             scale: 0.55}
  bear:     {type: prop, model: teddy, at: [5, 0.35, 5], facing: 290}
  reserved: {type: note, at: [4.6, 0.35, 5.6], text: reserved for mum}
  and_also: {type: note, at: [4.05, 0.35, 6.05], text: reserved for dad (not next to if he wants)}

  board:      {type: prop, model: blackboard, at: [0.1, 1.65, 4]}
  cupboard:   {type: prop, model: cupboard, at: [7.62, 5], facing: west}
  gramophone: {type: prop, model: gramophone, atop: cupboard, facing: 250}
  spares:     {type: prop, model: chair_stack, at: [7.5, 7.4], facing: 300}
  radiator:   {type: prop, model: radiator, at: [3.6, 0.22], facing: south}
  clock:      {type: prop, model: wall_clock, at: [3.6, 2.6, 0.1]}
  programme:  {type: prop, model: drawings, at: [7.9, 1.9, 5.6], scale: 1.3}
  composer:   {type: prop, model: painting_portrait, at: [5.4, 2, 9.9]}
  flags:      {type: prop, model: bunting, at: [4, 2.4], scale: 2.5}
  costumes:   {type: prop, model: trunk, at: [10.2, 0.98], facing: south}
  angel:      {type: prop, model: sheeted_figure, at: [13.2, 1.05], facing: 230, scale: 0.65}
  frieze:     {type: prop, model: drawings, at: [12, 1.55, 2.9]}
  lockers:    {like: locker, at: [11.6, 0.92], facing: south}

  # Left from the nativity play.
  manger:   {type: prop, model: cot, at: [18.8, 1.05], facing: east}
  shepherd: {type: prop, model: sheeted_figure, at: [16.1, 2.55], facing: 300, scale: 0.6}

  # The rest of the cast stand at the back, and by the way out.
  king_1:    {like: sheeted, at: [0.9, 5.6], facing: 30, scale: 0.7}
  king_2:    {like: sheeted, at: [1.2, 6.7], facing: 20, scale: 0.62}
  king_3:    {like: sheeted, at: [19.55, 7], facing: 300, scale: 0.7}
  robes:     {type: prop, model: coat_stand, at: [17.85, 8]}
  last_bulb: {like: bare, at: [18.7, 8.4]}
  last_sign: {type: prop, model: exit_sign, at: [18.7, 2.42, 10.9]}

  # Weather and wear.
  damp:    {like: damp, at: [0.1, 2.6, 6.4], size: 2.4, turn: 130}
  peeling: {like: peeling, at: [7, 2.2, 0.1]}
  streak:  {like: streak, at: [15, 1.9, 0.7]}

story:
  recital:
    - when: start
      do:
        - roll: {counter: notes, from: 3}
        - sound: {clip: piano_note, at: piano}
        - wait: 1
    - name: next note
      when: {all: [count: notes, not: {sees: piano}]}
      do:
        - sound: {clip: piano_note, at: piano, volume: 1.5}
        - add: {counter: notes, amount: -1}
        - flicker: {light: piano_lamp, for: 0.3, dimmest: 0.6}
        - wait: 1
        - goto: next note
