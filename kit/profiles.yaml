# The kinds of guard. A bark's `clip` is named bark_PROFILE_ANYTHING. After changing its `text`,
# record it again with art/voices/build.py.
profiles:
  watchman:
    model: watchman
    barks:
      suspicious:
        - {text: "Who's that?", clip: bark_watchman_who}
        - {text: "Hello? Somebody there?", clip: bark_watchman_somebody}
        - {text: "That was never the rain.", clip: bark_watchman_rain}
      search:
        - {text: "I suppose I'd better look.", clip: bark_watchman_look}
        - {text: "Come on out. I've got all night.", clip: bark_watchman_night}
      alert:
        - {text: "Thief! Over here!", clip: bark_watchman_thief}
        - {text: "You there! Stand still!", clip: bark_watchman_stand}
      lost:
        - {text: "Now where have you gone?", clip: bark_watchman_gone}
        - {text: "I'm too old for running.", clip: bark_watchman_old}
      calm:
        - {text: "Pigeons. It's always pigeons.", clip: bark_watchman_pigeons}
        - {text: "Nothing. And my tea's gone cold.", clip: bark_watchman_tea}
      dark:
        - {text: "I only just lit that.", clip: bark_watchman_lit}
        - {text: "Cheap candles again.", clip: bark_watchman_candles}
      body:
        - {text: "Man down! Bring a light!", clip: bark_watchman_down}
        - {text: "He's not drunk! He's been hit!", clip: bark_watchman_drunk}
  verger:
    model: verger
    suspicious_at: 0.15
    search_at: 0.5
    focus_range: 12
    run_speed: 3.8
    thoroughness: 0.2
    lantern: {range: 9, brightness: 5, cone: 60}
    barks:
      suspicious:
        - {text: "Is someone there?", clip: bark_verger_someone}
        - {text: "Father? Is that you?", clip: bark_verger_father}
        - {text: "Oh dear. What was that?", clip: bark_verger_dear}
      search:
        - {text: "We are closed, you know.", clip: bark_verger_closed}
        - {text: "Please be a cat. Please be a cat.", clip: bark_verger_cat}
      alert:
        - {text: "Help! Somebody, help!", clip: bark_verger_help}
        - {text: "Sergeant! Come quickly!", clip: bark_verger_quickly}
      lost:
        - {text: "Gone. Like a ghost.", clip: bark_verger_ghost}
        - {text: "Not behind me. Are you?", clip: bark_verger_behind}
      calm:
        - {text: "Only my nerves again.", clip: bark_verger_nerves}
        - {text: "Old stones. They do settle.", clip: bark_verger_stones}
      dark:
        - {text: "Oh, not the dark.", clip: bark_verger_dark}
        - {text: "A draught. It must be a draught.", clip: bark_verger_draught}
      body:
        - {text: "Murder! Murder in the church!", clip: bark_verger_murder}
        - {text: "Oh, mercy! Wake up!", clip: bark_verger_mercy}
  sergeant:
    model: sergeant
    focus_range: 18
    side_factor: 2
    slowest: 3.5
    fastest: 0.4
    decay: 0.025
    run_speed: 4.4
    search_range: 9
    thoroughness: 0.8
    shout: 30
    barks:
      suspicious:
        - {text: "I heard that.", clip: bark_sergeant_heard}
        - {text: "Name and business.", clip: bark_sergeant_name}
        - {text: "Step into the light.", clip: bark_sergeant_step}
      search:
        - {text: "Every corner. Every door.", clip: bark_sergeant_corner}
        - {text: "Make me look, and you'll be sorry.", clip: bark_sergeant_sorry}
      alert:
        - {text: "Intruder! To me!", clip: bark_sergeant_intruder}
        - {text: "There! Hold the doors!", clip: bark_sergeant_doors}
      lost:
        - {text: "Run, then. I have the keys.", clip: bark_sergeant_keys}
        - {text: "Still close. Spread out.", clip: bark_sergeant_spread}
      calm:
        - {text: "Back to your posts.", clip: bark_sergeant_posts}
        - {text: "It can wait. So can I.", clip: bark_sergeant_wait}
      dark:
        - {text: "That was no wind.", clip: bark_sergeant_wind}
        - {text: "Somebody likes the dark.", clip: bark_sergeant_dark}
      body:
        - {text: "Man down! Turn out the guard!", clip: bark_sergeant_down}
        - {text: "Still warm! Search the place!", clip: bark_sergeant_warm}
