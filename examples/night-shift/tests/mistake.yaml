# Either wrong answer puts the lamps out.
- advance: 1
- expect: {count: {counter: streak, is: 1}}
- go: corridor
- if: {flag: changed}
  then: [advance: 1]
  else: [advance: {back: true}]
- expect: {count: {counter: streak, is: 0}}
- expect: {not: {flag: changed}}
