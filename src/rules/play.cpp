#include "rules/play.hpp"

#include "rules/instances.hpp"
#include "rules/player/camera.hpp"

namespace creak {

Pose View::player_frame() const { return frame_of(state(), state().player.instance, instance_); }

const Atmosphere& View::atmosphere() const {
  const InstanceId hallway = state()[instance_].hallway;
  return (hallway && !level().has_atmosphere ? in(hallway) : *this).level().atmosphere;
}

const Thing* View::engaged_thing() const {
  const auto& engagement = state().engagement;
  const auto* thing =
      engagement ? in(engagement->instance).level().things.find(engagement->thing) : nullptr;
  return thing != nullptr ? thing->get() : nullptr;
}

bool View::eye_reaches(const Thing& thing, vec3 point) const {
  RayFilter filter{.passes_glass = true, .instance = thing.host(*this)};
  if (filter.instance == instance_) filter.ignored = {thing.id, thing.demands.holder_id()};
  return with_player().space().reaches(
      Ray::between(sight_of(state()).position, player_frame().to_inner(point)), filter);
}

const Ending* View::ending() const {
  const int number = get(game().ending);
  return number == 0 ? nullptr : &game().endings[static_cast<std::size_t>(number - 1)];
}

Walker View::walker(Who who) const {
  Walker walker{.crouches = who == Who::player, .takes_drops = who != Who::guard};
  walker.passages.reserve(level().scenery.gates.size());
  for (const Gate& gate : level().scenery.gates) {
    const Thing& owner = level()[gate.owner];
    walker.passages.push_back(owner.is_present(*this) ? owner.passage(*this, gate.part, who)
                                                      : Passage::free);
  }
  return walker;
}

bool Play::raise(const EventKind& kind, ThingId thing) const {
  const Happening happening{&kind, instance(), thing};
  events_->happenings.push_back(happening);
  bool is_heard = false;
  for (const Sequence& sequence : level().story) is_heard |= sequence.hear(*this, happening);
  return is_heard;
}

void Play::sound(Cue cue) const {
  if (cue.sound == nullptr && cue.noise_m == 0) return;
  cue.instance = instance();
  events_->cues.push_back(cue);
}

}  // namespace creak
