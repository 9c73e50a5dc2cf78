in vec2 v_place;

uniform mat4 u_to_direction;
uniform vec3 u_zenith;
uniform vec3 u_horizon;

out vec3 o_colour;

void main() {
  float height = normalize((u_to_direction * vec4(v_place, 0.0, 1.0)).xyz).y;
  vec3 sky = mix(u_horizon, u_zenith, sqrt(clamp(height * 1.4, 0.0, 1.0)));
  // Below the horizon is land, too far and too dark to make out.
  o_colour = sky * mix(0.25, 1.0, smoothstep(-0.06, 0.01, height));
}
