# Spot the change. Go on if the ward is as it was, and turn back if it is not.
format: 1
title: Night Shift
start: rounds

# Each appearance of a segment is fresh, so the score lives here.
flags:
  changed: false                # something is wrong with the ward that the player is in
counters:
  streak: {max: 5}              # right answers in a row

endings:
  relieved: {title: Six o'clock, text: The day nurse asks if anything happened. You say no.}

templates:
  tube:  {type: light, model: strip_light, colour: "#d4e8dc", range: 6, bounce: 0.4}
  tally: {type: light, model: wall_lamp, range: 2, brightness: 0.15}
  chair: {type: prop, model: chair, facing: east}
