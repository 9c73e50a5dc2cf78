#include "rules/things/hunter.hpp"

#include "rules/load/site.hpp"
#include "rules/story/is_set.hpp"
#include "rules/vocabulary.hpp"

namespace creak {

void Hunter::stand(Site& site, const Pose& pose, const Model* model) {
  constexpr float half_width_m = 0.28F;
  const float height_m = model != nullptr ? model->bounds.max.y : Body::standing_m;
  box_ = {pose, {{-half_width_m, 0, -half_width_m}, {half_width_m, height_m, half_width_m}}};
  site.level.targets.push_back(this);
}

void Hunter::allot(Variables& variables) {
  Thing::allot(variables);
  defeated = variables.progress(variable("defeated"));
}

vec3 Hunter::eye_catcher(const View& view) const {
  return pose(view).position + up * (view.is(defeated) ? Body::step_m : 0.85F * box_.local.max.y);
}

bool Hunter::can_be_shot(const View& view) const { return !view.is(defeated); }

void add_hunter(Vocabulary& vocabulary) {
  vocabulary.triggers.add<OnThing<Hunter>>(
      "caught",
      "A chaser reaches the player, which repeats each second, or a guard lands the last blow. If "
      "no step listens for a guard's, the last checkpoint loads.",
      &caught_event);
  vocabulary.conditions.add<IsSet<Hunter>>("defeated", "A chaser or guard has been shot.",
                                           "defeated", &Hunter::defeated);
}

}  // namespace creak
