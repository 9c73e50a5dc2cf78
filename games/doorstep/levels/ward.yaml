# The hospital ending: she fired, and hit him.
sky: snow
moon: {bearing: 250, height: 28, indoors: 0.9}
ambient: "#2c3648"
ambience: ward
ambience_volume: 0.6

rooms:
  ward: {from: [0, 0], to: [9, 6], height: 3.4, style: hospital}

things:
  start:       {type: start, at: [4.6, 5.2], facing: north}
  bedside:     {type: mark, at: [5.5, 1.25, 3.3], facing: 335, pitch: -8}
  toms_bed:    {type: prop, model: hospital_bed, at: [4.5, 1.15], facing: south}
  screen:      {type: prop, model: ward_screen, at: [3.5, 1.3], facing: east}
  drip:        {type: prop, model: drip_stand, at: [5.25, 1.1]}
  locker:      {type: prop, model: nightstand, at: [5.4, 0.35], facing: south}
  night_light: {type: light, model: table_lamp, atop: locker, brightness: 1.3}
  her_chair:   {like: chair, at: [6.1, 1.9], facing: west}
  his_boots:   {type: prop, model: boots, at: [5.3, 2], facing: 200}
  his_coat:    {type: prop, model: coat_stand, at: [6.2, 0.45], facing: south}
  bed_west:    {type: prop, model: hospital_bed, at: [1.6, 1.15], facing: south}
  bed_east:    {type: prop, model: hospital_bed, at: [7.7, 1.15], facing: south}
  heater:      {like: radiator, at: [0.22, 3.5], facing: east}
  basin:       {type: prop, model: washbasin, at: [8.65, 4], facing: west}
  tall_window: {type: window, in: ward, at: [0, 3.5], height: 2}
  end_window:  {type: window, in: ward, at: [1.6, 0], sill: 1.4, height: 1.6}
  damp:        {like: damp, at: [3.2, 2.6, 0.1], size: 2.2, turn: 190}
  crack:       {like: crack, at: [5.2, 2.3, 0.1]}
  clock:       {type: prop, model: wall_clock, at: [4.5, 2.2, 0.1]}
  ruth:        {like: ruth, at: [3.2, 2.35], facing: 110}

story:
  main:
    - name: the infirmary
      when: start
      do:
        - controls: look_only
        - muffle: {amount: 0, for: 3}
        - say: {speaker: Sister, text: "Five minutes, Mrs Hale. The constable will wait outside."}
        - say: {speaker: Sister, text: "Four days you were in that house, and no heat. Four days."}
        - say: {speaker: Sister, text: He told St Aldric's he would fetch you back himself.}
        - say: {speaker: Sister, text: "He said you'd not be frightened, if he did the knock."}

    - name: the bedside
      do:
        - camera: {to: bedside, for: 4, clamp: 20}
        - say: {speaker: Marian, text: "Tom. I came down. I did open it."}
        - wait: 1.5
        - say: He can't speak. His knuckles find the rail of the bed.

    - name: three
      do:
        - wait: 1
        - sound: {clip: thud, at: toms_bed, volume: 0.5}
        - wait: 0.8
        - sound: {clip: thud, at: toms_bed, volume: 0.4}
        - wait: 1.1
        - sound: {clip: thud, at: toms_bed, volume: 0.25}
        - wait: 4
        - say: {speaker: Marian, text: Go on.}
        - wait: 2
        - flicker: {light: night_light, for: 0.6, dimmest: 0}
        - show: ruth
        - wait: 2.5
        - controls: locked
        - fade: {to: black, for: 2}
        - end: hospital
