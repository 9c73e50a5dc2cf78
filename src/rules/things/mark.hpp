#pragma once

#include "rules/things/thing.hpp"

namespace creak {

class Room;
struct Level;

/// A named place and direction.
class Mark : public Thing {
 public:
  static constexpr std::string_view kind_name = "mark";

  void declare(Fields& fields) override;
  void place(Site& site) override;
  void verify(Site& site) const override;
  vec3 eye_catcher(const View& view) const override;

  const Pose& pose() const { return box_.pose; }
  std::optional<Facing> facing() const { return facing_; }
  float pitch_deg() const { return pitch_deg_; }
  bool is_on_floor() const { return !at_.y; }

 private:
  Spot at_;
  const Room* in_ = nullptr;
  std::optional<Facing> facing_;
  float pitch_deg_ = 0;
};

/// Whether a player can arrive there. It is known as soon as the level's things have their types.
bool has_start(const Level& level);

}  // namespace creak
