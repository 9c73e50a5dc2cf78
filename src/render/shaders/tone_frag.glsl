// From light to what a screen shows: exposure, vignette, tone curve, fade and grain.

in vec2 v_place;

uniform sampler2D u_scene;
uniform vec4 u_fade;
uniform float u_time;

out vec4 o_colour;

const float exposure = 2.2;
const float vignette = 0.2;
const float grain = 0.014;

float noise(vec2 pixel) {
  vec3 mixed = fract(vec3(pixel, pixel.x + u_time * 61.0) * vec3(0.1031, 0.1030, 0.0973));
  mixed += dot(mixed, mixed.yzx + 33.33);
  return fract((mixed.x + mixed.y) * mixed.z) - 0.5;
}

void main() {
  vec3 light = texelFetch(u_scene, ivec2(gl_FragCoord.xy), 0).rgb;
  light *= exposure * (1.0 - vignette * dot(v_place, v_place));

  // Bright colours bleed toward white. Shadows keep their detail, since the curve has no toe.
  light += 0.03 * max(light.r - 1.0, 0.0);
  vec3 toned = light * (1.0 + 0.6 * light) / (1.0 + light * (0.95 + 0.6 * light));
  vec3 shown = sqrt(toned) * (1.06 - 0.06 * toned) + grain * noise(gl_FragCoord.xy);
  o_colour = vec4(mix(shown, u_fade.rgb, u_fade.a), 1.0);
}
