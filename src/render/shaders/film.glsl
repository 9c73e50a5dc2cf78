// From light to what a screen shows: occlusion, haze, grade, tone curve, fade and grain.
// Constant: distorts.

struct Given {
  vec4 fade;
  vec3 shadows;  // The exposure of the darks.
  vec3 highlights;
  float contrast;
  float saturation;
  float vignette;
  float grain;
  float time_s;
  float glitch;
  float aberration;
};
#include "given"

#ifdef VERTEX
#include "screen"
#else

#include "buffers"
#include "noise"

in vec2 v_place;

uniform sampler2D u_light;
uniform sampler2D u_air;

out vec4 o_colour;

// The light that contrast leaves as it is, between the darks and the lights.
const float middle = 0.035;

// From -0.5 to 0.5.
float noise(vec2 pixel, float moment) { return hashed(vec3(pixel, moment * 61.0)).x - 0.5; }

// Scan-line jitter, vertical jump and colour drift, each modulated at random. They move light about
// and add none, so they do not flash.
vec3 distorted(inout vec2 uv) {
  float beat = floor(v.time_s * 12.0);
  float surge = v.glitch * (0.7 + noise(vec2(3.0, 7.0), beat));
  float line = noise(vec2(floor(uv.y * 180.0), 1.0), beat);
  float band = noise(vec2(floor(uv.y * 14.0), 5.0), beat);
  float jitter = 0.07 * line * step(0.5 - 0.4 * v.glitch, abs(line));
  float tear = 0.2 * v.glitch * band * step(0.38, abs(band));
  float jump = 0.25 * v.glitch * max(noise(vec2(9.0, 2.0), floor(v.time_s * 2.5)), 0.0);
  uv = vec2(uv.x + surge * (jitter + tear), fract(uv.y + surge * jump));
  vec2 drift = vec2(0.014 * surge * sin(uv.y * 5.0 + beat), 0.0) + v_place * 0.006 * v.aberration;
  return vec3(textureLod(u_light, uv + drift, 0.0).r, textureLod(u_light, uv, 0.0).g,
              textureLod(u_light, uv - drift, 0.0).b);
}

vec3 graded(vec3 light) {
  float level = luma(light);
  float lightness = level / (level + middle);
  light = max(mix(vec3(level), light, v.saturation), 0.0);
  return light * mix(v.shadows, v.highlights, lightness) *
         mix(1.0, 2.0 * lightness, v.contrast - 1.0);
}

void main() {
  vec2 uv = v_place * 0.5 + 0.5;
  vec3 light = distorts ? distorted(uv) : texelFetch(u_light, ivec2(gl_FragCoord.xy), 0).rgb;
  light *= headroom;
  vec4 air = textureLod(u_air, uv, 0.0);
  // Occlusion is of stray light, so it tells less on what a lamp shines on, and not on a flame.
  light = light * mix(air.a, 1.0, min(luma(light) * 1.5, 1.0)) + air.rgb;
  float off_centre = dot(v_place, v_place);
  light = graded(light) / (1.0 + v.vignette * off_centre * (0.15 + 0.2 * off_centre));

  // Bright colours bleed toward white. Shadows keep their detail, since the curve has no toe.
  light += 0.04 * max(light.r - 1.0, 0.0);
  vec3 toned = light * (1.0 + 0.6 * light) / (1.0 + light * (0.95 + 0.6 * light));
  vec3 shown = sqrt(toned) * (1.06 - 0.06 * toned) + v.grain * noise(gl_FragCoord.xy, v.time_s);
  shown = mix(shown, v.fade.rgb, v.fade.a);
  o_colour = vec4(shown, luma(shown));
}

#endif
