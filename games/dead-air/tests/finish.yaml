# The whole story, as a player who reads and listens would take it. It passes for any seed.
- wait: 3
- screenshot: archive
- use: terminal
- wait: 16
- screenshot: terminal_intro
- until: {level: home_time}

- go: midway
- screenshot: home_time
- wait: 8
- use: satchel
- inspect: picture

- advance: {to: register}
- go: classroom
- look: board
- screenshot: register
- use: class_door
- expect: {not: {open: class_door}}
- use: register
- wait: 5
- go: [4, -10.4]
- until: {flag: answered}
- screenshot: register_called

- advance: {to: staff_room}
- use: apology
- use: back_door
- expect: {not: {open: back_door}}
- look: radio
- screenshot: staff_room
- use: radio
- tune: night_line
- wait: 2
- screenshot: radio
- until: {heard: night_line}

- advance: {to: head_count}
- go: [0, -8]
- until: {flag: gone}
- wait: 2
- screenshot: head_count
- inspect: picture

- advance: {to: two_houses}
- go: landing
- use: mums_phone
- wait: 2
- screenshot: two_houses
- until: {not: {in_use: mums_phone}}
- use: dads_phone
- until: {not: {in_use: dads_phone}}
- go: neither
- screenshot: neither_house

- advance: {to: party}
- go: [0.7, 0, -7]
- look: nell
- wait: 6
- screenshot: party
- use: cake
- go: leaving
- look: follower
- screenshot: party_over

- advance: {to: boiler_room}
- go: cellar
- look: boiler
- screenshot: boiler_room
- until: {flag: cold}
- use: checklist
- go: den
- screenshot: den
- inspect: picture

- advance: {to: night_line}
- use: log
- use: line_four
- wait: 14
- screenshot: night_line
- until: {flag: dropped}

- advance: {to: maze}
- use: rules
- go: west_way
- screenshot: maze
- use: key
- go: link
- use: office_door
- go: safe
- expect: {not: {count: lair}}            # she never caught up, at a walk

- advance: 1
- expect: {level: line_four}
- screenshot: line_four
- use: line_four
- until: {exists: nell}
- wait: 3
- screenshot: found
- until: {flag: asleep}
- inspect: gift
- use: terminal
- wait: 10
- screenshot: terminal_typing
- wait: 22
- screenshot: terminal_reflection
- wait: 7
- screenshot: terminal_full
- until: {ending: still_here}
