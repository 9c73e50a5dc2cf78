// Motes, each a point that shows only by the one light in `v`. They drift through a box that
// repeats without end, and the copy nearest the eye is drawn.

#include "shine"
#include "buffers"

#ifdef VERTEX

#include "noise"
#include "shadowing"

uniform mat4 u_to_clip;
uniform vec3 u_eye;
uniform float u_time;
uniform float u_rows;

flat out vec3 v_glint;

const vec3 box_m = vec3(7.0, 4.0, 7.0);
const float mote_m = 0.004;

void main() {
  v = u;
  vec3 own = hashed(vec3(gl_VertexID, gl_VertexID % 89, gl_VertexID % 61));
  vec3 wander = 0.12 * waves(own.yzx * 9.0 + u_time * (0.03 + 0.05 * own.zxy));
  vec3 drift = u_time * vec3(0.02, -0.015, 0.01) * (0.3 + fract(own * 23.0));
  vec3 within = fract(own + (wander + drift - u_eye) / box_m) - 0.5;
  vec3 point = within * box_m;

  float distance_m = distance(point, v.place.xyz);
  float share = unshadowed(point) * aimed((point - v.place.xyz) / distance_m);
  share *= shape == parallel ? step(v.begins, place_in_map(point).z * 2.0 - 1.0)
                             : light_falloff(distance_m, v.place.w);
  // Each turns as it falls, and catches the light now and then.
  float turn = 0.55 + 0.45 * waves(own * 31.0 + u_time * 0.3 * own.yzx).x;
  share *= turn * smoothstep(0.5, 0.3, length(within)) * smoothstep(0.25, 0.7, length(point));

  gl_Position = u_to_clip * vec4(point, 1.0);
  float pixels = mote_m * u_rows / max(gl_Position.w, 0.1);
  gl_PointSize = max(pixels, 2.0);
  v_glint = colour_at(point) * (v.colour.a * share * pixels / gl_PointSize);
  if (luma(v_glint) < 0.002) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}

#else

flat in vec3 v_glint;

out vec4 o_light;

void main() {
  o_light = vec4(v_glint * max(1.0 - 2.0 * length(gl_PointCoord - 0.5), 0.0) / headroom, 0.0);
}

#endif
