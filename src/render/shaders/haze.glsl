// Adds what the air between the eye and a surface scatters of one light. Each sample is tested
// against the light's shadows, which cuts its shafts and keeps it behind its walls.
// Constant: haze_steps.

#include "shine"

#ifdef VERTEX
#include "hull"
#else

#include "buffers"
#include "noise"
#include "shadowing"

uniform sampler2D u_depths;  // At this buffer's own size.

out vec4 o_air;

// The square of the size of a light's heart, within which its haze gets no brighter.
const float heart_m2 = 0.012;

// Narrows a span of a ray to where `start + rate * distance` is positive.
void narrow(inout vec2 span_m, float start, float rate) {
  float at_m = -start / rate;
  span_m = rate < 0.0 ? vec2(span_m.x, min(span_m.y, at_m)) : vec2(max(span_m.x, at_m), span_m.y);
}

void narrow_to_face(inout vec2 span_m, vec3 direction) {
  vec4 start = v.to_face[3];
  vec4 rate = v.to_face * vec4(direction, 0.0);
  for (int axis = 0; axis < 2; ++axis) {
    narrow(span_m, start.w + start[axis], rate.w + rate[axis]);
    narrow(span_m, start.w - start[axis], rate.w - rate[axis]);
  }
  narrow(span_m, start.z - v.begins * start.w, rate.z - v.begins * rate.w);
  span_m.y = max(span_m.y, span_m.x);
}

vec3 in_moonlight(vec3 direction, float length_m, float jitter) {
  vec2 span_m = vec2(0.0, length_m);
  narrow_to_face(span_m, direction);
  span_m = min(span_m, vec2(length_m, span_m.x + v.reach));
  float through_m = max(span_m.y - span_m.x, 0.0);
  vec3 sum = vec3(0.0);
  for (int i = 0; i < haze_steps; ++i) {
    vec3 point = direction * (span_m.x + through_m * (i + jitter) / haze_steps);
    sum += colour_at(point) * unshadowed(point);
  }
  // A shaft shows best from in front, and does not blind one who looks along it.
  float forward = 1.0 - 0.5 * dot(direction, v.cone.xyz);
  return sum * (forward * through_m / (1.0 + 0.3 * through_m));
}

// Samples crowd where the ray passes the light, as the light itself does: they are spaced evenly
// in the sine of the angle at which the light sees them.
vec3 in_lamplight(vec3 direction, float length_m, float jitter, bool is_in_its_stage) {
  float nearest_m = dot(v.place.xyz, direction);
  float miss_m2 = dot(v.place.xyz, v.place.xyz) - nearest_m * nearest_m + heart_m2;
  float half_chord_m = sqrt(max(v.reach * v.reach - miss_m2, 0.0));
  vec2 span_m = nearest_m + vec2(-half_chord_m, half_chord_m);
  if (shape == spot && v.cone.w > -1.0) narrow_to_face(span_m, direction);
  span_m = clamp(span_m, 0.0, length_m) - nearest_m;
  vec2 sines = span_m * inversesqrt(span_m * span_m + miss_m2);

  float sum = 0.0;
  for (int i = 0; i < haze_steps; ++i) {
    float sine = mix(sines.x, sines.y, (i + jitter) / haze_steps);
    float distance_m = sqrt(miss_m2 / max(1.0 - sine * sine, 1e-6));
    vec3 point = direction * (nearest_m + sine * distance_m);
    float share = light_window(distance_m, v.reach) * aimed((point - v.place.xyz) / distance_m);
    // A cone's shaft carries farther than a bare light's halo.
    if (v.cone.w > -1.0) share *= 0.7 + 0.4 * distance_m;
    sum += is_in_its_stage || passes_doorway(point) ? share * distance_m * unshadowed(point) : 0.0;
  }
  return v.colour.rgb * (sum * (sines.y - sines.x) / miss_m2);
}

void main() {
  float depth_m = texelFetch(u_depths, ivec2(gl_FragCoord.xy), 0).r;
  vec3 ray = v.rays * vec3(gl_FragCoord.xy, 1.0);
  float length_m = length(ray) * depth_m;
  float jitter = dither(gl_FragCoord.xy);
  vec3 sum = shape == parallel
                 ? in_moonlight(normalize(ray), length_m, jitter)
                 : in_lamplight(normalize(ray), length_m, jitter, is_in_zones(depth_m, v.zones.x));
  o_air = vec4(sum * (v.colour.a / haze_steps), 0.0);
}

#endif
