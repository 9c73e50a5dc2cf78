layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_uv;
layout(location = 3) in vec3 a_colour;

uniform mat4 u_view_projection;
uniform mat4 u_model;
uniform mat4 u_normal_matrix;
uniform vec4 u_clip_plane;
uniform float u_uv_scale;
uniform vec3 u_colour;

out vec3 v_position;
centroid out vec3 v_normal;
out vec2 v_uv;
centroid out vec3 v_colour;

void main() {
  v_position = (u_model * vec4(a_position, 1.0)).xyz;
  v_normal = mat3(u_normal_matrix) * a_normal;
  v_uv = a_uv * u_uv_scale;
  v_colour = a_colour * u_colour;
  gl_Position = u_view_projection * vec4(v_position, 1.0);
  gl_ClipDistance[0] = dot(u_clip_plane, vec4(v_position, 1.0));
}
