#pragma once

#include "core/codecs.hpp"
#include "rules/variables.hpp"
#include "space/light.hpp"

namespace creak {

class Play;
class View;

/// What a fixed light and a carried one share.
class Lamp {
 public:
  struct Flicker {
    float ticks_left = 0;
    float ticks_to_change = 0;
    float level = 1;
    vec2 levels{};
    vec2 interval_s{};
  };

  void declare(Fields& fields);
  void allot(const std::string& prefix, Variables& variables);
  void tick(const Play& play) const;
  void start_flicker(const Play& play, const Flicker& flicker) const;

  bool is_flickering(const View& view) const;

  /// Its share of its own brightness just now.
  float level(const View& view) const;
  Light light(vec3 position, vec3 direction, float level) const;
  /// What turns the glow of a model made for warm light into this lamp's.
  vec3 hue() const { return glm::min(colour_.linear / vec3(1, 0.55F, 0.25F), 1.5F); }

  float range_m() const { return light_.range_m; }
  bool has_cone() const { return light_.has_cone(); }

 private:
  Light light_;
  Colour colour_;
  float waver_ = 0;
  float phase_ = 0;
  MotionVar<Flicker> flicker_;
};

}  // namespace creak
