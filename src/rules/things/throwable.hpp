#pragma once

#include "rules/player/throwing.hpp"
#include "rules/things/placement.hpp"
#include "rules/things/usable.hpp"

namespace creak {

/// A loose thing that the player can carry, put down, and throw as a distraction. It stops nobody,
/// so it can never lift or trap whoever holds it.
class Throwable : public Usable {
 public:
  void declare(Fields& fields) override;
  void place(Site& site) override;
  void allot(Variables& variables) override;
  void tick(const Play& play) const override;
  void receive(const Play& play, const Intent& intent) const override;
  void show(const View& view, Stage& stage) const override;
  Box volume(const View& view) const override;
  bool is_near(const View& view, vec3 point, float reach_m) const override;

  const Throw& thrown() const { return throw_; }

  ProgressVar carried;

 private:
  std::string_view verb(const View& view) const override;
  bool act(const Play& play) const override;

  Placement placement_;
  const Model* model_ = nullptr;
  Throw throw_;
  const Sound* sound_ = nullptr;
  MotionVar<Flight> flight_;
};

/// The one that the player is carrying, if any.
const Throwable* carried_thing(const View& view);

}  // namespace creak
