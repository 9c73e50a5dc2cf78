# The hallway: one ward over and over, whichever way the player leaves it. It keeps the score.
hallway:
  regular: [ward]
  two_way: true

grade: {contrast: 1.2, saturation: 0.8, shadows: "#b8e0dc", vignette: 1.3}
ambience: hum

story:
  went_on:
    - name: judge
      when: went_on
      do:
        - if: {flag: changed}
          then: [reset: streak, sound: power_down]
          else: [add: streak, sound: switch]
        - goto: judge

  turned_back:
    - name: judge
      when: turned_back
      do:
        - if: {flag: changed}
          then: [add: streak, sound: switch]
          else: [reset: streak, sound: power_down]
        - goto: judge

  morning:
    - when: {count: {counter: streak, is: 5}}
      delay: 2
      do:
        - sound: clock_chime
        - fade: {to: white, for: 2}
        - end: relieved
