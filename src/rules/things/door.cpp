#include "rules/things/door.hpp"

#include "rules/load/site.hpp"
#include "rules/player/movement.hpp"
#include "rules/scene.hpp"

namespace creak {
namespace {

constexpr float leaf_thickness_m = 0.045F;
constexpr vec2 model_size_m(1, 2.1F);

}  // namespace

void Door::declare(Fields& fields) {
  opening_.declare(fields);
  fields.add("model", model_, "Its leaf: 1 by 2.1 m, hinged at its origin.").preset("door");
  fields.add("material", material_, "What the leaf is, to sound.").preset("wood");
  fields.add("hinge", hinge_, "As seen from the first room of `between`.");
  fields.add("angle", angle_deg_, "How far it opens by hand.").unit("°").range(60, 170);
  declare_latch(fields, "door_open", "door_close");
  Usable::declare(fields);
}

void Door::place(Site& site) {
  if (!opening_.cut(site, id)) return;
  const OpeningPlan& hole = opening_.plan();
  box_ = hole.box(hole.width_m);
  site.activate(*this);
  site.level.usables.push_back(this);
  add_gates(site);
  // Shut, it is flush with its wall to a body, so that nobody catches on its frame.
  shut_panels_ = {Panel{id, leaf(0), Panel::Stops::everything, material_},
                  {id, hole.box(half_wall_m)}};
}

void Door::add_gates(Site& site) const {
  constexpr vec3 clearance(Body::radius_m, 0.2F, Body::radius_m);
  Box threshold = opening_.plan().box(0.15F);
  threshold.local = threshold.local.grown({0, clearance.y, 0});
  site.level.scenery.gates.push_back({id, doorway_gate, threshold});
  for (const Part part : {leaf_forward, leaf_back}) {
    Box swept = leaf(part == leaf_forward ? angle_deg_ : -angle_deg_);
    swept.local = swept.local.grown(clearance);
    swept.local.min.x = half_wall_m + Body::radius_m;
    site.level.scenery.gates.push_back({id, part, swept});
  }
}

void Door::allot(Variables& variables) {
  Usable::allot(variables);
  allot_latch(variables, variable(""), angle_deg_);
  blocked_ = variables.motion<float>(variable("blocked"));
}

/// The leaf eases the player aside. With no room for that, it waits.
void Door::tick(const Play& play) const {
  Tween swing = play.get(swing_);
  if (!swing.moving()) return;
  const Tween before = swing;
  swing.tick();
  const bool is_near = box_.near(play.player_feet(), Body::standing_m);
  const bool is_free = !is_near || (!would_shut_out(play) && sweep(play, before, swing));
  play.set(blocked_, is_free ? 0.0F : 1.0F);
  if (is_free) play.set(swing_, swing);
}

/// A door that is closing for good must not sweep the player back out of the room that they
/// entered.
bool Door::would_shut_out(const View& view) const {
  const vec3 feet = view.player_feet();
  const bool is_on_leaf_side = doorway().to_inner(feet).z * view.get(swing_).from <= 0;
  return !view.is(open) && (view.is(jammed) || view.is(locked)) && is_on_leaf_side &&
         would_sweep(view, feet);
}

bool Door::is_blocked(const View& view) const { return is_moving(view) && view.get(blocked_) != 0; }

bool Door::is_busy(const View& view) const {
  return (is_moving(view) && !is_blocked(view)) || Usable::is_busy(view);
}

/// Moves the leaf through one tick in steps too short to pass through the player. If they cannot
/// make way, it puts both back.
bool Door::sweep(const Play& play, const Tween& before, const Tween& after) const {
  const float arc_m =
      glm::radians(std::abs(after.eased() - before.eased())) * opening_.plan().width_m;
  const int steps = 1 + static_cast<int>(arc_m / (Body::longest_move_m * 0.7F));
  const vec3 feet = play.state().player.feet;
  for (int step = 1; step <= steps; ++step) {
    const float share = static_cast<float>(step) / static_cast<float>(steps);
    play.set(swing_, Tween::still(glm::mix(before.eased(), after.eased(), share)));
    if (nudge_player(play)) continue;
    play.set(swing_, before);
    play.state().player.feet = feet;
    return false;
  }
  return true;
}

bool Door::would_sweep(const View& view, vec3 feet) const {
  constexpr int samples = 6;
  constexpr vec3 margin(Body::radius_m + 0.1F);
  const float angle_deg = view.get(swing_).eased();
  for (int i = 0; i <= samples && angle_deg != 0; ++i) {
    const Box passing = leaf(angle_deg * static_cast<float>(i) / samples);
    if (Box{passing.pose, passing.local.grown(margin)}.contains(feet)) return true;
  }
  return false;
}

void Door::settle(const Play& play) const { play.set(swing_, Tween::still(play.get(swing_).to)); }

void Door::fit(const View& view, std::vector<Panel>& panels) const {
  const float angle_deg = view.get(swing_).eased();
  if (angle_deg == 0 && !view.is(open)) {
    panels.insert(panels.end(), shut_panels_.begin(), shut_panels_.end());
    return;
  }
  // Sound goes round a leaf that stands out from its wall. What counts is the gap that it leaves.
  constexpr float wide_open_deg = 45;
  panels.push_back({id, leaf(angle_deg), Panel::Stops::everything, material_, 1});
  if (std::abs(angle_deg) >= wide_open_deg) return;
  panels.push_back(shut_panels_.front());
  panels.back().stops = Panel::Stops::sound;
  panels.back().gap = std::abs(angle_deg) / wide_open_deg;
}

void Door::receive(const Play& play, const Intent& intent) const {
  if (receive_at_lock(play, intent)) return;
  if (intent.verb == Intent::Verb::pull) return swing_shut(play, {}, Who::guard);
  if (intent.verb != Intent::Verb::push) return Usable::receive(play, intent);
  if (play.is(open) || !hindrance(play, Who::chaser).empty()) return;
  swing_open(play, intent.index == leaf_forward ? angle_deg_ : -angle_deg_, {}, Who::chaser);
}

void Door::show(const View& view, Stage& stage) const {
  if (model_ == nullptr) return;
  const Box box = volume(view);
  const vec3 scale(vec2(box.local.size()) / model_size_m, 1);
  stage.actors.push_back({.key = stage.key(id),
                          .model = model_,
                          .matrix = glm::scale(box.pose.matrix(), scale),
                          .straddles_joint = opening_.plan().is_joint});
  if (view.get(swing_).eased() == 0) stage.shut.push_back(id);
}

Box Door::volume(const View& view) const { return leaf(view.get(swing_).eased()); }

Passage Door::passage(const View& view, int part, Who who) const {
  constexpr float passable_deg = 55;
  const float angle_deg = is_blocked(view) ? view.get(swing_).eased() : view.get(swing_).to;
  if (part != doorway_gate) {
    const bool stands_here = (part == leaf_forward ? angle_deg : -angle_deg) >= passable_deg;
    return stands_here ? Passage::awkward : Passage::free;
  }
  if (std::abs(angle_deg) >= passable_deg) return Passage::free;
  const bool can_open = hindrance(view, who).empty() && (who == Who::player || !view.is(open));
  return can_open ? Passage::opens : Passage::barred;
}

void Door::refuse(const Play& play) const {
  rattle(play);
  Usable::refuse(play);
}

/// A door at a joint keeps to its own segment.
float Door::full_swing(vec3 opener) const {
  return opening_.plan().is_joint ? angle_deg_
                                  : std::copysign(angle_deg_, doorway().to_inner(opener).z);
}

Box Door::leaf(float angle_deg) const {
  const OpeningPlan& hole = opening_.plan();
  const Pose hinge = hinge_ == Hinge::left ? Pose{{-hole.width_m / 2, 0, 0}, -angle_deg}
                                           : Pose{{hole.width_m / 2, 0, 0}, 180 + angle_deg};
  return {hole.pose * hinge,
          {{0, 0, -leaf_thickness_m / 2}, {hole.width_m, hole.height_m, leaf_thickness_m / 2}}};
}

void add_door(Vocabulary& vocabulary) {
  vocabulary.things.add<Door>("door", "Swings away from whoever opens it.");
}

}  // namespace creak
