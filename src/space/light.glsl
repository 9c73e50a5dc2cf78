// The one light function. The shaders include this file, and so does light.cpp: it is both GLSL
// and C++.

// 1 at a light, falling smoothly to nothing at its range.
float light_window(float distance_m, float range_m) {
  float reached = min(distance_m / range_m, 1.0F);
  float window = 1.0F - reached * reached;
  return window * window;
}

// The share of a light that gets this far.
float light_falloff(float distance_m, float range_m) {
  return light_window(distance_m, range_m) / (1.0F + 0.45F * distance_m * distance_m);
}

// The share that leaves in a direction, given the cosines of its angle from the light's axis and
// of the edge of the cone. A light with no cone has an edge below -1.
float light_cone(float cosine, float edge_cosine) {
  float inner_cosine = min(mix(edge_cosine, 1.0F, 0.6F), edge_cosine + 0.25F);
  return smoothstep(edge_cosine, inner_cosine, cosine);
}

// A cone lights little of its room, so its bounce is felt only round about it.
float light_bounce_range(float range_m, float edge_cosine) {
  return edge_cosine < -1.0F ? range_m : 0.45F * range_m;
}

// The share that its room throws back, into its shadows too. It spreads wider than the light does.
float light_bounce(float distance_m, float range_m, float edge_cosine) {
  return 0.11F * min(1.15F - edge_cosine, 1.0F) *
         light_window(distance_m, light_bounce_range(range_m, edge_cosine)) /
         (1.0F + 0.2F * distance_m * distance_m);
}
