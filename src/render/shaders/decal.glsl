// Paints an image onto whatever lies within a thin box and faces its way.

struct Given {
  mat3 rays;
  mat4 to_sheet;
  vec3 facing;
  vec3 tint;
  vec3 ambient;
  vec4 fog;  // Colour, density.
};
#include "given"

#ifdef VERTEX
#include "hull"
#else

#include "buffers"

uniform sampler2D u_colour_map;
uniform sampler2D u_normals;
uniform sampler2D u_depths;

layout(location = 0) out vec4 o_light;
layout(location = 1) out vec4 o_albedo;

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec3 point = v.rays * vec3(gl_FragCoord.xy, 1.0) * texelFetch(u_depths, pixel, 0).r;
  vec3 normal = texelFetch(u_normals, pixel, 0).xyz * 2.0 - 1.0;
  vec3 place = (v.to_sheet * vec4(point, 1.0)).xyz;
  vec4 colour = texture(u_colour_map, place.xy * vec2(0.5, -0.5) + 0.5);
  vec3 inside = step(abs(place), vec3(0.99));
  float cover =
      colour.a * inside.x * inside.y * inside.z * smoothstep(0.3, 0.6, dot(normal, v.facing));

  vec3 albedo = to_linear(colour.rgb) * v.tint;
  float clear = clearness(v.fog.a, length(point));
  o_light = vec4(mix(v.fog.rgb, albedo * ambient_on(v.ambient, normal), clear) / headroom, cover);
  o_albedo = vec4(sqrt(albedo * clear), cover);
}

#endif
