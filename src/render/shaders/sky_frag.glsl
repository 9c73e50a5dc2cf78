in vec2 v_place;

uniform mat4 u_to_direction;
uniform vec3 u_zenith;
uniform vec3 u_horizon;

out vec3 o_colour;

void main() {
  float height = normalize((u_to_direction * vec4(v_place, 0.0, 1.0)).xyz).y;
  o_colour = mix(u_horizon, u_zenith, sqrt(clamp(height * 1.4, 0.0, 1.0)));
}
