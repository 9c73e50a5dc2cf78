// One tongue of flame, on an upright card that turns to the eye.

struct Given {
  vec3 colour;
  float time_s;
};
#include "given"

// The card's width and height, and the part of it below the flame's foot, in flames' heights.
const vec3 card = vec3(1.3, 1.7, 0.15);

#ifdef VERTEX

uniform mat4 u_to_clip;
uniform vec4 u_tongue;  // Its foot, from the eye, and its height.
uniform float u_girth;

out vec2 v_place;

void main() {
  v = u;
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  v_place = (corner - vec2(0.5, 0.0)) * card.xy - vec2(0.0, card.z);
  vec3 away = normalize(u_tongue.xyz);
  vec3 right = normalize(cross(away, vec3(1e-4, 1.0, 0.0)));
  // Seen from above it leans back, so that it keeps some height.
  vec3 upward = normalize(cross(right, away) + vec3(0.0, 1.0, 0.0));
  vec3 offset = right * (v_place.x * u_girth) + upward * v_place.y - away * 0.2;
  gl_Position = u_to_clip * vec4(u_tongue.xyz + offset * u_tongue.w, 1.0);
}

#else

#include "buffers"
#include "noise"

in vec2 v_place;

out vec4 o_light;

void main() {
  vec3 draught = waves(v.time_s * vec3(0.37, 1.13, 2.3) - v_place.y * vec3(0.1, 0.3, 0.5));
  float rise = v_place.y / (1.25 + 0.12 * draught.y * draught.x + 0.05 * draught.z);
  float lean = rise * rise * (0.11 * draught.x + 0.07 * draught.y + 0.03 * draught.z);
  float along = clamp(rise, 0.0, 1.0);
  float half_width = 0.56 * sqrt(along) * (1.0 - along) + 1e-3;
  float across = abs(v_place.x - lean) / half_width;

  float body = smoothstep(1.15, 0.6, across) * step(0.0, rise) * step(rise, 1.0);
  float heart = smoothstep(0.85, 0.1, across) * smoothstep(0.08, 0.3, rise) * (1.0 - along * along);
  vec3 skin = mix(vec3(0.12, 0.16, 0.6), vec3(1.3, 0.6, 0.2), smoothstep(0.04, 0.26, rise));
  float aura = max(1.0 - length((v_place - vec2(0.0, 0.55)) / vec2(0.65, 0.7)), 0.0);
  vec3 light = body * skin + heart * vec3(4.0, 4.0, 3.6) + aura * aura * vec3(0.5, 0.3, 0.15);
  o_light = vec4(v.colour * light / headroom, 0.0);
}

#endif
