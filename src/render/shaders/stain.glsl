// The colours that glass gives to the light that passes it, at a quarter of their strength. On the
// whole they take none of its brightness, so the light level need not know of them.

#ifdef VERTEX

layout(location = 0) in vec3 a_position;
layout(location = 2) in vec2 a_uv;

uniform mat4 u_to_clip;
uniform float u_uv_scale;

out vec2 v_uv;

void main() {
  v_uv = a_uv * u_uv_scale;
  gl_Position = u_to_clip * vec4(a_position, 1.0);
}

#else

#include "buffers"

in vec2 v_uv;

uniform sampler2D u_colour_map;
uniform vec3 u_tint;

out vec4 o_stain;

void main() {
  const float smallest_level = 16.0;
  vec3 mean = textureLod(u_colour_map, v_uv, smallest_level).rgb;
  vec3 colour = texture(u_colour_map, v_uv, 1.0).rgb;
  // The mean was taken of sRGB, so it is too dark by about this much.
  const float understated = 1.3;
  float passed = understated * luma(to_linear(mean) * u_tint) + 1e-3;
  o_stain = vec4(0.25 * to_linear(colour) * u_tint / passed, 1.0);
}

#endif
