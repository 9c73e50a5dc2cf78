// Adds one light to the surfaces in the buffers, by glTF's metallic-roughness shading.
// Constant: shadow_taps. With more than four, a shadow softens away from what casts it.

#include "shine"

#ifdef VERTEX
#include "hull"
#else

#include "buffers"
#include "noise"
#include "shadowing"

uniform sampler2D u_albedos;
uniform sampler2D u_normals;
uniform sampler2D u_depths;
uniform sampler2D u_shadow_depths;

out vec4 o_light;

// No penumbra is as wide as half a wall is thick, so none takes light from the other side.
const float widest_penumbra_m = 0.09;

// Half the width of the penumbra, from how far off the things are that cast it.
float penumbra_m(vec3 point, mat2x3 plane, vec2 spoke) {
  const int searches = 5;
  vec2 found = vec2(0.0, 1e-3);
  for (int i = 0; i < searches; ++i) {
    vec3 place = place_in_map(point + plane * spoke * (i == 0 ? 0.0 : widest_penumbra_m * 0.7));
    float gap = place.z - textureLod(u_shadow_depths, place.xy, 0.0).r;
    float left = shape == parallel ? 1.0 : v.place.w / (v.place.w - near_m) - place.z;
    if (gap > 0.0) found += vec2(gap / left, 1.0);
    spoke = vec2(-spoke.y, spoke.x);
  }
  return min(v.shadow.z * found.x / found.y, widest_penumbra_m);
}

float softly_unshadowed(vec3 point, vec3 normal, vec3 to_light, float distance_m) {
  // Lift the point off its surface by more than a texel, so that it does not shade itself.
  float texel_m = v.shadow.x + v.shadow.y * distance_m;
  point += normal * (1.4 * texel_m + 0.003) + to_light * (0.7 * texel_m);
  if (shadow_taps == 1) return unshadowed(point);

  vec3 along = normalize(cross(normal, vec3(0.57, 0.41, 0.71)));
  mat2x3 plane = mat2x3(along, cross(normal, along));
  vec2 spoke = direction_at(dither(gl_FragCoord.xy));
  float radius_m = 1.3 * texel_m;
  if (shadow_taps > 4) radius_m = max(radius_m, penumbra_m(point + normal * 0.02, plane, spoke));
  point += normal * (0.3 * radius_m);
  float sum = 0.0;
  for (int i = 0; i < shadow_taps; ++i) {
    sum += unshadowed(point + plane * spoke * (radius_m * sqrt((i + 0.5) / shadow_taps)));
    spoke = golden_turn * spoke;
  }
  return sum / shadow_taps;
}

// GGX with Kelemen's visibility term and Schlick's Fresnel, scaled by pi as the diffuse term is.
vec3 highlight(vec3 normal, vec3 to_light, vec3 to_eye, float roughness, vec3 tint) {
  vec3 halfway = normalize(to_light + to_eye);
  float square_on = dot(to_light, halfway);
  float alpha2 = roughness * roughness * roughness * roughness;
  // By the sine, since a stored normal's length is too coarse for a cosine near 1.
  vec3 askew = cross(normal, halfway);
  float lobe = mix(alpha2, 1.0, dot(askew, askew));
  float glancing = (1.0 - square_on) * (1.0 - square_on);
  return (tint + glancing * glancing * 0.5 * (1.0 - roughness)) *
         (alpha2 / (4.0 * lobe * lobe * max(square_on * square_on, 0.1)));
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  float depth_m = texelFetch(u_depths, pixel, 0).r;
  vec4 albedo = texelFetch(u_albedos, pixel, 0);
  vec4 finish = texelFetch(u_normals, pixel, 0);
  albedo.rgb *= albedo.rgb;
  vec3 point = v.rays * vec3(gl_FragCoord.xy, 1.0) * depth_m;
  vec3 normal = finish.xyz * 2.0 - 1.0;

  float distance_m = distance(v.place.xyz, point);
  vec3 to_light = shape == parallel ? -v.cone.xyz : (v.place.xyz - point) * (1.0 / distance_m);
  float facing = dot(normal, to_light);
  float bounce = v.colour.a * light_bounce(distance_m, v.place.w, v.cone.w) * (0.8 + 0.2 * facing);
  float at_home = is_in_zones(depth_m, v.zones.y) ? 1.0 : 0.0;
  if (shape == spill) {
    o_light = vec4(v.colour.rgb * albedo.rgb * (bounce * at_home / headroom), 0.0);
    return;
  }

  bool is_reached = facing > 0.0 && is_in_zones(depth_m, v.zones.x) && passes_doorway(point);
  float lit = softly_unshadowed(point, normal, to_light, distance_m) * (is_reached ? 1.0 : 0.0);
  float direct = lit * facing * aimed(-to_light);
  if (shape != parallel) direct *= light_falloff(distance_m, v.place.w);
  bounce = shape != parallel ? bounce * max(at_home, lit) : 0.0;
  vec3 glint = highlight(normal, to_light, -normalize(point), max(finish.a, 0.2),
                         mix(vec3(0.04), albedo.rgb, albedo.a));
  vec3 light = albedo.rgb * (bounce + direct * (1.0 - albedo.a)) + glint * direct;
  o_light = vec4(colour_at(point) * light / headroom, 0.0);
}

#endif
