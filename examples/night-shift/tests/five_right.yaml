# Wins on any seed, because the bot may read the flag that a player has to judge by eye.
- use: orders
- repeat: 5
  do:
    - go: corridor
    - if: {flag: changed}
      then: [advance: {back: true}]
      else: [advance: 1]
- screenshot: five_lamps
- until: {ending: relieved}
