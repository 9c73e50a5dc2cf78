#pragma once

#include "assets/material.hpp"
#include "core/codecs.hpp"

#include "rules/state.hpp"

// The small records of game.yaml.
namespace creak {

enum class Viewpoint { first_person };
constexpr auto words_of(Viewpoint /*any*/) { return words("first_person"); }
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
  std::string put_down = "E  put down";
  std::string inspect_help = "Mouse  turn      E  put down";
  std::string radio_help = "Mouse or A D  tune      Click  next station      E  put down";
  std::string is_locked = "It's locked.";
  std::string is_jammed = "It won't move.";
  std::string is_full = "I can't carry any more.";
  std::string refusal = "Not yet.";
  std::string ending_help = "Enter  go on";
  float letters_per_s = 34;
  float hold_s = 1.1F;
  float hold_per_letter_s = 0.025F;
  float fade_s = 0.25F;
  const Sound* typing = nullptr;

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
