// A model's depth alone.

#ifdef VERTEX

layout(location = 0) in vec3 a_position;

uniform mat4 u_to_clip;
uniform vec4 u_clip_plane;

void main() {
  gl_Position = u_to_clip * vec4(a_position, 1.0);
  gl_ClipDistance[0] = dot(u_clip_plane, vec4(a_position, 1.0));
}

#else

void main() {}

#endif
