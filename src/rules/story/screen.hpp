#pragma once

#include "rules/story/action.hpp"

namespace creak {

enum class Shade { clear, black, white };
constexpr auto words_of(Shade /*any*/) { return words("clear", "black", "white"); }

inline constexpr float default_fade_s = 1;

constexpr auto words_of(Glitch /*any*/) { return words("subtle", "full"); }

void start_glitch(const Play& play, Glitch level, float seconds);

std::unique_ptr<Action> make_fade(Shade to, float seconds);

}  // namespace creak
