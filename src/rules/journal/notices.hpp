#pragma once

#include "rules/play.hpp"

namespace creak {

inline constexpr float notice_s = 4.5F;

void post_notice(const Play& play, std::string_view heading, std::string_view text);
void tick_notices(State& state);

/// These add XP, up to the skill's cap.
void gain_finesse(const Play& play, int xp);
void gain_acuity(const Play& play, int xp);

}  // namespace creak
