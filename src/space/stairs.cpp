#include "space/stairs.hpp"

#include <algorithm>
#include <cmath>

#include "space/body.hpp"
#include "space/railings.hpp"

namespace creak {
namespace {

constexpr float riser_m = 0.19F;
constexpr float depth_m = 0.19F;  ///< From the ramp down to the underside.
constexpr float lowest_railed_m = 1;
constexpr float barrier_m = 1.1F;

void add_steps(const StairPlan& stairs, ModelBuilder& model) {
  constexpr float nosing_m = 0.025F;
  constexpr float tread_m = 0.035F;
  const Pose pose = stairs.pose();
  const float half_m = stairs.width_m / 2;
  const int count = std::max(1, static_cast<int>(std::lround(stairs.rise_m() / riser_m)));
  const vec2 step = vec2(stairs.run_m(), stairs.rise_m()) / static_cast<float>(count);
  for (int i = 0; i < count; ++i) {
    const vec2 start = step * static_cast<float>(i);
    const vec2 end = start + step;
    const float inset_m = half_m - 0.01F;
    model.box({pose, {{-inset_m, start.y, -end.x}, {inset_m, end.y - tread_m, -start.x}}},
              *stairs.material);
    model.box({pose, {{-half_m, end.y - tread_m, -end.x}, {half_m, end.y, nosing_m - start.x}}},
              *stairs.material);
  }
  const float beam_m = half_m - 0.005F;
  const std::array<vec2, 4> carriage{
      {{-beam_m, -depth_m}, {-beam_m, 0}, {beam_m, 0}, {beam_m, -depth_m}}};
  model.extrude(carriage, stairs.bottom, stairs.top, pose.turn({1, 0, 0}), *stairs.material);
}

void add_ramp(const StairPlan& stairs, Scenery& scenery) {
  const vec3 side = stairs.pose().turn({stairs.width_m / 2, 0, 0});
  const std::array ramp{stairs.bottom - side, stairs.bottom + side, stairs.top + side,
                        stairs.top - side};
  const vec3 down = -up * depth_m;
  scenery.add_obstacle(ramp);
  scenery.add_obstacle({ramp[3] + down, ramp[2] + down, ramp[1] + down, ramp[0] + down});
}

/// Rails the stretches of a line along which `needs_rail` holds.
template <class Test>
void rail_where(vec3 from, vec3 to, const Test& needs_rail, const Balustrade& kind,
                Scenery& scenery, ModelBuilder& model) {
  constexpr float sample_m = 0.1F;
  const int count = std::max(1, static_cast<int>(glm::distance(from, to) / sample_m));
  const auto point = [&](float i) { return glm::mix(from, to, i / static_cast<float>(count)); };
  int start = 0;
  for (int i = 0; i <= count; ++i) {
    if (i < count && needs_rail(point(static_cast<float>(i) + 0.5F))) continue;
    if (i - start > 2) {
      add_railing(point(static_cast<float>(start)), point(static_cast<float>(i)), barrier_m, kind,
                  scenery, model);
    }
    start = i + 1;
  }
}

/// Whether a flight starts from the floor at a point, as one does over the flight below it.
bool is_foot_of_stairs(const Blueprint& blueprint, vec3 point) {
  return std::ranges::any_of(blueprint.stairs, [&](const StairPlan& stairs) {
    const vec3 reach(stairs.width_m / 2, Body::step_m, 0.3F);
    return Box{stairs.pose(), {-reach, reach}}.contains(point);
  });
}

void add_railings(const StairPlan& stairs, const Blueprint& blueprint, const Masonry& masonry,
                  Scenery& scenery, ModelBuilder& model) {
  constexpr float reach_m = 0.3F;
  constexpr float margin_m = 0.05F;
  const Balustrade kind{stairs.banister, stairs.is_stonework};
  const auto rail_well = [&](vec3 from, vec3 to, vec3 outward) {
    const auto borders_floor = [&](vec3 point) {
      const vec3 beyond = point + outward * margin_m;
      return !is_foot_of_stairs(blueprint, point) && masonry.is_solid(beyond - up * margin_m) &&
             !masonry.is_solid(beyond + up * reach_m) &&
             !masonry.is_solid(point + outward * reach_m + up * reach_m);
    };
    rail_where(raised(plan(from), stairs.top.y) + outward * margin_m,
               raised(plan(to), stairs.top.y) + outward * margin_m, borders_floor, kind, scenery,
               model);
  };
  const vec3 right = stairs.pose().turn({1, 0, 0});
  const vec3 side = right * (stairs.width_m / 2);
  for (const float hand : {-1.0F, 1.0F}) {
    const auto is_open = [&](vec3 point) {
      return !masonry.is_solid(point + right * hand * (margin_m + 0.1F) + up * reach_m) &&
             !masonry.is_solid(point + right * hand * reach_m + up * reach_m);
    };
    const vec3 edge = (side - right * margin_m) * hand;
    rail_where(stairs.bottom + edge, stairs.top + edge, is_open, kind, scenery, model);
    rail_well(stairs.bottom + side * hand, stairs.top + side * hand, right * hand);
  }
  rail_well(stairs.bottom - side, stairs.bottom + side, stairs.pose().turn({0, 0, 1}));
}

}  // namespace

void add_stairs(const StairPlan& stairs, const Blueprint& blueprint, const Masonry& masonry,
                Scenery& scenery, ModelBuilder& model) {
  add_steps(stairs, model);
  add_ramp(stairs, scenery);
  if (stairs.rise_m() >= lowest_railed_m) add_railings(stairs, blueprint, masonry, scenery, model);
}

}  // namespace creak
