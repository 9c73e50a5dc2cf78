#include "rules/guards/vision.hpp"

#include <algorithm>

namespace creak {
namespace {

/// From 1 at `full` to 0 at `none`.
float falling(float value, float full, float none) {
  return value <= full ? 1 : std::max((none - value) / std::max(none - full, 1e-3F), 0.0F);
}

}  // namespace

void Vision::declare(Fields& fields) {
  fields.add("focus_angle", focus_deg, "The cone that sees a still player.")
      .unit("°")
      .range(1, 360);
  fields.add("focus_range", focus_m, "Its length.").metres(0, 100);
  fields.add("side_angle", side_deg, "The cone that sees only movement.").unit("°").range(1, 360);
  fields.add("side_range", side_m, "Its length.").metres(0, 100);
  fields.add("side_factor", side_factor, "Multiplies the time, in that cone alone.").range(1, 100);
  fields.add("dark", dark, "He never sees a player in less light than this.").range(0, 0.99);
  fields.add("near", near_m, "Within this, distance does not slow him.").metres(0, 100);
  fields.add("slowest", slowest_s, "The time to alert at the faintest sight.")
      .unit("s")
      .range(0.05, 600);
  fields.add("fastest", fastest_s, "The same at the plainest.").unit("s").range(0.05, 600);
  fields.add("crouching", crouching, "Multiplies how plain a crouched player is.").range(0, 1);
  fields.add("moving", moving, "The same for a moving one.").range(1, 10);
}

float Vision::angle_deg(const Pose& pose, vec3 feet) {
  const vec3 toward = Ray::between({}, (feet - pose.position) * vec3(1, 0.5F, 1)).direction;
  const float cosine = glm::dot(toward, direction_of(pose.facing_deg));
  return glm::degrees(std::acos(std::clamp(cosine, -1.0F, 1.0F)));
}

bool Vision::covers(const Pose& pose, const Figurant& player) const {
  const float distance_m = glm::distance(pose.position, player.feet);
  if (distance_m > std::max(focus_m, side_m)) return false;
  const float off_deg = angle_deg(pose, player.feet);
  return (distance_m <= focus_m && off_deg <= focus_deg / 2) ||
         (player.is_moving && distance_m <= side_m && off_deg <= side_deg / 2);
}

std::optional<float> Vision::seconds_to_alert(const Pose& pose, const Figurant& player,
                                              float light) const {
  if (light < dark || !covers(pose, player)) return std::nullopt;
  const float lit = std::min((light - dark) / (1 - dark), 1.0F);
  const float plainness =
      lit * lit *
      falling(glm::distance(pose.position, player.feet), near_m, std::max(focus_m, side_m)) *
      falling(angle_deg(pose, player.feet), 0, std::max(focus_deg, side_deg) / 2) *
      (player.is_crouching ? crouching : 1) * (player.is_moving ? moving : 1);
  const bool is_in_focus = covers(pose, {player.feet});
  return glm::mix(slowest_s, fastest_s, std::min(plainness, 1.0F)) *
         (is_in_focus ? 1 : side_factor);
}

}  // namespace creak
