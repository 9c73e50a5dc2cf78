#include <algorithm>

#include "rules/load/game_reader.hpp"
#include "rules/story/speech.hpp"

namespace creak {

void CarriedLight::declare(Fields& fields) {
  lamp.declare(fields);
  fields.add("battery", battery, "The item that it burns. It comes with one in it.");
  fields.add("lasts", lasts_s, "How long one battery lasts.").unit("s").range(1, 10000);
  fields.add("empty", empty, "Said when it has no battery left.");
  fields.add("click", click, "The sound of switching it.").preset("switch");
}

void CarriedLight::allot(const std::string& prefix, Variables& variables) {
  lamp.allot(prefix, variables);
  on = variables.progress(prefix + ".on", 1);
  flat = variables.progress(prefix + ".flat");
  burned_ticks = variables.motion<float>(prefix + ".burned");
}

void CarriedLight::tick(const Play& play, bool in_hand) const {
  lamp.tick(play);
  if (battery == nullptr || !in_hand || !play.is(on)) return;
  const float burned = play.get(burned_ticks) + 1;
  play.set(burned_ticks, burned);
  if (burned >= static_cast<float>(ticks_in(lasts_s))) play.intend(Intent::Verb::drain_light);
}

float CarriedLight::level(const View& view) const {
  constexpr float dimmest = 0.3F;
  constexpr float failing_share = 0.2F;
  if (!view.is(on)) return 0;
  const float left = 1 - view.get(burned_ticks) * tick_s / lasts_s;
  return lamp.level(view) * glm::mix(dimmest, 1.0F, std::min(left / failing_share, 1.0F));
}

void CarriedLight::toggle(const Play& play) const {
  play.sound({click});
  play.set(on, !play.is(on));
  if (play.is(flat)) drain(play);
}

void CarriedLight::drain(const Play& play) const {
  if (battery == nullptr) return;
  const bool has_spare = play.is(battery->count);
  battery->add(play, -1);
  play.set(on, has_spare);
  play.set(flat, !has_spare);
  play.set(burned_ticks, 0.0F);
  if (!has_spare) remark(play.state(), empty);
}

}  // namespace creak
