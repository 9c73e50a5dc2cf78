#pragma once

#include "rules/things/thing.hpp"

namespace creak {

inline constexpr EventKind caught_event{"caught"};

/// What chasers and guards share: they walk about, catch the player, and can be shot.
class Hunter : public Thing {
 public:
  static constexpr std::string_view kind_name = "chaser or guard";

  void allot(Variables& variables) override;
  Box volume(const View& view) const override { return {pose(view), box_.local}; }
  vec3 eye_catcher(const View& view) const override;
  bool can_be_shot(const View& view) const override;

  /// In its own instance's frame, wherever it is.
  virtual Pose pose(const View& view) const = 0;

  ProgressVar defeated;

 protected:
  /// Stands it at its first place, as tall as its model.
  void stand(Site& site, const Pose& pose, const Model* model);
};

}  // namespace creak
