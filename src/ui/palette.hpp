#pragma once

#include "core/geometry.hpp"

namespace creak {

inline constexpr vec3 bone(0.93F, 0.9F, 0.82F);
inline constexpr vec3 ash(0.7F, 0.67F, 0.6F);
inline constexpr vec3 amber(0.96F, 0.72F, 0.34F);
inline constexpr vec3 blood(0.9F, 0.22F, 0.16F);
inline constexpr vec3 black(0);

}  // namespace creak
