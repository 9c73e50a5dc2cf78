// Stars, the moon, and clouds that drift across them.

struct Given {
  mat3 rays;  // In the frame of the sky's own stage.
  vec3 zenith;
  vec3 horizon;
  vec3 to_moon;
  vec3 moon;
  float clouds;
  float stars;
  float time_s;
  float zone;
};
#include "given"

#ifdef VERTEX
#include "screen"
#else

#include "buffers"
#include "noise"

uniform sampler2D u_vapour;  // Tiling noise, of another pattern in each channel.

layout(location = 0) out vec4 o_light;
layout(location = 1) out vec4 o_albedo;
layout(location = 2) out vec4 o_normal;
layout(location = 3) out float o_depth;

const float moon_radius = 0.03;

// At most one in each cell of a grid round the eye. None is smaller than a pixel.
vec3 stars_toward(vec3 direction) {
  const float cells = 42.0;
  vec3 star = hashed(floor(direction * cells));
  float gap = length(fract(direction * cells) - 0.3 - 0.4 * star);
  float radius = max(length(v.rays[0]) * cells * 1.2, 0.07);
  float magnitude = fract(star.x * 37.0);
  magnitude *= magnitude * magnitude * (0.8 + 0.2 * waves(star + v.time_s * 0.4).y);
  return mix(vec3(0.7, 0.8, 1.0), vec3(1.0, 0.9, 0.8), star.z) *
         (magnitude * max(1.0 - gap / radius, 0.0) * 0.04 / radius);
}

void main() {
  vec3 direction = normalize(v.rays * vec3(gl_FragCoord.xy, 1.0));
  float height = max(direction.y, 0.0);
  vec3 from_moon = direction - v.to_moon;
  float moon_gap = length(from_moon);
  float disc = smoothstep(moon_radius, moon_radius * 0.92, moon_gap);

  vec2 overhead = direction.xz / (height + 0.22);
  vec4 banks = textureLod(u_vapour, overhead * 0.13 + v.time_s * vec2(0.002, 0.001), 0.0);
  vec2 fine = overhead * 0.5 + banks.ba * 0.12 + v.time_s * vec2(0.009, 0.002);
  vec4 wisps = textureLod(u_vapour, fine, 0.0);
  // There is always a break in them about the moon.
  float parting = 0.3 * smoothstep(0.3, 0.04, moon_gap) * step(1e-4, v.moon.b);
  float thickness = banks.r * 0.72 + wisps.g * 0.28 - parting + 0.6 * v.clouds - 0.72;
  float cloud = smoothstep(-0.04, 0.16, thickness) * smoothstep(0.0, 0.16, height);

  vec3 clear = mix(v.horizon, v.zenith, sqrt(min(height * 1.4, 1.0)));
  vec3 halo = v.moon * (0.1 / (1.0 + 260.0 * moon_gap * moon_gap) + 0.006 / (0.25 + moon_gap));
  clear += halo + stars_toward(direction) * (v.stars * smoothstep(0.03, 0.3, height));
  float seas = blotches((from_moon.xy + from_moon.zz * vec2(0.9, 0.3)) * 34.0);
  clear = mix(clear, v.moon * (0.5 + 0.8 * smoothstep(-0.5, 0.3, seas)), disc);
  // Thin cloud is silvered by the moon behind it, and thick cloud is darker than the sky.
  float thin = smoothstep(0.34, 0.02, thickness);
  vec3 sky = mix(clear, v.horizon * (0.4 + 0.8 * thin) + halo * (0.25 + 2.2 * thin * thin), cloud);

  // Below the horizon is land, too far and too dark to make out.
  float hills = 0.012 * blotches(direction.xz * 2.5) + 0.004 * blotches(direction.xz * 17.0);
  sky = mix(v.horizon * 0.45, sky, smoothstep(0.01, 0.02, direction.y - hills));
  o_light = vec4(sky / headroom, 1.0);
  o_albedo = vec4(0.0);
  o_normal = vec4(0.5, 0.5, 0.5, 1.0);
  o_depth = with_zone(farthest_m, uint(v.zone));
}

#endif
