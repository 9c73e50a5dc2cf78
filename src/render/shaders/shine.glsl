// One light, as the passes that draw it know it. Places are measured from the eye.
// Constant: shape, which is one of these.

const int cube = 0;      // It shines every way, and its shadows have six faces.
const int spot = 1;      // They have one.
const int parallel = 2;  // Moonlight.
const int spill = 3;     // The bounce of a cone, alone.

struct Given {
  mat3 rays;       // From a pixel to the place that it shows at a depth of 1 m.
  mat4 to_face;    // To the clip space of its shadows. For a cube, just a turn onto its axes.
  mat3 doorway;    // To a space in which the rays that pass a joint have z above |x| and |y|.
  vec4 place;      // Position, range.
  vec4 colour;     // Colour, and the scale of its bounce or of its haze.
  vec4 cone;       // Direction, cosine of its edge.
  vec4 shadow;     // A texel's width, its growth by the metre, softness, light beyond the map.
  ivec2 zones;     // Those that it shines in, and those that its bounce fills.
  float begins;    // The depth, in that clip space, at which its shaft does.
  float reach;     // Of its haze.
};
#include "given"
