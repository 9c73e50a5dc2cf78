#include "rules/play.hpp"

#include "rules/instances.hpp"

namespace creak {

Pose View::player_frame() const { return frame_of(state(), state().player.instance, instance_); }

const Ending* View::ending() const {
  const int number = get(game().ending);
  return number == 0 ? nullptr : &game().endings[static_cast<std::size_t>(number - 1)];
}

Walker View::walker(Who who) const {
  Walker walker{.crouches = who == Who::player};
  walker.passages.reserve(level().scenery.gates.size());
  for (const Gate& gate : level().scenery.gates) {
    const Thing& owner = level()[gate.owner];
    walker.passages.push_back(owner.is_present(*this) ? owner.passage(*this, gate.part, who)
                                                      : Passage::free);
  }
  return walker;
}

void Play::raise(const EventKind& kind, ThingId thing) const {
  const Happening happening{&kind, instance(), thing};
  events_->happenings.push_back(happening);
  for (const Sequence& sequence : level().story) sequence.hear(*this, happening);
}

void Play::sound(Cue cue) const {
  if (cue.sound == nullptr && cue.noise_m == 0) return;
  cue.instance = instance();
  events_->cues.push_back(cue);
}

}  // namespace creak
