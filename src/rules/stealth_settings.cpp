#include "rules/stealth_settings.hpp"

#include "rules/load/game_reader.hpp"

namespace creak {

void CoverSettings::declare(Fields& fields) {
  fields.add("push_ticks", push_ticks, "How long a push at a wall takes to snap in.").range(1, 120);
  fields.add("speed", speed, "Top speed along the wall.").unit("m/s").range(0.1, 6);
  fields.add("stand_off", stand_off_m, "From the wall to the body's middle.").metres(0.33, 0.45);
  fields.add("correction", correction_per_s, "How fast that is restored.").unit("1/s").range(1, 60);
  fields.add("turn", turn_per_s, "How fast the body turns its back.").unit("1/s").range(1, 60);
  fields.add("step", step_m, "The length of a step.").metres(0.1, 2);
  fields.add("noise", noise_m, "How far a step carries.").metres(0, 100);
  fields.add("leave", leave_dot, "How squarely a push must point away to leave.").range(0.1, 0.99);
  fields.add("peek", peek_m, "How far the camera goes round a corner.").metres(0, 2);
  fields.add("sound", sound, "Played on snapping in.").preset("cover");
}

void Combat::declare(Fields& fields) {
  fields.add("blows", blows, "How many end the attempt.").range(1, 99);
  fields.add("recovery", recovery_s, "How long a blow takes to wear off.").seconds();
  fields.add("grace", grace_s, "For how long guards sense nothing after a load.").seconds();
  fields.add("blow", blow, "The sound of one landing.").preset("blow");
  fields.add("stinger", stinger, "Played as the alarm goes up.").preset("stinger_spotted");
}

void Tier::declare(Fields& fields) {
  fields.add("arc", arc_deg, "Within which the pick opens it, unskilled.")
      .unit("°")
      .range(0.5, 120);
  fields.add("break_speed", break_speed, "The most points that a pick loses in a second.")
      .range(0.1, 1000);
  fields.add("title", title, "Shown over the close-up.");
  fields.add("xp", xp, "Finesse for opening it.").range(0, 9999);
}

void Lockpicking::declare(Fields& fields) {
  fields.add("pick", pick,
             "By default, the item `lockpick`. In a game without one, picks never run out.");
  fields.add("skill", skill_deg, "What full Finesse adds to each side of an arc.")
      .unit("°")
      .range(0, 25);
  fields.add("points", pick_points, "How much wear breaks a pick.").range(1, 10000);
  fields.add("noise", noise_m, "How far a breaking pick carries.").metres(0, 100);
  fields.add("turn_speed", turn_speed, "Of the cylinder.").unit("°/s").range(30, 1000);
  fields.add("plate", plate, "The close-up's fixed part.").preset("lock_plate");
  fields.add("cylinder", cylinder, "The part that turns.").preset("lock_cylinder");
  fields.add("tool", tool, "The pick.").preset("lock_pick");
  fields.add("tick_sound", tick, "As the pick moves.").preset("pick_move");
  fields.add("turn_sound", turn, "As tension goes on.").preset("pick_turn");
  fields.add("strain_sound", strain, "While the cylinder binds.").preset("pick_strain");
  fields.add("break_sound", snap, "As a pick breaks.").preset("pick_break");
  fields.add("open_sound", opened, "As a lock gives.").preset("lock_open");
  fields.add("wheel_sound", wheel, "As a code lock's wheel turns.").preset("dial_click");
  fields.add("wrong_sound", wrong, "For a wrong code.").preset("code_wrong");
}

void Skill::declare(Fields& fields) {
  fields.add("start", start, "The XP that the player starts with.").range(0, 99999);
  fields.add("cap", cap, "The XP at which the skill is full.").range(1, 99999);
}

}  // namespace creak
