// The vertex stage of whatever works on the pixels within a volume.

layout(location = 0) in vec3 a_corner;

uniform mat4 u_hull_to_clip;

void main() {
  v = u;
  gl_Position = u_hull_to_clip * vec4(a_corner, 1.0);
}
