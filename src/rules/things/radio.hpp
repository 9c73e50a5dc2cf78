#pragma once

#include "rules/things/inspectable.hpp"

namespace creak {

struct Station;

/// While it is held, the mouse moves its dial.
class Radio : public Inspectable {
 public:
  static constexpr std::string_view kind_name = "radio";

  void declare(Fields& fields) override;
  void link(GameReader& reader) override;
  void allot(Variables& variables) override;
  void tick(const Play& play) const override;
  void receive(const Play& play, const Intent& intent) const override;
  void show(const View& view, Stage& stage) const override;

  float frequency_mhz(const View& view) const;

  /// How far the mouse must move to change the frequency by this much.
  float motion_deg_for(float change_mhz) const;

  /// Whether a station is coming through clearly.
  bool is_tuned_to(const View& view, const Station& station) const;

 private:
  struct Reception {
    float strength = 0;
    float time_s = 0;
  };

  std::string_view verb(const View& view) const override;
  void handle(const Play& play, vec2 motion_deg, const Buttons& pressed) const override;
  std::string_view hint(const Texts& texts) const override;
  Posture posture(const View& view) const override;

  void jump(const Play& play) const;
  void tick_station(const Play& play, std::size_t index) const;

  std::vector<const Station*> stations_;
  float starts_mhz_ = 98;
  float dial_travel_deg_ = 120;
  float rise_s_ = 1;
  const Sound* static_ = nullptr;
  const Sound* burst_ = nullptr;

  MotionVar<float> dial_;  ///< -1 to 1. It drives the knob, the needle and the read-out.
  MotionVar<float> was_on_;
  std::vector<MotionVar<Reception>> receptions_;
  std::vector<std::string> station_names_;
};

}  // namespace creak
