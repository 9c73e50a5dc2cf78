// The vertex stage of whatever works on the pixels within a volume.

layout(location = 0) in vec3 a_corner;

uniform mat4 u_hull_to_clip;
uniform float u_roundness;  // 0 for a cube, and 1 for a ball.

void main() {
  const float past_facets = 1.1;
  v = u;
  vec3 point = mix(a_corner, normalize(a_corner) * past_facets, u_roundness);
  gl_Position = u_hull_to_clip * vec4(point, 1.0);
}
