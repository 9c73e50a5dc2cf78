#include "rules/journal/notices.hpp"

#include <algorithm>

namespace creak {
namespace {

void gain(const Play& play, int& xp, const Skill& skill, int more, std::string_view name) {
  const int gained = std::min(more, skill.cap - xp);
  if (gained <= 0) return;
  xp += gained;
  if (play.game().has_skills) post_notice(play, fmt::format("{} +{}", name, gained), {});
}

}  // namespace

void post_notice(const Play& play, std::string_view heading, std::string_view text) {
  constexpr std::size_t most = 5;
  std::vector<Notice>& notices = play.state().notices;
  if (notices.size() >= most) notices.erase(notices.begin());
  notices.push_back({std::string(heading), std::string(text)});
}

void tick_notices(State& state) {
  if (state.page) return;  // They are for when the player looks up.
  for (Notice& notice : state.notices) notice.age_s += tick_s;
  std::erase_if(state.notices, [](const Notice& notice) { return notice.age_s >= notice_s; });
}

void gain_finesse(const Play& play, int xp) {
  gain(play, play.state().xp.finesse, play.game().finesse, xp, play.game().texts.finesse);
}

void gain_acuity(const Play& play, int xp) {
  gain(play, play.state().xp.acuity, play.game().acuity, xp, play.game().texts.acuity);
}

}  // namespace creak
