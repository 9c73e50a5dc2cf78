# The opening: a basement, forty-one years on, and the last tape to be logged.
grade: {exposure: 1.15, contrast: 1.22, saturation: 0.8, shadows: "#b8e0dc", highlights: "#fff4dc",
        bloom: 1.3, vignette: 1.3, grain: 1.6}
ambience: hum
ambience_volume: 0.5

rooms:
  store: {from: [-2, -5], to: [2, 0], height: 2.5, style: service}

things:
  start:     {type: start, at: [0.2, -1.6], facing: north, pitch: -8}
  desk:      {type: prop, model: desk, at: [0, -4.45], facing: south}
  lamp:      {like: reading_lamp, atop: desk, at: [-0.5, -4.6], brightness: 0.7}
  telephone: {type: prop, model: telephone, atop: desk, at: [0.5, -4.4], facing: 200,
              lines: [It hasn't been connected for years.]}
  chair:     {type: prop, model: chair, at: [1.1, -3.6], facing: 320}
  cabinet:   {like: locker, at: [-1.65, -4.1], facing: east}
  ledgers:   {type: prop, model: bookcase, at: [-1.67, -2.9], facing: east}
  tapes:     {like: boxes, at: [1.6, -2.7], facing: west}
  clock:     {like: clock, at: [0.6, 1.9, -4.9]}
  pipes:     {type: prop, model: pipes, at: [1.9, 2.1, -3.6]}
  leak:      {like: streak, at: [1.3, 1.7, -4.9]}
  rust:      {like: rust, at: [1.9, 1.6, -4]}
  mould:     {like: mould, at: [-1.3, 2, -4.9]}
  reels:     {type: prop, model: parcel, atop: cabinet, facing: 70}
  tube:      {like: tube, at: [0, -1.5], brightness: 0.35}
  terminal:
    type: terminal
    atop: desk
    facing: south
    prompt: Log the last tape
    reflection: reflection
    text:
      - MOORSIDE RADIO   ARCHIVE DISPOSAL
      - TAPE 1140 OF 1140   21 DEC 1981
      - {text: "02:10  LINE 4  NOBODY", if: &first_run {not: {flag: finished_before}}}
      - {text: "11 SECONDS OF DEAD AIR. ERASE?", if: *first_run, pause: 2}
      - {text: "CANNOT ERASE: TAPE IS NOT BLANK", if: *first_run, distortion: 0.15, pause: 1.5}
      - {text: RAISING GAIN, if: *first_run, distortion: 0.3, pause: 2}
      - {text: SOMEONE IS BREATHING, if: *first_run, reflection: 0.4, pause: 2.5}
      - {text: "02:10  LINE 4  NELL GARSIDE, AGED 7", if: &again {flag: finished_before}}
      - {text: THIS CALL IS STILL CONNECTED, if: *again, pause: 2}
      - {text: you came back, if: *again, distortion: 0.2, reflection: 0.5, pause: 2}
      - {text: nobody ever wants a second go, if: *again, pause: 2}
      - {text: shut your eyes and count, distortion: 0.35, pause: 2.5}
    last_line: come and find me
    on_finish: [travel: {level: school, fade: 0}]

story:
  opening:
    - when: start
      delay: 1
      do:
        - if: {flag: finished_before}
          then: [say: I said I'd stay on.]
          else: [say: "One more tape to log, and they can have the building."]
