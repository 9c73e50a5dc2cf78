# The hallway: what is inside eleven seconds of tape.
hallway:
  story:
    - home_time
    - register
    - staff_room
    - head_count
    - two_houses
    - party
    - boiler_room
    - night_line
    - maze
    - {level: line_four, directly: true}
  regular: [coat_pegs, lost_property, washroom, dinner_hall, back_stairs, sick_bay, library,
            music_room, covered_way, nursery, clock_corridor, moving_day]
  between: [1, 3]

sky: snow
moon: {bearing: 305, height: 30, brightness: 0.06, indoors: 0.9}
ambient: "#2a3648"
haze: 0.65
dust: 1.5
ambience: wind
ambience_volume: 0.35
random_sounds:
  clips: [creak, whisper, knock_soft, knock_pipe, giggle, children_hum, scrape, piano_note]
  every: [30, 120]
ghost_steps: {after: 150}
