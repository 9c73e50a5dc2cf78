#include "rules/load/site.hpp"
#include "rules/things/room.hpp"

namespace creak {
namespace {

class Stairs : public Thing {
 public:
  void declare(Fields& fields) override {
    fields.add("from", from_, "The middle of one end.").required();
    fields.add("to", to_, "The middle of the other, at 45° or less.").required();
    fields.add("width", plan_.width_m, "From side to side.").metres(0.8, 50);
    fields.add("material", plan_.material, "Of the steps. From a stone room, its trim.")
        .preset("wood");
    fields.add("banister", plan_.banister, "Of the railings on its open sides. Likewise.")
        .preset("dark_wood");
  }

  void place(Site& site) override {
    const auto from = site.locate(from_, nullptr, "from");
    const auto to = site.locate(to_, nullptr, "to");
    if (!from || !to) return;
    plan_.bottom = from->y < to->y ? *from : *to;
    plan_.top = from->y < to->y ? *to : *from;
    if (plan_.rise_m() == 0) {
      return site.report("to", "Both ends are level. Give them as [x, y, z].");
    }
    if (plan_.rise_m() > plan_.run_m() + 0.01F) {
      return site.report(
          "to", fmt::format("Too steep: a rise of {0:.3g} m needs a run of {0:.3g} m or more.",
                            plan_.rise_m()));
    }
    take_style(site);
    box_ = plan_.well();
    site.blueprint.stairs.push_back(plan_);
  }

  void verify(Site& site) const override {
    const Pose up_flight = plan_.pose();
    check_landing(up_flight.about_face(), site);
    check_landing({plan_.top, up_flight.facing_deg}, site);
  }

 private:
  void take_style(const Site& site) {
    const auto room = site.blueprint.room_at(plan_.bottom + up * Body::step_m);
    if (!room || !site.blueprint.rooms[*room].finish.is_stonework()) return;
    const Material* stone = site.blueprint.rooms[*room].finish.trim;
    if (!site.is_given("material")) plan_.material = stone;
    plan_.is_stonework = !site.is_given("banister");
    if (plan_.is_stonework) plan_.banister = stone;
  }

  /// `end` faces away from the flight.
  void check_landing(const Pose& end, Site& site) const {
    constexpr float step_off_m = 0.25F;
    const float side_m = plan_.width_m / 2 + step_off_m;
    for (const vec3 offset : {vec3(0, 0, -step_off_m), vec3(side_m, 0, 0), vec3(-side_m, 0, 0)}) {
      const Surroundings around = site.surroundings(end.to_outer(offset));
      const auto ground = around.ground(end.to_outer(offset), Body::step_m);
      if (ground && around.resolve(end.to_outer(offset), Body::crouching_m)) return;
    }
    site.report(
        plan(end.position) == from_.plan ? "from" : "to",
        "There is no floor to step onto at this end. Check its height, and leave 0.8 m beyond it.");
  }
  Spot from_;
  Spot to_;
  StairPlan plan_{.width_m = 1.2F};
};

}  // namespace

void add_stairs(Vocabulary& vocabulary) {
  vocabulary.things.add<Stairs>("stairs", "A straight flight. It cuts the floors that it crosses.");
}

}  // namespace creak
