#pragma once

#include "rules/things/prop.hpp"

namespace creak {

/// A wardrobe or a confessional. No guard can see whoever is in it, unless one comes and looks.
class Hideout : public Prop {
 public:
  static constexpr std::string_view kind_name = "hideout";

  void declare(Fields& fields) override;
  void place(Site& site) override;
  void allot(Variables& variables) override;
  void receive(const Play& play, const Intent& intent) const override;
  void attend(const Play& play, const Input& input, const Buttons& pressed) const override;
  void show(const View& view, Stage& stage) const override;
  bool can_be_left(const View& /*view*/) const override { return true; }

  /// Where a guard stands to look inside.
  vec3 threshold() const;

  ProgressVar occupied;

 private:
  bool is_usable() const override { return true; }
  std::string_view verb(const View& view) const override;
  bool act(const Play& play) const override;

  const Sound* sound_ = nullptr;
  vec3 spyhole_{};
};

/// The one that the player is in, if any.
const Hideout* hideout_of(const View& view);

}  // namespace creak
