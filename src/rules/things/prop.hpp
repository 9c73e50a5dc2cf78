#pragma once

#include "rules/things/placement.hpp"
#include "rules/things/usable.hpp"

namespace creak {

struct Clue;

/// A model that stays in one place. Most other things that can be seen build on it.
class Prop : public Usable {
 public:
  void declare(Fields& fields) override;
  void place(Site& site) override;
  void fit(const View& view, std::vector<Panel>& panels) const override;
  void show(const View& view, Stage& stage) const override;
  bool is_busy(const View& view) const override;
  bool is_platform() const override;

  /// The clues that it can teach.
  virtual std::span<const Clue* const> reveals() const { return {}; }

  /// From the model's frame to the level's.
  const mat4& matrix() const { return matrix_; }

 protected:
  std::string_view verb(const View& view) const override;
  bool act(const Play& play) const override;

  /// A plain prop is scenery unless it has something to say or do.
  virtual bool is_usable() const { return has_uses() || !lines_.empty(); }
  virtual Posture posture(const View& view) const;
  virtual float glow(const View& /*view*/) const { return 1; }
  virtual std::string_view speaker() const { return {}; }

  Placement placement_;
  const Model* model_ = nullptr;
  std::string animation_;
  std::optional<bool> is_solid_;

 private:
  std::optional<Pose> find_pose(Site& site) const;
  void add_collider(Site& site);

  float scale_ = 1;
  Colour tint_;
  std::vector<std::string> lines_;
  mat4 matrix_{1};
  std::optional<Box> collider_;
};

}  // namespace creak
