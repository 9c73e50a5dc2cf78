#include "rules/player/senses.hpp"

#include "rules/instances.hpp"
#include "rules/load/game_reader.hpp"
#include "rules/player/camera.hpp"
#include "rules/things/region.hpp"

namespace creak {
namespace {

/// The cone is fixed, so that a story plays the same at any field of view.
constexpr float sight_cone_deg = 60;
constexpr float sight_range_m = 40;

bool is_in_sight(const View& view, const Thing& thing) {
  static const float edge_cosine = std::cos(glm::radians(sight_cone_deg / 2));
  if (!thing.is_present(view) || view.state().page || view.state().screen.fade.linear() == 1) {
    return false;
  }
  const Eye eye = eye_of(view);
  for (const vec3 point : {thing.eye_catcher(view), thing.volume(view).centre()}) {
    const Ray ray = Ray::between(eye.position, point);
    if (ray.length_m > sight_range_m || glm::dot(ray.direction, eye.forward()) < edge_cosine) {
      continue;
    }
    if (view.eye_reaches(thing, point)) return true;
  }
  return false;
}

class Sees : public Condition {
 public:
  void declare(Fields& fields) override { fields.add("thing", thing_, "What is seen.").required(); }
  void link(GameReader& reader) override { reader.demands_on(*thing_).watched = true; }

  /// A walkthrough can ask about a thing that the game itself does not watch.
  bool holds(const View& view) const override {
    return thing_->demands.watched ? view.is(thing_->seen) : is_in_sight(view, *thing_);
  }

  void access(Access& access) const override {
    if (thing_->demands.watched) access.reads.insert(thing_->seen);
  }

 private:
  const Thing* thing_ = nullptr;
};

}  // namespace

void sense(const Play& play) {
  each_crossing(play,
                [&](const Region& region, Intent::Verb verb) { play.intend(verb, region.id); });
  for (const InstanceId instance : LiveInstances(play.state())) {
    const Play there = play.in(instance);
    for (const Thing* thing : there.level().watched) {
      const bool in_sight = is_in_sight(there, *thing);
      if (in_sight == there.is(thing->seen)) continue;
      there.intend(in_sight ? Intent::Verb::see : Intent::Verb::lose_sight, thing->id);
    }
  }
}

void add_senses(Vocabulary& vocabulary) {
  vocabulary.conditions.add<Sees>(
      "sees", "A thing is within 30° of the centre of the view and 40 m, with nothing between.");
}

}  // namespace creak
