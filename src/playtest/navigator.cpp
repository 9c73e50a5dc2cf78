#include "playtest/navigator.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "rules/player/camera.hpp"
#include "rules/player/controls.hpp"
#include "rules/things/openable.hpp"

namespace creak {
namespace {

constexpr float reached_m = 0.12F;
constexpr float door_reach_m = 1.1F;
constexpr int check_ticks = 30;

float gap_m(const Player& player, const Waypoint& point) {
  return glm::distance(plan(player.feet), plan(point.position));
}

}  // namespace

float Navigator::Plan::cost_m() const {
  constexpr float gate_cost_m = 2;
  const auto gates = std::ranges::count_if(route.points, &Waypoint::gate);
  return route.length_m() + gate_cost_m * static_cast<float>(gates) + stand.drawback_m;
}

void Navigator::walk() {
  constexpr int most_legs = 400;
  constexpr int most_stalls = 6;
  const InstanceId instance = pilot_.player().instance;
  int stalls = 0;
  for (int leg = 0; leg < most_legs; ++leg) {
    if (errand_.is_done()) return;
    pilot_.wait_for_controls();
    if (errand_.is_done()) return;
    if (pilot_.player().instance != instance) throw Failure("the player left the level on the way");
    pilot_.wait_until([&] { return pilot_.player().fall_speed == 0; }, 30,
                      "the player was still falling");

    const Plan plan = wait_for_plan();
    const Leg outcome = follow(plan.route);
    if (outcome == Leg::done) {
      pilot_.crouches = plan.stand.crouched && !errand_.is_done();
      return;
    }
    if (outcome == Leg::stuck && ++stalls > most_stalls) throw Failure("the bot is stuck");
    if (outcome == Leg::stuck) get_unstuck(stalls);
  }
  throw Failure("the way keeps changing, and the bot never arrives");
}

Walker Navigator::walker() const {
  Walker walker = pilot_.view().walker(Who::player);
  const std::vector<Gate>& gates = pilot_.view().level().scenery.gates;
  for (std::size_t i = 0; i < gates.size(); ++i) {
    if (gates[i].owner == errand_.subject && walker.passages[i] == Passage::opens) {
      walker.passages[i] = Passage::barred;
    }
  }
  return walker;
}

std::optional<Navigator::Plan> Navigator::best_plan(const Walker& walker) const {
  const View view = pilot_.view();
  NavMesh& navmesh = view.world().navmesh(view.level().id);
  std::optional<Plan> best;
  for (const Stand& stand : errand_.stands()) {
    const vec3 feet = pilot_.player().feet;
    if (best && glm::distance(feet, stand.feet) + stand.drawback_m >= best->cost_m()) continue;
    Plan plan{navmesh.route(feet, stand.feet, walker), stand};
    if (plan.route.complete && (!best || plan.cost_m() < best->cost_m())) best = std::move(plan);
  }
  return best;
}

/// A scene that is playing may yet open the way, so it is given time.
Navigator::Plan Navigator::wait_for_plan() {
  constexpr int most_waits = 30;
  for (int waits = 0;; ++waits) {
    if (auto plan = best_plan(walker())) return std::move(*plan);
    if (waits == most_waits || pilot_.session().state.tasks.empty()) {
      throw Failure(explain_no_way());
    }
    const InstanceId instance = pilot_.player().instance;
    for (int ticks = 0; ticks < check_ticks; ++ticks) pilot_.idle();
    pilot_.require_game_on();
    if (errand_.is_done() || pilot_.player().instance != instance) return {};
  }
}

std::string Navigator::explain_no_way() const {
  if (errand_.stands().empty()) return errand_.why_nowhere();
  const View view = pilot_.view();
  const Walker actual = walker();
  Walker ghost = actual;
  std::ranges::replace(ghost.passages, Passage::barred, Passage::awkward);
  const std::vector<Gate>& gates = view.level().scenery.gates;
  for (const Waypoint& point : best_plan(ghost).value_or(Plan{}).route.points) {
    if (point.gate == nullptr) continue;
    if (actual.passages[static_cast<std::size_t>(point.gate - gates.data())] != Passage::barred) {
      continue;
    }
    const Thing& owner = view.level()[point.gate->owner];
    const auto* door = dynamic_cast<const Openable*>(&owner);
    const std::string cause = door != nullptr ? door->hindrance(view, Who::player) : "";
    return fmt::format("the way is barred by `{}`{}{}", owner.name, cause.empty() ? "" : ", which ",
                       cause);
  }
  return "it is out of reach: no way leads there";
}

Navigator::Leg Navigator::follow(const Route& route) {
  constexpr float least_headway_m = 0.01F;
  if (route.points.empty()) return Leg::changed;
  const State& state = pilot_.session().state;
  const InstanceId instance = state.player.instance;
  const Walker planned_for = walker();
  std::span<const Waypoint> ahead = route.points;
  vec3 checkpoint = state.player.feet;
  for (int ticks = 1;; ++ticks) {
    // The first waypoint is the one last passed. It says what the present stretch is like.
    if (open_door_ahead(ahead)) return Leg::changed;
    while (ahead.size() > 1 && gap_m(state.player, ahead[1]) < reached_m) ahead = ahead.subspan(1);
    if (ahead.size() == 1) return Leg::done;

    const vec3 before = state.player.feet;
    steer(ahead);
    if (errand_.is_done()) return Leg::done;
    const bool was_moved =
        state.player.instance != instance || glm::distance(before, state.player.feet) > 0.5F;
    if (was_moved || !controls_of(state).movement || pilot_.view().ending() != nullptr) {
      return Leg::changed;
    }
    if (ticks % check_ticks != 0) continue;
    if (walker().passages != planned_for.passages) return Leg::changed;
    const float headway_m =
        glm::distance(std::exchange(checkpoint, state.player.feet), state.player.feet);
    if (headway_m < least_headway_m + 0.1F * state.player.speed_scale) return Leg::stuck;
  }
}

bool Navigator::open_door_ahead(std::span<const Waypoint> ahead) {
  const View view = pilot_.view();
  for (const Waypoint& point : ahead) {
    if (gap_m(pilot_.player(), point) > door_reach_m && &point != ahead.data()) break;
    if (point.gate == nullptr) continue;
    const Thing& owner = view.level()[point.gate->owner];
    if (owner.passage(view, point.gate->part, Who::player) != Passage::opens) continue;
    const auto& door = dynamic_cast<const Usable&>(owner);
    return pilot_.aim_point(door, head_in(view)) && pilot_.operate(door);
  }
  return false;
}

void Navigator::steer(std::span<const Waypoint> ahead) {
  constexpr float stoop_m = 0.5F;
  pilot_.crouches = ahead[0].low || (ahead[1].low && gap_m(pilot_.player(), ahead[1]) < stoop_m);
  pilot_.step_toward(ahead[1].position, errand_.hurried);
}

/// First it tries a step aside. Then it swings whatever open door is beside it.
void Navigator::get_unstuck(int attempt) {
  const View view = pilot_.view();
  for (const Gate& gate : view.level().scenery.gates) {
    if (attempt % 2 == 1 || !gate.box.near(view.player_feet(), Body::radius_m)) continue;
    const Thing& owner = view.level()[gate.owner];
    if (owner.passage(view, gate.part, Who::player) != Passage::awkward) continue;
    if (pilot_.operate(dynamic_cast<const Usable&>(owner))) return;
  }
  const float side = attempt % 4 < 2 ? 1 : -1;
  for (int ticks = 0; ticks < check_ticks / 2; ++ticks) pilot_.tick({.move = {side, -0.3F}});
}

}  // namespace creak
