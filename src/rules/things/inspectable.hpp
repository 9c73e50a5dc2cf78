#pragma once

#include "core/time.hpp"
#include "rules/things/prop.hpp"

namespace creak {

inline constexpr EventKind turned_over_event{"turned_over"};

/// A thing that glides up to the eye to be looked over, and back to exactly where it was.
class Inspectable : public Prop {
 public:
  static constexpr std::string_view kind_name = "inspectable thing";

  void declare(Fields& fields) override;
  void place(Site& site) override;
  void allot(Variables& variables) override;
  void tick(const Play& play) const override;
  void settle(const Play& play) const override;
  void receive(const Play& play, const Intent& intent) const override;
  void attend(const Play& play, const Input& input, const Buttons& pressed) const override;
  void show(const View& view, Stage& stage) const override;
  bool is_busy(const View& view) const override;
  bool can_be_left(const View& view) const override { return !is_busy(view); }
  std::span<const Clue* const> reveals() const override { return reveals_; }
  bool is_in_hand() const override { return true; }

  /// Whether its back is toward the eye, at least this squarely.
  bool shows_back(const View& view, float least_cosine = 0.6F) const;

  ProgressVar turned_over;

 protected:
  bool is_usable() const override { return true; }
  bool act(const Play& play) const override;

  /// What the mouse and the keys do while it is held. By default they turn it.
  virtual void handle(const Play& play, vec2 motion_deg, const Buttons& pressed) const;
  virtual std::string_view hint(const Texts& texts) const;

  /// It is up before the eye, or on its way there.
  bool is_held(const View& view) const;

 private:
  /// Turns the model so that its front, or its top if it lies flat, is toward the eye.
  quat presentation() const;
  mat4 held_matrix(const View& view, float lift) const;

  float glide_s_ = 0.5F;
  float turn_speed_ = 2;
  std::string back_text_;
  std::vector<const Clue*> reveals_;
  const Sound* sound_ = nullptr;
  MotionVar<Tween> lift_;
  MotionVar<quat> turn_;  ///< In the eye's frame.
};

}  // namespace creak
