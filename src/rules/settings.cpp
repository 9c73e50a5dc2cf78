#include "rules/settings.hpp"

#include "rules/load/game_reader.hpp"

namespace creak {

void PlayerSettings::declare(Fields& fields) {
  fields.add("view", view, "Where the camera is.");
  fields.add("crouch_speed", crouch_speed, "Top speed crouched.").unit("m/s").range(0.1, 8);
  fields.add("walk_speed", walk_speed, "Top speed walking.").unit("m/s").range(0.1, 8);
  fields.add("sprint_speed", sprint_speed, "Top speed sprinting.").unit("m/s").range(0.1, 8);
  fields.add("acceleration", acceleration, "How fast speed changes.").unit("m/s²").range(1, 500);
  fields.add("reach", reach_m, "How far off a thing can be used.").metres(1, 10);
  fields.add("stride", stride_m, "The length of a step when walking.").metres(0.3, 3);
  fields.add("field_of_view", field_of_view_deg, "From top to bottom.").unit("°").range(30, 110);
  fields.add("crouch_noise", crouch_noise_m, "How far a crouched step carries.").metres(0, 100);
  fields.add("walk_noise", walk_noise_m, "How far a walking step carries.").metres(0, 100);
  fields.add("sprint_noise", sprint_noise_m, "How far a running step carries.").metres(0, 100);
  fields.add("footsteps", footsteps, "For floors that name no sound.").preset("step_carpet");
  fields.add("model", model, "The body, in third person: by default, `spy`.");
  fields.add("boom", boom_m, "How far behind it the camera is.").metres(0.5, 10);
  fields.add("shoulder", shoulder_m, "How far to its right.").metres(-1, 1);
  fields.add("lean", lean_m, "How far the player can lean, in first person.").metres(0, 1);
  fields.add("takes_cover", takes_cover,
             "A push at a wall snaps to it. By default, in third person.");
  fields.add("cover", cover, "How cover behaves.").even_if_absent();
}

void Lettering::declare(Fields& fields) {
  fields.add("face", face, "Of all but what is on paper.");
  fields.add("spacing", spacing, "Between a heading's letters, as a share of their size.")
      .range(0, 0.5);
  fields.add("tint", tint, "Multiplies the colour of light text.");
  fields.add("headings", headings, "The same, for the title and the end cards.");
}

void Texts::declare(Fields& fields) {
  fields.add("lettering", lettering, "The game's typographic style.");
  fields.add("open", open, "The prompt on a shut door or container.");
  fields.add("close", close, "The prompt on an open one.");
  fields.add("locked", locked, "The prompt on a locked or jammed one.");
  fields.add("take", take, "The prompt on a pickup.");
  fields.add("read", read, "The prompt on a note.");
  fields.add("examine", examine, "The prompt on a prop.");
  fields.add("use", use, "The prompt on a switch.");
  fields.add("talk", talk, "The prompt on an npc.");
  fields.add("answer", answer, "The prompt on a ringing phone.");
  fields.add("hang_up", hang_up, "The prompt on one in use.");
  fields.add("pick", pick, "The prompt on a lock that can be picked.");
  fields.add("enter_code", enter_code, "The prompt on a code lock.");
  fields.add("douse", douse, "The prompt on a dousable light.");
  fields.add("kindle", kindle, "The prompt on one that is out.");
  fields.add("hide", hide, "The prompt on a hideout.");
  fields.add("observe", observe, "The prompt on a detail.");
  fields.add("pick_help", pick_help, "Shown while picking.");
  fields.add("code_help", code_help, "Shown at a code lock.");
  fields.add("hide_help", hide_help, "Shown while hiding.");
  fields.add("carry_help", carry_help, "Shown while carrying a throwable.");
  fields.add("talk_help", talk_help, "Shown under a conversation's choices.");
  fields.add("journal_help", journal_help, "Shown under the journal.");
  fields.add("no_picks", no_picks, "Said at a lock with no pick left.");
  fields.add("caught", caught, "Shown before a checkpoint loads.");
  fields.add("objectives", objectives, "A section of the journal.");
  fields.add("clues", clues, "Another.");
  fields.add("documents", documents, "Another.");
  fields.add("inventory", inventory, "Another.");
  fields.add("nothing_yet", nothing_yet, "Shown in an empty journal.");
  fields.add("new_objective", new_objective, "The heading of a notice.");
  fields.add("objective_done", objective_done, "Another.");
  fields.add("new_clue", new_clue, "Another.");
  fields.add("finesse", finesse, "The skill that eases lockpicking.");
  fields.add("acuity", acuity, "The skill that notices details.");
  fields.add("put_down", put_down, "Shown under an open note.");
  fields.add("inspect_help", inspect_help, "Shown under a thing that is held.");
  fields.add("radio_help", radio_help, "Shown under a radio.");
  fields.add("is_locked", is_locked, "Said on trying something locked.");
  fields.add("is_jammed", is_jammed, "Said on trying something jammed.");
  fields.add("is_full", is_full, "Said on leaving a pickup because its item is at its `max`.");
  fields.add("refusal", refusal, "Said when `needs` does not hold.");
  fields.add("ending_help", ending_help, "Shown under an end card.");
  fields.add("speed", letters_per_s, "How fast a line is typed.").unit("1/s").range(1, 1000);
  fields.add("hold", hold_s, "How long a whole line stays, at least.").seconds();
  fields.add("hold_per_letter", hold_per_letter_s, "How much longer for each letter.").seconds();
  fields.add("fade", fade_s, "How long a line or prompt takes to fade.").unit("s").range(0.01, 5);
  fields.add("typing", typing, "The sound of a letter appearing.").preset("type");
  fields.add("page_sound", page, "The journal's pages turning.").preset("page");
  fields.add("clue_sound", quill, "A clue being written down.").preset("quill");
  fields.add("objective_sound", chime, "An objective changing.").preset("chime");
}

void Music::declare(Fields& fields) {
  fields.add("ambient", ambient, "The loop that a game starts with.").preset("music_ambient");
  fields.add("tense", tense, "The loop for `music: tense`.").preset("music_tense");
  fields.add("chase", chase, "The loop while a chaser is awake.").preset("music_chase");
  fields.add("ending", ending, "The loop under an end card.").preset("music_ending");
  fields.add("glitch", glitch, "The sound of a full glitch.").preset("glitch");
  fields.add("crossfade", crossfade_s, "How long a change of music takes.").seconds();
  fields.add("into_chase", into_chase_s, "The same, into chase.").seconds();
  fields.add("into_ambient", into_ambient_s, "The same, into ambient.").seconds();
}

const Sound* Music::track(Mood mood) const {
  switch (mood) {
    case Mood::silence: return nullptr;
    case Mood::ambient: return ambient;
    case Mood::tense: return tense;
    case Mood::chase: return chase;
    case Mood::ending: return ending;
  }
  return nullptr;
}

float Music::crossfade_into(Mood mood) const {
  if (mood == Mood::chase) return into_chase_s;
  return mood == Mood::ambient ? into_ambient_s : crossfade_s;
}

}  // namespace creak
