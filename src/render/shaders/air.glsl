// Evens out the dither in haze and occlusion, without blurring across edges, and adds bloom.

struct Given {
  ivec2 last_pixel;
  float bloom;
};
#include "given"

#ifdef VERTEX
#include "screen"
#else

in vec2 v_place;

uniform sampler2D u_air;
uniform sampler2D u_depths;
uniform sampler2D u_bloom;

out vec4 o_air;

void main() {
  ivec2 centre = ivec2(gl_FragCoord.xy);
  float nearness = 1.0 / texelFetch(u_depths, centre, 0).r;
  vec4 sum = vec4(0.0);
  float weights = 0.0;
  for (int i = 0; i < 9; ++i) {
    ivec2 pixel = clamp(centre + ivec2(i % 3 - 1, i / 3 - 1), ivec2(0), v.last_pixel);
    float apart = abs(texelFetch(u_depths, pixel, 0).r * nearness - 1.0);
    float weight = clamp(2.0 - 14.0 * apart, 0.02, 1.0);
    sum += texelFetch(u_air, pixel, 0) * weight;
    weights += weight;
  }
  o_air = sum / weights;
  o_air.rgb += textureLod(u_bloom, v_place * 0.5 + 0.5, 0.0).rgb * v.bloom;
}

#endif
