// The one light function. The shaders include this file, and so does light.cpp: it is both GLSL
// and C++.

// The share of a light that gets this far. It falls smoothly to nothing at its range.
float light_falloff(float distance_m, float range_m) {
  float reached = min(distance_m / range_m, 1.0F);
  float window = 1.0F - reached * reached;
  return window * window / (1.0F + 0.45F * distance_m * distance_m);
}

// The share that leaves in a direction, given the cosines of its angle from the light's axis and
// of the edge of the cone. A light with no cone has an edge below -1.
float light_cone(float cosine, float edge_cosine) {
  float inner_cosine = min(mix(edge_cosine, 1.0F, 0.6F), edge_cosine + 0.25F);
  return smoothstep(edge_cosine, inner_cosine, cosine);
}
