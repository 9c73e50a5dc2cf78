#pragma once

#include "rules/things/openable.hpp"
#include "rules/things/prop.hpp"

namespace creak {

/// A drawer or cupboard. Its model has an animation `open`, and a node `inside` for what it holds.
class Container : public Prop, public Openable {
 public:
  void declare(Fields& fields) override;
  void link(GameReader& reader) override;
  void place(Site& site) override;
  void allot(Variables& variables) override;
  void tick(const Play& play) const override;
  void settle(const Play& play) const override;
  bool is_busy(const View& view) const override { return is_moving(view) || Prop::is_busy(view); }
  void receive(const Play& play, const Intent& intent) const override {
    if (!receive_at_lock(play, intent)) Prop::receive(play, intent);
  }
  void attend(const Play& play, const Input& input, const Buttons& pressed) const override {
    lock_.attend(play, *this, input, pressed);
  }
  bool can_be_left(const View& /*view*/) const override { return true; }
  const Usable& self() const override { return *this; }

  /// Where a thing that it holds lies, once it is fully open.
  Pose slot_of(const Thing& held) const;

  /// From there to where the thing is now.
  vec3 travel_left(const View& view) const;

 private:
  std::string_view verb(const View& view) const override { return latch_verb(view); }
  bool act(const Play& play) const override { return work_latch(play) && Prop::act(play); }
  bool is_usable() const override { return true; }
  Posture posture(const View& view) const override;
  float full_swing(vec3 /*opener*/) const override { return 1; }
  float openness(const View& view) const;
  vec3 inside_at(float openness) const;

  std::vector<const Thing*> holds_;
};

}  // namespace creak
