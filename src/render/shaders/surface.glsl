// Lays a surface into the buffers, lit by its ambient light and its own glow.
// Constants: is_cut_out, has_emission_map, is_rained_on, has_relief.

struct Given {
  vec4 ambient;   // Colour, zone.
  vec4 fog;       // Colour, density.
  vec4 emission;  // Colour, mottle.
  vec4 finish;    // Roughness, metal, rain, time.
};
#include "given"

#ifdef VERTEX

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_uv;
layout(location = 3) in vec3 a_colour;

uniform mat4 u_model;  // To the eye's place, with the world's axes.
uniform mat3 u_normal_matrix;
uniform mat4 u_to_clip;
uniform mat4 u_to_shelter;
uniform vec4 u_clip_plane;
uniform vec4 u_colour;  // And the scale of the maps.

out vec3 v_position;
out vec3 v_normal;
out vec2 v_uv;
out vec3 v_colour;
out vec3 v_shelter;

void main() {
  v = u;
  v_position = (u_model * vec4(a_position, 1.0)).xyz;
  v_normal = u_normal_matrix * a_normal;
  v_uv = a_uv * u_colour.a;
  v_colour = a_colour * u_colour.rgb;
  v_shelter = (u_to_shelter * vec4(v_position + 0.25 * normalize(v_normal), 1.0)).xyz * 0.5 + 0.5;
  gl_Position = u_to_clip * vec4(v_position, 1.0);
  gl_ClipDistance[0] = dot(u_clip_plane, vec4(v_position, 1.0));
}

#else

#include "buffers"
#include "noise"

in vec3 v_position;
in vec3 v_normal;
in vec2 v_uv;
in vec3 v_colour;
in vec3 v_shelter;

uniform sampler2D u_colour_map;
uniform sampler2D u_surface_map;  // Normal x and y, roughness, metal.
uniform sampler2D u_emission_map;
uniform sampler2DShadow u_shelter;

layout(location = 0) out vec4 o_light;
layout(location = 1) out vec4 o_albedo;
layout(location = 2) out vec4 o_normal;
layout(location = 3) out float o_depth;

// Tilts a normal along the directions in which the texture runs, as the screen shows them.
vec3 bumped(vec3 normal, vec2 slope) {
  vec3 across_y = cross(dFdy(v_position), normal);
  vec3 across_x = cross(normal, dFdx(v_position));
  vec2 uv_x = dFdx(v_uv);
  vec2 uv_y = dFdy(v_uv);
  vec3 tangent = across_y * uv_x.x + across_x * uv_y.x;
  vec3 bitangent = across_y * uv_x.y + across_x * uv_y.y;
  float scale = inversesqrt(max(max(dot(tangent, tangent), dot(bitangent, bitangent)), 1e-30));
  float rise = sqrt(max(1.0 - dot(slope, slope), 0.05));
  return normalize((tangent * slope.x - bitangent * slope.y) * scale + normal * rise);
}

// The slope of the ring that spreads from a drop, in each square of a grid.
vec2 ripples(vec2 place, float time_s) {
  vec3 drop = hashed(floor(place).xyx);
  vec2 outward = fract(place) - 0.3 - 0.4 * drop.xy;
  float age = fract(time_s * 1.5 + drop.z);
  float from_ring = length(outward) - 0.3 * age;
  return outward * (waves(vec3(from_ring * 10.0)).x * max(1.0 - 12.0 * abs(from_ring), 0.0) *
                    (1.0 - age) * 3.0);
}

void main() {
  vec4 colour = texture(u_colour_map, v_uv);
  if (is_cut_out && colour.a < 0.5) discard;
  vec4 surface = has_relief ? texture(u_surface_map, v_uv) : vec4(0.5, 0.5, 1.0, 1.0);
  float blotch = blotches(v_uv * 0.9);
  vec3 albedo = to_linear(colour.rgb) * v_colour;
  albedo *= 1.0 + blotch * v.emission.a * vec3(0.15, 0.17, 0.2);
  vec3 flat_normal = normalize(gl_FrontFacing ? v_normal : -v_normal);
  vec2 slope = surface.xy * 2.0 - 1.0;
  float roughness = surface.b * v.finish.x;
  float distance_m = length(v_position);

  float gloss = 0.0;
  if (is_rained_on) {
    float wet = sqrt(v.finish.z) * textureLod(u_shelter, v_shelter, 0.0);
    float pooled = step(0.98, flat_normal.y) * v.emission.a;
    float puddle = pooled * smoothstep(0.0, 0.25, wet - 0.85 - blotch - length(slope));
    gloss = wet * (0.55 + 0.45 * flat_normal.y);
    albedo *= 1.0 - 0.3 * gloss - 0.2 * puddle;
    roughness *= (1.0 - 0.65 * gloss) * (1.0 - 0.6 * puddle);
    slope = mix(slope, ripples(v_uv * 7.0, v.finish.w) / (1.0 + 0.1 * distance_m), puddle);
    gloss *= 0.4 + 0.6 * puddle;
  }
  vec3 normal = has_relief ? bumped(flat_normal, slope) : flat_normal;
  vec3 light = v.emission.rgb;
  if (has_emission_map) light *= to_linear(texture(u_emission_map, v_uv).rgb);
  light += albedo * ambient_on(v.ambient.rgb, normal);
  if (is_rained_on) {
    // What is wet mirrors the sky, the more so at a glancing angle.
    float glancing = 1.0 - abs(dot(normal, v_position)) / distance_m;
    light += v.ambient.rgb * (gloss * (0.03 + 0.7 * glancing * glancing * glancing));
  }

  float clear = clearness(v.fog.a, distance_m);
  o_light = vec4(mix(v.fog.rgb, light, clear) / headroom, 1.0);
  o_albedo = vec4(sqrt(albedo * clear), surface.a * v.finish.y);
  o_normal = vec4(normal * 0.5 + 0.5, roughness);
  o_depth = with_zone(1.0 / gl_FragCoord.w, uint(v.ambient.a));
}

#endif
