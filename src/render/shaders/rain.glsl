// Each drop is a thin triangle. They fall through a box that repeats without end, and the copy
// nearest the eye is drawn unless a roof is over it. Constant: most_lamps.

#include "buffers"

#ifdef VERTEX

#include "light"
#include "noise"

uniform mat4 u_to_clip;  // From the stage's frame, as are the rest.
uniform mat4 u_to_shelter;
uniform vec4 u_clip_plane;
uniform vec3 u_eye;
uniform float u_time;
uniform float u_rows;
uniform vec3 u_ambient;
uniform vec4 u_lamps[most_lamps * 3];  // Position and range, colour, direction and edge cosine.
uniform sampler2DShadow u_shelter;

out vec3 v_glint;

const vec3 fall_m_per_s = vec3(0.7, -8.0, 0.3);
const float exposure_s = 0.05;
const float drop_m = 0.005;

vec3 light_on(vec3 point) {
  vec3 sum = u_ambient;
  for (int row = 0; row < most_lamps * 3; row += 3) {
    vec3 ray = point - u_lamps[row].xyz;
    sum += u_lamps[row + 1].rgb * light_falloff(length(ray), u_lamps[row].w) *
           light_cone(dot(normalize(ray), u_lamps[row + 2].xyz), u_lamps[row + 2].w);
  }
  return sum;
}

void main() {
  int drop = gl_VertexID / 3;
  int corner = gl_VertexID % 3;
  vec3 own = hashed(vec3(drop, drop % 89, drop % 61));
  // Half of the drops keep close, where they count for most.
  vec3 box_m = drop % 2 == 0 ? vec3(11.0, 7.0, 11.0) : vec3(28.0, 16.0, 28.0);
  vec3 fall = fall_m_per_s * (0.8 + 0.4 * fract(own.x * 23.0));
  vec3 from_eye = (fract(own + (fall * u_time - u_eye) / box_m) - 0.5) * box_m;
  vec3 head = u_eye + from_eye;
  float distance_m = length(from_eye);

  float width_m = max(drop_m, 1.6 * distance_m / u_rows);
  vec3 across = normalize(cross(from_eye, fall)) * width_m;
  vec3 point = head + (corner == 0 ? -fall * exposure_s : across * (corner - 1.5));
  v_glint = light_on(head) * (corner == 0 ? 0.0 : 0.7 * sqrt(drop_m / width_m));

  vec3 sheltered = (u_to_shelter * vec4(head, 1.0)).xyz * 0.5 + 0.5;
  bool falls = textureLod(u_shelter, sheltered, 0.0) > 0.99 && distance_m > 1.0 &&
               dot(u_clip_plane, vec4(head, 1.0)) > 0.0;
  gl_Position = falls ? u_to_clip * vec4(point, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}

#else

in vec3 v_glint;

out vec4 o_light;

void main() { o_light = vec4(v_glint / headroom, 0.0); }

#endif
