// Three numbers from 0 to 1, which look random.
vec3 hashed(vec3 seed) {
  vec3 mixed = fract(seed * vec3(0.1031, 0.1030, 0.0973));
  mixed += dot(mixed, mixed.yxz + 33.33);
  return fract((mixed.xxy + mixed.yxx) * mixed.zyx);
}

// Like a sine with a period of 1, and far cheaper without a GPU.
vec3 waves(vec3 phase) {
  vec3 ramp = fract(phase) * 2.0 - 1.0;
  return 4.0 * ramp * (1.0 - abs(ramp));
}

// Soft blotches about half a unit wide, from -1 to 1, which do not visibly repeat.
float blotches(vec2 place) {
  vec3 phase = place * mat3x2(0.83, 0.31, -0.43, 0.71, 0.19, -0.57);
  return dot(waves(phase + 0.23 * waves(phase.yzx * 1.37)), vec3(0.37));
}

// From 0 to 1, evenly within every square of three pixels by three, so a blur of that size evens
// it out.
float dither(vec2 pixel) {
  vec2 within = mod(floor(pixel), 3.0);
  return fract((within.x * 6.0 + within.y * 4.0 + 0.5) / 9.0);
}

// Turning by this again and again spreads points evenly over a disc.
const mat2 golden_turn = mat2(-0.737369, 0.675490, -0.675490, -0.737369);

vec2 direction_at(float turns) { return normalize(waves(vec3(turns, turns + 0.25, 0.0)).xy); }
