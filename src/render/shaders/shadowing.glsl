// How much of the light in `v` gets to a place. Constants: near_m, cube_spread.

#include "light"

uniform sampler2DShadow u_shadows;
uniform sampler2D u_stain;

// A cube's faces lie three by two, in a texture with room for four by two.
vec3 place_in_cube(vec3 ray) {
  vec3 size = abs(ray);
  bool is_x = size.x >= max(size.y, size.z);
  bool is_y = size.y >= size.z;
  vec3 seen = is_x ? ray.zyx : (is_y ? ray.xzy : ray.yxz);
  vec2 face = vec2(is_x ? 0.5 : (is_y ? 1.5 : 2.5), seen.z < 0.0 ? 1.5 : 0.5);
  float nearness = 1.0 / abs(seen.z);
  seen.x *= sign(seen.z);
  return vec3((face + seen.xy * (nearness * 0.5 / cube_spread)) * vec2(0.25, 0.5),
              (1.0 - near_m * nearness) * v.place.w / (v.place.w - near_m));
}

// Where a point is in the shadow map, and its depth there.
vec3 place_in_map(vec3 point) {
  if (shape == cube) return place_in_cube(mat3(v.to_face) * (point - v.place.xyz));
  vec4 clip = v.to_face * vec4(point, 1.0);
  return clip.xyz * (shape == spot ? 0.5 / max(clip.w, 1e-4) : 0.5) + 0.5;
}

float unshadowed(vec3 point) {
  vec3 place = place_in_map(point);
  float lit = textureLod(u_shadows, place, 0.0);
  vec2 off_centre = abs(place.xy - 0.5);
  return shape != cube && max(off_centre.x, off_centre.y) > 0.5 ? v.shadow.w : lit;
}

// The light's colour there. Stains are stored at a quarter of their strength.
vec3 colour_at(vec3 point) {
  if (shape != parallel) return v.colour.rgb;
  return v.colour.rgb * 4.0 * textureLod(u_stain, place_in_map(point).xy, 0.0).rgb;
}

// The share of it that leaves in a direction.
float aimed(vec3 direction) {
  return shape != parallel ? light_cone(dot(direction, v.cone.xyz), v.cone.w) : 1.0;
}

bool passes_doorway(vec3 point) {
  vec3 ray = v.doorway * (point - v.place.xyz);
  return shape == parallel || max(abs(ray.x), abs(ray.y)) <= ray.z;
}
