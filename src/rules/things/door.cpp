#include "rules/load/site.hpp"
#include "rules/player/movement.hpp"
#include "rules/scene.hpp"
#include "rules/things/openable.hpp"
#include "rules/things/opening.hpp"

namespace creak {
namespace {

enum class Hinge { left, right };
constexpr auto words_of(Hinge /*any*/) { return words("left", "right"); }

constexpr float leaf_thickness_m = 0.045F;
constexpr vec2 model_size_m(1, 2.1F);

/// A door's gates: the doorway, and where its leaf stands when it is open each way.
enum Part { doorway, leaf_forward, leaf_back };

class Door : public Usable, public Openable {
 public:
  void declare(Fields& fields) override {
    opening_.declare(fields);
    fields.add("model", model_, "Its leaf: 1 by 2.1 m, hinged at its origin.").preset("door");
    fields.add("material", material_, "What the leaf is, to sound.").preset("wood");
    fields.add("hinge", hinge_, "As seen from the first room of `between`.");
    fields.add("angle", angle_deg_, "How far it opens by hand.").unit("°").range(60, 170);
    declare_latch(fields, "door_open", "door_close");
    Usable::declare(fields);
  }

  void place(Site& site) override {
    if (!opening_.cut(site, id)) return;
    const OpeningPlan& hole = opening_.plan();
    box_ = hole.box(hole.width_m);
    site.activate(*this);
    site.level.usables.push_back(this);

    constexpr vec3 clearance(Body::radius_m, 0.2F, Body::radius_m);
    Box threshold = hole.box(0.15F);
    threshold.local = threshold.local.grown({0, clearance.y, 0});
    site.level.scenery.gates.push_back({id, doorway, threshold});
    for (const Part part : {leaf_forward, leaf_back}) {
      Box swept = leaf(part == leaf_forward ? angle_deg_ : -angle_deg_);
      swept.local = swept.local.grown(clearance);
      swept.local.min.x = half_wall_m + Body::radius_m;
      site.level.scenery.gates.push_back({id, part, swept});
    }
  }

  void verify(Site& site) const override { opening_.verify(site); }

  void allot(Variables& variables) override {
    Usable::allot(variables);
    allot_latch(variables, variable(""), angle_deg_);
  }

  /// The leaf eases the player aside. With no room for that, it waits.
  void tick(const Play& play) const override {
    Tween swing = play.get(swing_);
    if (!swing.moving()) return;
    const Tween before = swing;
    swing.tick();
    if (box_.near(play.player_feet(), Body::standing_m) && !sweep(play, before, swing)) return;
    play.set(swing_, swing);
  }

  void settle(const Play& play) const override {
    play.set(swing_, Tween::still(play.get(swing_).to));
  }

  void fit(const View& view, std::vector<Panel>& panels) const override {
    panels.push_back({id, volume(view), Panel::Stops::everything, material_});
  }

  void receive(const Play& play, Intent::Verb verb) const override {
    if (verb != Intent::Verb::push) return Usable::receive(play, verb);
    if (play.is(open) || !hindrance(play, Who::chaser).empty()) return;
    swing_open(play, -full_swing(play.player_feet()), {});  // The chaser is across from the player.
  }

  void show(const View& view, Stage& stage) const override {
    if (model_ == nullptr) return;
    const Box box = volume(view);
    const vec3 scale(vec2(box.local.size()) / model_size_m, 1);
    stage.actors.push_back({stage.key(id), model_, glm::scale(box.pose.matrix(), scale)});
    if (view.get(swing_).eased() == 0) stage.shut.push_back(id);
  }

  Box volume(const View& view) const override { return leaf(view.get(swing_).eased()); }

  Passage passage(const View& view, int part, Who who) const override {
    constexpr float passable_deg = 55;
    const float angle_deg = view.get(swing_).to;
    if (part != doorway) {
      const bool stands_here = (part == leaf_forward ? angle_deg : -angle_deg) >= passable_deg;
      return stands_here ? Passage::awkward : Passage::free;
    }
    if (std::abs(angle_deg) >= passable_deg) return Passage::free;
    const bool can_open = hindrance(view, who).empty() && (who == Who::player || !view.is(open));
    return can_open ? Passage::opens : Passage::barred;
  }

  bool is_busy(const View& view) const override { return is_moving(view) || Usable::is_busy(view); }
  const Usable& self() const override { return *this; }

 private:
  std::string_view verb(const View& view) const override { return latch_verb(view); }
  bool act(const Play& play) const override { return work_latch(play); }

  void refuse(const Play& play) const override {
    rattle(play);
    Usable::refuse(play);
  }

  float full_swing(vec3 opener) const override {
    return std::copysign(angle_deg_, opening_.plan().pose.to_inner(opener).z);
  }

  Box leaf(float angle_deg) const {
    const OpeningPlan& hole = opening_.plan();
    const Pose hinge = hinge_ == Hinge::left ? Pose{{-hole.width_m / 2, 0, 0}, -angle_deg}
                                             : Pose{{hole.width_m / 2, 0, 0}, 180 + angle_deg};
    return {hole.pose * hinge,
            {{0, 0, -leaf_thickness_m / 2}, {hole.width_m, hole.height_m, leaf_thickness_m / 2}}};
  }

  /// Moves the leaf through one tick in steps too short to pass through the player. If they cannot
  /// make way, it puts both back.
  bool sweep(const Play& play, const Tween& before, const Tween& after) const {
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

  Opening opening_{model_size_m.x, model_size_m.y};
  const Model* model_ = nullptr;
  const Material* material_ = nullptr;
  Hinge hinge_ = Hinge::left;
  float angle_deg_ = 90;
};

}  // namespace

void add_door(Vocabulary& vocabulary) {
  vocabulary.things.add<Door>("door", "Swings away from whoever opens it.");
}

}  // namespace creak
