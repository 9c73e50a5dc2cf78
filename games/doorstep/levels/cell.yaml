# The padded-room ending: she did not fire, or she missed.
moon: {bearing: 175, height: 40, indoors: 1.8}
ambient: "#303850"
ambience: hum
ambience_volume: 0.4

rooms:
  cell:     {from: [0, 0], to: [3.6, 4], height: 3.2, style: padded}
  corridor: {from: [-1, -2], to: [4.6, 0], style: hospital}

things:
  start:       {type: start, at: [1.8, 1.9], facing: north}
  high_corner: {type: mark, at: [0.5, 2.3, 0.5], facing: 146, pitch: -22}
  door:        {type: door, between: [cell, corridor], model: door_padded, jammed: true,
                stuck: There is no handle on this side.}
  bed:         {type: prop, model: single_bed, at: [0.65, 2.85], facing: north}
  night_light: {type: light, model: bulb, at: [1.8, 1.4], brightness: 0.5, colour: "#ffe6bc",
                bounce: 0.3}
  slit:        {type: window, in: cell, at: [1.8, 4], sill: 2.2, width: 0.7, height: 0.6}
  by_the_door: {like: scratches, at: [2.85, 1.5, 0.1], size: 0.8}
  other_side:  {like: scratches, at: [0.8, 1.3, 0.1], size: 0.7, turn: 15}
  counting:    {like: counting, at: [0.1, 1.2, 2.6]}
  damp:        {like: damp, at: [3.5, 2.3, 3]}
  ruth:        {like: ruth, at: [2.2, 2.9], facing: 325}

story:
  main:
    - name: Sunday
      when: start
      do:
        - controls: look_only
        - muffle: {amount: 0, for: 3}
        - say: {speaker: Tom, text: "It's only while your hands mend. You would keep at the door."}
        - say: {speaker: Tom, text: Four days they had the dogs out. I knew where you'd gone.}
        - say: {speaker: Tom, text: I did the knock so you'd know it was me. I never thought.}
        - wait: 1.5
        - say: {speaker: Tom, text: "You'd laid her place, Marian."}
        - wait: 1.5
        - say: {speaker: Tom, text: "Well. That's the bell. Sunday, then."}
        - sound: {clip: door_close, at: door, volume: 0.5}

    - name: ten past three
      do:
        - fade: {to: black, for: 2}
        - hide: night_light
        - wait: 1.5
        - fade: {to: clear, for: 2}
        - sound: {clip: knock_soft, at: door, volume: 2}
        - wait: 3
        - say: {speaker: Marian, text: I'm coming. I'm coming. There isn't a handle.}
        - show: ruth

    - name: too late
      do:
        - controls: locked
        - camera: {to: high_corner, for: 1.5}
        - say: {speaker: Ruth, text: "It's all right, Mum. I can wait."}
        - wait: 1.5
        - fade: {to: black, for: 2}
        - end: padded_room
