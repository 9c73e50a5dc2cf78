// One step of the bloom, to a smaller buffer or back to a larger: a blur of four taps.

struct Given {
  vec2 reach;       // Of each tap, as a share of the picture.
  float threshold;  // Light well below this is left out.
};
#include "given"

#ifdef VERTEX
#include "screen"
#else

#include "buffers"

in vec2 v_place;

uniform sampler2D u_source;

out vec4 o_light;

void main() {
  vec3 sum = vec3(0.0);
  for (int i = 0; i < 4; ++i) {
    vec2 corner = vec2(i % 2, i / 2) * 2.0 - 1.0;
    sum += textureLod(u_source, v_place * 0.5 + 0.5 + corner * v.reach, 0.0).rgb * 0.25;
  }
  o_light = vec4(sum * (luma(sum) / (luma(sum) + v.threshold + 1e-6)), 0.0);
}

#endif
