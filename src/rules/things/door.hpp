#pragma once

#include "rules/things/openable.hpp"
#include "rules/things/opening.hpp"

namespace creak {

enum class Hinge { left, right };
constexpr auto words_of(Hinge /*any*/) { return words("left", "right"); }

class Door : public Usable, public Openable {
 public:
  static constexpr std::string_view kind_name = "door";

  /// Its gates: the doorway, and where its leaf stands when it is open each way.
  enum Part { doorway_gate, leaf_forward, leaf_back };

  void declare(Fields& fields) override;
  void link(GameReader& reader) override { lock_.link(reader); }
  void place(Site& site) override;
  void verify(Site& site) const override { opening_.verify(site); }
  void allot(Variables& variables) override;
  void tick(const Play& play) const override;
  void settle(const Play& play) const override;
  void fit(const View& view, std::vector<Panel>& panels) const override;
  void receive(const Play& play, const Intent& intent) const override;
  void attend(const Play& play, const Input& input, const Buttons& pressed) const override {
    lock_.attend(play, *this, input, pressed);
  }
  bool can_be_left(const View& /*view*/) const override { return true; }
  void show(const View& view, Stage& stage) const override;
  Box volume(const View& view) const override;
  Passage passage(const View& view, int part, Who who) const override;
  bool is_busy(const View& view) const override;
  const Usable& self() const override { return *this; }

  /// Its leaf is waiting for the player to make room. It can then be used, to send it back.
  bool is_blocked(const View& view) const;

  /// Whether its leaf would touch someone who stood here, on its way shut.
  bool would_sweep(const View& view, vec3 feet) const;

  /// The middle of its sill, facing through it.
  const Pose& doorway() const { return opening_.plan().pose; }

 private:
  std::string_view verb(const View& view) const override { return latch_verb(view); }
  bool act(const Play& play) const override { return work_latch(play); }
  void refuse(const Play& play) const override;
  float full_swing(vec3 opener) const override;

  void add_gates(Site& site) const;
  Box leaf(float angle_deg) const;
  bool would_shut_out(const View& view) const;
  bool sweep(const Play& play, const Tween& before, const Tween& after) const;

  Opening opening_ = Opening::door();
  const Model* model_ = nullptr;
  const Material* material_ = nullptr;
  Hinge hinge_ = Hinge::left;
  float angle_deg_ = 90;
  MotionVar<float> blocked_;
  std::array<Panel, 2> shut_panels_;
};

}  // namespace creak
