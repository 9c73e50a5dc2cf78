#pragma once

#include "rules/play.hpp"
#include "rules/things/lamp.hpp"
#include "rules/things/prop.hpp"

namespace creak {

class FixedLight : public Prop {
 public:
  static constexpr std::string_view kind_name = "light";

  void declare(Fields& fields) override;
  void place(Site& site) override;
  void allot(Variables& variables) override;
  void tick(const Play& play) const override { lamp.tick(play); }
  void receive(const Play& play, const Intent& intent) const override;
  void show(const View& view, Stage& stage) const override;
  std::optional<Light> shine(const View& view) const override;
  bool may_light(const View& view, vec3 point) const override;

  void set_burning(const Play& play, bool burns) const;
  /// The player has put it out, and no guard has noticed yet.
  bool is_amiss(const View& view) const { return view.get(amiss_) == true; }
  void notice(const Play& play) const { play.set(amiss_, Whole(false)); }
  vec3 source() const { return source_; }

  Lamp lamp;
  ProgressVar burning;

 private:
  bool is_usable() const override { return is_dousable_ || Prop::is_usable(); }
  std::string_view verb(const View& view) const override;
  bool act(const Play& play) const override;
  float glow(const View& view) const override;

  float pitch_deg_ = -90;
  Test lit_;
  bool is_dousable_ = false;
  bool starts_out_ = false;
  const Sound* douse_sound_ = nullptr;
  const Sound* kindle_sound_ = nullptr;
  vec3 source_{};
  MotionVar<Whole<bool>> amiss_;
};

}  // namespace creak
