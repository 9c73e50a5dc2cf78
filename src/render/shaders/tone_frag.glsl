// From light to what a screen shows: exposure, vignette, tone curve, fade and grain. The constant
// `distorts` comes before this.

in vec2 v_place;

uniform sampler2D u_scene;
uniform vec4 u_fade;
uniform float u_time;
uniform float u_glitch;
uniform float u_aberration;

out vec4 o_colour;

const float exposure = 2.2;
const float vignette = 0.2;
const float grain = 0.014;

// From -0.5 to 0.5.
float noise(vec2 pixel, float moment) {
  vec3 mixed = fract(vec3(pixel, pixel.x + moment * 61.0) * vec3(0.1031, 0.1030, 0.0973));
  mixed += dot(mixed, mixed.yzx + 33.33);
  return fract((mixed.x + mixed.y) * mixed.z) - 0.5;
}

// Scan-line jitter, vertical jump and colour drift, each modulated at random. They move light about
// and add none, so they do not flash.
vec3 distorted() {
  vec2 uv = v_place * 0.5 + 0.5;
  float beat = floor(u_time * 12.0);
  float surge = u_glitch * (0.7 + noise(vec2(3.0, 7.0), beat));
  float line = noise(vec2(floor(uv.y * 180.0), 1.0), beat);
  float band = noise(vec2(floor(uv.y * 14.0), 5.0), beat);
  float jitter = 0.07 * line * step(0.5 - 0.4 * u_glitch, abs(line));
  float tear = 0.2 * u_glitch * band * step(0.38, abs(band));
  float jump = 0.25 * u_glitch * max(noise(vec2(9.0, 2.0), floor(u_time * 2.5)), 0.0);
  uv = vec2(uv.x + surge * (jitter + tear), fract(uv.y + surge * jump));
  vec2 drift = vec2(0.014 * surge * sin(uv.y * 5.0 + beat), 0.0) + v_place * 0.006 * u_aberration;
  return vec3(texture(u_scene, uv + drift).r, texture(u_scene, uv).g,
              texture(u_scene, uv - drift).b);
}

void main() {
  vec3 light = distorts ? distorted() : texelFetch(u_scene, ivec2(gl_FragCoord.xy), 0).rgb;
  light *= exposure * (1.0 - vignette * dot(v_place, v_place));

  // Bright colours bleed toward white. Shadows keep their detail, since the curve has no toe.
  light += 0.03 * max(light.r - 1.0, 0.0);
  vec3 toned = light * (1.0 + 0.6 * light) / (1.0 + light * (0.95 + 0.6 * light));
  vec3 shown = sqrt(toned) * (1.06 - 0.06 * toned) + grain * noise(gl_FragCoord.xy, u_time);
  o_colour = vec4(mix(shown, u_fade.rgb, u_fade.a), 1.0);
}
