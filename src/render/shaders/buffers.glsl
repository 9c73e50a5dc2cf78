// What the passes leave for one another. targets.hpp describes the buffers.

// The brightest light that can be stored.
const float headroom = 8.0;
const float farthest_m = 300.0;
const uint zone_bits = 31u;

// A depth carries its pixel's zone in the lowest bits of its mantissa.
float with_zone(float depth_m, uint zone) {
  return uintBitsToFloat(floatBitsToUint(depth_m) & ~zone_bits | zone);
}

// Whether the zone of a depth is in a set, which has a bit for each.
bool is_in_zones(float depth_m, int zones) {
  return (zones >> (floatBitsToUint(depth_m) & zone_bits) & 1) != 0;
}

vec3 to_linear(vec3 srgb) { return srgb * (srgb * (srgb * 0.305306 + 0.682171) + 0.012523); }

float luma(vec3 colour) { return dot(colour, vec3(0.2126, 0.7152, 0.0722)); }

// The light that a surface has without any lamp. A little more comes from above.
vec3 ambient_on(vec3 ambient, vec3 normal) { return ambient * (1.0 + 0.25 * normal.y); }

// The share of a surface's light that the fog lets by.
float clearness(float density_per_m, float distance_m) {
  float depth = density_per_m * distance_m;
  return 1.0 / (1.0 + depth * (1.0 + depth * (0.5 + 0.25 * depth)));
}
