#pragma once

#include "assets/material.hpp"
#include "core/codecs.hpp"

#include "rules/figure.hpp"
#include "rules/state.hpp"
#include "rules/stealth_settings.hpp"

// The small records of game.yaml.
namespace creak {

enum class Viewpoint { first_person, third_person };
constexpr auto words_of(Viewpoint /*any*/) { return words("first_person", "third_person"); }
constexpr auto words_of(Mood /*any*/) {
  return words("silence", "ambient", "tense", "chase", "ending");
}

struct PlayerSettings {
  Viewpoint view = Viewpoint::first_person;
  float crouch_speed = 1.3F;
  float walk_speed = 2.5F;
  float sprint_speed = 4.5F;
  float acceleration = 18;
  float reach_m = 2.5F;
  float stride_m = 1.25F;
  float field_of_view_deg = 62;
  float crouch_noise_m = 1.5F;
  float walk_noise_m = 5;
  float sprint_noise_m = 12;
  const Sound* footsteps = nullptr;
  const Model* model = nullptr;
  float boom_m = 2.4F;
  float shoulder_m = 0.4F;
  float lean_m = 0.5F;
  std::optional<bool> takes_cover;
  CoverSettings cover;

  Figure figure;

  void declare(Fields& fields);
  bool can_take_cover() const { return takes_cover.value_or(view == Viewpoint::third_person); }
};

enum class Font { book, terminal };
constexpr auto words_of(Font /*any*/) { return words("book", "terminal"); }

/// How a game's titles, menus and speech are set.
struct Lettering {
  Font face = Font::book;
  float spacing = 0;
  Colour tint;
  Colour headings;

  void declare(Fields& fields);
};

/// The words that the engine shows, and the pace of spoken text.
struct Texts {
  std::string open = "Open";
  std::string close = "Close";
  std::string locked = "Locked";
  std::string take = "Take";
  std::string read = "Read";
  std::string examine = "Examine";
  std::string use = "Use";
  std::string talk = "Talk";
  std::string answer = "Answer";
  std::string hang_up = "Hang up";
  std::string pick = "Pick the lock";
  std::string enter_code = "Try a code";
  std::string douse = "Put out";
  std::string kindle = "Light";
  std::string hide = "Hide";
  std::string observe = "Observe";
  std::string pick_help = "Mouse or A D  set the pick      Hold W  tension      E  leave";
  std::string code_help = "A D  choose a wheel      W S  turn it      Space  try      E  leave";
  std::string hide_help = "E  come out";
  std::string carry_help = "G  throw      E  put down";
  std::string talk_help = "W S  choose      E  say";
  std::string journal_help = "A D  section      W S  entry      J  close";
  std::string no_picks = "I have nothing to pick it with.";
  std::string caught = "Caught";
  std::string objectives = "Objectives";
  std::string clues = "Clues";
  std::string documents = "Documents";
  std::string inventory = "Inventory";
  std::string nothing_yet = "Nothing yet.";
  std::string new_objective = "New objective";
  std::string objective_done = "Objective complete";
  std::string new_clue = "Clue";
  std::string finesse = "Finesse";
  std::string acuity = "Acuity";
  std::string put_down = "E  put down";
  std::string inspect_help = "Mouse  turn      E  put down";
  std::string radio_help = "Mouse or A D  tune      Click  next station      E  put down";
  std::string is_locked = "It's locked.";
  std::string is_jammed = "It won't move.";
  std::string is_full = "I can't carry any more.";
  std::string refusal = "Not yet.";
  std::string ending_help = "Enter  go on";
  Lettering lettering;
  float letters_per_s = 34;
  float hold_s = 1.1F;
  float hold_per_letter_s = 0.025F;
  float fade_s = 0.25F;
  const Sound* typing = nullptr;
  const Sound* page = nullptr;
  const Sound* quill = nullptr;
  const Sound* chime = nullptr;

  void declare(Fields& fields);
};

struct Music {
  const Sound* ambient = nullptr;
  const Sound* tense = nullptr;
  const Sound* chase = nullptr;
  const Sound* ending = nullptr;
  const Sound* glitch = nullptr;
  float crossfade_s = 1.5F;
  float into_chase_s = 0.8F;
  float into_ambient_s = 2;

  void declare(Fields& fields);
  const Sound* track(Mood mood) const;
  float crossfade_into(Mood mood) const;
};

}  // namespace creak
