# Pictures of the regular segments as they come: the view from each door, and then its hook.
- use: terminal
- until: {level: home_time}
- advance: 1

# This stands between each two story segments, where there are at most three regular ones.
- &stroll
  repeat: 3
  do:
    - if: {level: coat_pegs}
      then:
        - screenshot: coat_pegs
        - advance: 1
    - if: {level: lost_property}
      then:
        - screenshot: lost_property
        - go: [6.6, 8.4]
        - look: coat
        - wait: 1.5                       # for the bulb to come back
        - screenshot: lost_property_hook
        - advance: 1
    - if: {level: washroom}
      then:
        - screenshot: washroom
        - go: [4.7, 5.6]
        - look: toilet
        - screenshot: washroom_hook
        - advance: 1
    - if: {level: dinner_hall}
      then:
        - screenshot: dinner_hall
        - go: [4.6, 8.6]
        - look: table
        - screenshot: dinner_hall_hook
        - advance: 1
    - if: {level: back_stairs}
      then:
        - screenshot: back_stairs
        - advance: 1
    - if: {level: sick_bay}
      then:
        - screenshot: sick_bay
        - go: [9.3, 9.6]
        - look: cot
        - screenshot: sick_bay_hook
        - advance: 1
    - if: {level: library}
      then:
        - screenshot: library
        - go: [2.8, 5.4]
        - look: listener
        - screenshot: library_hook
        - advance: 1
    - if: {level: music_room}
      then:
        - screenshot: music_room
        - go: [2.8, 7.4]
        - look: piano
        - screenshot: music_room_hook
        - advance: 1
    - if: {level: covered_way}
      then:
        - screenshot: covered_way
        - go: [1.6, 9.6]
        - look: tricycle
        - screenshot: covered_way_hook
        - advance: 1
    - if: {level: nursery}
      then:
        - screenshot: nursery
        - go: [13, 6.2]
        - look: rocking
        - screenshot: nursery_hook
        - advance: 1
    - if: {level: clock_corridor}
      then:
        - screenshot: clock_corridor
        - go: [10.2, 5.4]
        - look: great_clock
        - screenshot: clock_corridor_hook
        - advance: 1
    - if: {level: moving_day}
      then:
        - screenshot: moving_day
        - go: [3.3, -3, 4.8]
        - look: hall_lamp
        - screenshot: moving_day_hook
        - advance: 1

- expect: {level: register}
- use: register
- wait: 5
- go: [4, -10.4]
- until: {flag: answered}
- advance: 1
- *stroll

- expect: {level: staff_room}
- tune: night_line
- until: {heard: night_line}
- advance: 1
- *stroll

- expect: {level: head_count}
- go: [0, -8]
- until: {flag: gone}
- advance: 1
- *stroll

- expect: {level: two_houses}
- go: landing
- use: mums_phone
- until: {not: {in_use: mums_phone}}
- use: dads_phone
- until: {not: {in_use: dads_phone}}
- advance: 1
- *stroll

- expect: {level: party}
- go: [0.7, 0, -7]
- use: cake
- advance: 1
- *stroll

- expect: {level: boiler_room}
- go: cellar
- until: {flag: cold}
- advance: 1
- *stroll

- expect: {level: night_line}
- use: line_four
- until: {flag: dropped}
- advance: 1
- *stroll

- expect: {level: maze}
