#include "rules/hearing.hpp"

#include <algorithm>

#include "rules/instances.hpp"

namespace creak {
namespace {

Soundfield field_from(const View& view, vec3 origin, ThingId source, float radius_m) {
  return {view.world().acoustics(view.level().id), *view.space().parts.front().fittings, origin,
          source, radius_m};
}

}  // namespace

Earshot::Earshot(const View& view, vec3 origin, ThingId source, float radius_m)
    : instance_(view.instance()),
      radius_m_(radius_m),
      field_(field_from(view, origin, source, radius_m)) {}

std::optional<SoundPath> Earshot::path_to(const View& there, vec3 point, ThingId thing) {
  if (there.instance() == instance_) return field_.path_to(point, thing);
  const Joint* joint = joint_between(there.state(), instance_, there.instance());
  if (joint == nullptr) return std::nullopt;

  auto beyond = std::ranges::find_if(beyond_, [&](const Beyond& each) {
    return each.instance == there.instance() && each.level == there.level().id;
  });
  if (beyond == beyond_.end()) {
    // The two halves overlap in the doorway, so its door counts whichever side it belongs to.
    constexpr float overlap_m = 0.04F;
    const auto doorway = [&](float z) { return joint->threshold.to_outer({0, 1.4F, z}); };
    beyond = beyond_.insert(
        beyond, {there.instance(), there.level().id, field_.path_to(doorway(-overlap_m)),
                 field_from(there, joint->frame.to_inner(doorway(overlap_m)), {}, radius_m_)});
  }
  const SoundPath& first = beyond->to_doorway;
  const SoundPath second = beyond->field.path_to(point, thing);
  return SoundPath{first.length_m + second.length_m, first.share * second.share, first.leaving,
                   second.arriving};
}

float masked_radius_m(const View& view, vec3 point, float radius_m) {
  float masking_m = 0;
  for (const Thing* masker : view.level().maskers) {
    if (masker->is_present(view)) masking_m = std::max(masking_m, masker->masking_m(view, point));
  }
  return std::max(radius_m - masking_m, 0.0F);
}

}  // namespace creak
