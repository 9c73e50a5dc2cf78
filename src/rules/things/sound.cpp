#include "rules/load/site.hpp"
#include "rules/scene.hpp"
#include "rules/things/placement.hpp"
#include "rules/things/region.hpp"
#include "rules/things/room.hpp"

namespace creak {
namespace {

class Emitter : public Thing {
 public:
  void declare(Fields& fields) override {
    fields.add("clip", loop_.sound, "The sound that it repeats.").required();
    placement_.declare(fields);
    fields.add("range", loop_.range_m, "Where it has faded to nothing.").metres(0.5, 200);
    fields.add("volume", loop_.gain, "Its gain.").range(0, 4);
    fields.add("masks", masks_m_, "Taken off the radius of any noise within its range.")
        .metres(0, 200);
    fields.add("mask_range", mask_range_m_, "That range, if it is not `range`.").metres(0.5, 200);
    fields.add("masks_in", masked_regions_, "If given, a noise must also be in one of these.");
    fields.add("playing", playing_, "It sounds only while this holds.");
    Thing::declare(fields);
  }

  void place(Site& site) override {
    const float lift_m = placement_.rests_on_floor() ? 1 : 0.05F;
    loop_.position = placement_.resolve(site, nullptr).value_or(Pose{}).position + up * lift_m;
    loop_.source = placement_.support();
    box_ = {{*loop_.position}, {vec3(0), vec3(0)}};
    if (masks_m_ > 0) site.level.maskers.push_back(this);
  }

  float masking_m(const View& view, vec3 point) const override {
    const bool covers =
        glm::distance(point, box_.pose.position) <= mask_range_m_.value_or(loop_.range_m);
    const auto holds_point = [&](const Region* region) { return region->bounds().contains(point); };
    const bool is_in_region =
        masked_regions_.empty() || std::ranges::any_of(masked_regions_, holds_point);
    return covers && is_in_region && playing_.holds(view) ? masks_m_ : 0;
  }

  void show(const View& view, Stage& stage) const override {
    if (loop_.sound == nullptr || !playing_.holds(view)) return;
    stage.loops.push_back(loop_);
    stage.loops.back().key = stage.key(id);
  }

 private:
  Placement placement_;
  Loop loop_;
  float masks_m_ = 0;
  std::optional<float> mask_range_m_;
  std::vector<const Region*> masked_regions_;
  Test playing_;
};

class PlaySound : public Action {
 public:
  void declare(Fields& fields) override {
    fields.add("clip", cue_.sound, "The sound.").required();
    fields.add("at", source_,
               "The thing that it comes from. Left out, it is in the player's head.");
    fields.add("volume", cue_.gain, "Its gain.").range(0, 4);
  }

  void start(const Play& play, Task& /*task*/) const override {
    Cue cue = cue_;
    if (source_ != nullptr) {
      cue.position = source_->eye_catcher(play);
      cue.source = source_->id;
    }
    play.sound(cue);
  }

 private:
  Cue cue_;
  const Thing* source_ = nullptr;
};

}  // namespace

void add_sound(Vocabulary& vocabulary) {
  vocabulary.things.add<Emitter>("sound", "A sound that repeats in one place.");
  vocabulary.actions.add<PlaySound>("sound", "Starts a sound. It holds nothing up.");
}

}  // namespace creak
