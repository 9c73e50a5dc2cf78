// glTF's metallic-roughness shading. light.glsl comes before this, and so do the constants
// light_rows and soft_shadows, and the macro EACH_LIGHT.

in vec3 v_position;
centroid in vec3 v_normal;
in vec2 v_uv;
centroid in vec3 v_colour;

uniform sampler2D u_colour_map;
uniform sampler2D u_surface_map;  // Normal x and y, roughness, metal.
uniform vec3 u_emission;
uniform vec2 u_finish;  // Roughness, metal.

uniform vec3 u_eye;
uniform vec3 u_ambient;
uniform vec4 u_fog;  // Colour, density.

// For each light:
//   position, range
//   colour, how it bounces here: 1 onto every side, -1 only where it shines, or 0
//   direction, cosine of its cone's edge
//   right, whether its shadows are a cube
//   up, tangent of half a shadow face's angle
//   corner and size of its first shadow face
uniform vec4 u_lights[light_rows];

uniform sampler2DShadow u_shadow_map;
uniform vec2 u_shadow_texel;
uniform float u_shadow_near;

out vec3 o_colour;

// The share of a light that its room throws back, and that so gets into its shadows.
const float bounce = 0.1;

vec3 to_linear(vec3 srgb) { return srgb * (srgb * (srgb * 0.305306 + 0.682171) + 0.012523); }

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

float shadow_tap(vec2 uv, float depth) { return textureLod(u_shadow_map, vec3(uv, depth), 0.0); }

// 1 where a light arrives, and 0 where it is blocked. `ray` runs from the light to the surface.
float unshadowed(int row, vec3 ray, float distance_m, vec3 normal, float range_m) {
  vec4 right = u_lights[row + 3];
  vec4 up = u_lights[row + 4];
  vec4 tile = u_lights[row + 5];

  // Lift the point off its surface by the width of a few texels, so that it does not shade itself.
  float texel_m = 2.0 * up.w * distance_m * u_shadow_texel.x / tile.z;
  ray += normal * (texel_m * (soft_shadows ? 2.0 : 1.3) + 0.004);

  ray = ray * mat3(right.xyz, up.xyz, cross(right.xyz, up.xyz));
  vec3 size = abs(ray);
  bool is_x = size.x >= max(size.y, size.z);
  bool is_y = size.y >= size.z;
  vec3 in_cube = is_x ? ray.zyx : (is_y ? ray.xzy : ray.yxz);
  vec2 face = vec2(is_x ? 0.0 : (is_y ? 1.0 : 2.0), in_cube.z < 0.0 ? 1.0 : 0.0) * right.w;
  in_cube.xz *= sign(in_cube.z);
  vec3 seen = right.w > 0.5 ? in_cube : vec3(ray.xy, -ray.z);

  vec2 place = seen.xy / (max(seen.z, 1e-4) * up.w);
  vec2 uv = tile.xy + (face + place * 0.5 + 0.5) * tile.zw;
  float depth = (1.0 - u_shadow_near / seen.z) * range_m / (range_m - u_shadow_near) - 4e-5;
  float light = shadow_tap(uv, depth);
  if (soft_shadows) {
    vec2 a = vec2(1.1, 0.5) * u_shadow_texel;
    vec2 b = vec2(-0.5, 1.1) * u_shadow_texel;
    light = 0.2 * (light + shadow_tap(uv + a, depth) + shadow_tap(uv - a, depth) +
                   shadow_tap(uv + b, depth) + shadow_tap(uv - b, depth));
  }
  return max(abs(place.x), abs(place.y)) > 0.99 ? 1.0 : light;
}

// GGX with Kelemen's visibility term, scaled by pi as the diffuse term is.
float highlight(vec3 normal, vec3 halfway, float light_to_half, float roughness) {
  float alpha2 = roughness * roughness * roughness * roughness;
  float cosine = max(dot(normal, halfway), 0.0);
  float lobe = cosine * cosine * (alpha2 - 1.0) + 1.0;
  return alpha2 / (4.0 * lobe * lobe * max(light_to_half * light_to_half, 0.1));
}

struct Point {
  vec3 flat_normal;
  vec3 normal;
  vec3 to_eye;
  float roughness;
};

struct Gathered {
  vec3 scattered;
  vec3 direct;
  vec3 glint;
};

void add_light(int row, Point point, inout Gathered sum) {
  vec4 place = u_lights[row];
  vec4 colour = u_lights[row + 1];
  vec4 cone = u_lights[row + 2];
  vec3 ray = v_position - place.xyz;
  float distance_m = length(ray);
  vec3 to_light = -ray / distance_m;
  vec3 arriving = colour.rgb * light_falloff(distance_m, place.w);
  float facing = dot(point.normal, to_light);
  float unblocked = unshadowed(row, ray, distance_m, point.flat_normal, place.w);
  float bounces = colour.a < 0.0 ? unblocked * step(0.0, facing) : colour.a;
  sum.scattered += arriving * (bounces * bounce * min(1.0 - cone.w, 1.0) * (1.0 + 0.4 * facing));

  arriving *= max(facing, 0.0) * light_cone(-dot(to_light, cone.xyz), cone.w) * unblocked;
  vec3 halfway = normalize(to_light + point.to_eye);
  sum.direct += arriving;
  sum.glint += arriving * highlight(point.normal, halfway, dot(to_light, halfway), point.roughness);
}

#define ADD_LIGHT(row) add_light(row, point, sum);

void main() {
  vec3 albedo = to_linear(texture(u_colour_map, v_uv).rgb) * v_colour;
  vec4 surface = texture(u_surface_map, v_uv);
  float metal = surface.a * u_finish.y;
  float eye_m = distance(u_eye, v_position);

  Point point;
  point.flat_normal = normalize(gl_FrontFacing ? v_normal : -v_normal);
  point.normal = bumped(point.flat_normal, surface.xy * 2.0 - 1.0);
  point.to_eye = (u_eye - v_position) / eye_m;
  point.roughness = max(surface.b * u_finish.x, 0.2);

  vec3 ambient = u_ambient * (0.85 + 0.25 * point.normal.y);
  Gathered sum = Gathered(ambient, vec3(0.0), vec3(0.0));
  EACH_LIGHT(ADD_LIGHT)

  vec3 colour = albedo * (sum.scattered + sum.direct * (1.0 - metal)) +
                mix(vec3(0.04), albedo, metal) * sum.glint + u_emission;
  o_colour = min(mix(u_fog.rgb, colour, exp(-u_fog.a * eye_m)), 16.0);
}
