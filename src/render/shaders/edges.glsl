// Smooths stair-stepped edges, by blurring a little along each. The picture's alpha is its luma.

struct Given {
  vec2 pixel;  // As a share of the picture.
};
#include "given"

#ifdef VERTEX
#include "screen"
#else

in vec2 v_place;

uniform sampler2D u_picture;

out vec4 o_colour;

void main() {
  ivec2 centre = ivec2(gl_FragCoord.xy);
  ivec2 low = max(centre - 1, 0);
  ivec2 high = min(centre + 1, ivec2(1.0 / v.pixel - 0.5));
  float rising = texelFetch(u_picture, high, 0).a - texelFetch(u_picture, low, 0).a;
  float falling = texelFetch(u_picture, ivec2(high.x, low.y), 0).a -
                  texelFetch(u_picture, ivec2(low.x, high.y), 0).a;
  vec2 along = vec2(falling - rising, falling + rising);
  // Faint differences are texture, and are left sharp.
  float contrast = length(along);
  along *= 0.7 * smoothstep(0.03, 0.12, contrast) / (contrast + 1e-4) * v.pixel;
  vec2 uv = v_place * 0.5 + 0.5;
  vec4 sum = textureLod(u_picture, uv + along, 0.0) + textureLod(u_picture, uv - along, 0.0);
  o_colour = vec4(0.5 * sum.rgb, 1.0);
}

#endif
