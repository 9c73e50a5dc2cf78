// Begins the air's buffer: no haze yet, and how open each surface is to its surroundings. It also
// keeps the depth that it used. Constant: occlusion_taps.

struct Given {
  mat3 rays;  // Of the scene's pixels.
  vec2 size;  // Of the scene.
};
#include "given"

#ifdef VERTEX
#include "screen"
#else

#include "noise"

in vec2 v_place;

uniform sampler2D u_depths;
uniform sampler2D u_normals;

layout(location = 0) out vec4 o_air;
layout(location = 1) out float o_depth;

const float reach_m = 0.7;

vec3 point_at(vec2 pixel) {
  pixel = floor(clamp(pixel, vec2(0.0), v.size - 1.0));
  return v.rays * vec3(pixel + 0.5, 1.0) * texelFetch(u_depths, ivec2(pixel), 0).r;
}

void main() {
  vec2 pixel = (v_place * 0.5 + 0.5) * v.size + 0.01;
  o_depth = texelFetch(u_depths, ivec2(pixel), 0).r;
  vec3 point = point_at(pixel);
  vec3 normal = texelFetch(u_normals, ivec2(pixel), 0).xyz * 2.0 - 1.0;
  float reach_px = min(reach_m / (o_depth * length(v.rays[1])), 0.2 * v.size.y);
  float jitter = dither(gl_FragCoord.xy);
  vec2 spoke = direction_at(jitter * 4.0) * reach_px;

  float hidden = 0.0;
  for (int i = 0; i < occlusion_taps; ++i) {
    float outward = (i + jitter) / occlusion_taps;
    vec3 to_other = point_at(pixel + spoke * (outward * (0.3 + 0.7 * outward))) - point;
    float gap_m2 = dot(to_other, to_other) + 1e-4;
    float elevation = dot(to_other, normal) * inversesqrt(gap_m2);
    hidden += max(elevation - 0.17, 0.0) * max(1.0 - gap_m2 / (reach_m * reach_m), 0.0);
    spoke = golden_turn * spoke;
  }
  o_air = vec4(0.0, 0.0, 0.0, max(1.0 - 3.2 * hidden / occlusion_taps, 0.15));
}

#endif
