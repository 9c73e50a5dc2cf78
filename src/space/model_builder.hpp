#pragma once

#include <span>
#include <vector>

#include "assets/model.hpp"

namespace creak {

/// Builds a model from convex faces. Textures are laid on in metres.
class ModelBuilder {
 public:
  using Row = std::vector<vec3>;

  /// Faces that meet at less than a crease's angle are shaded as one curve.
  static constexpr float crisp_deg = 33;
  static constexpr float rounded_deg = 75;

  /// A convex polygon, anticlockwise from its front. Its texture is projected along an axis, and
  /// counts height from `datum_y`.
  void polygon(std::span<const vec3> points, const Material& material, float datum_y = 0);

  /// A convex polygon whose corners say how it is shaded, wound to face as their normals do.
  void facet(std::vector<Vertex> corners, const Material& material);

  /// A convex polygon, wound to face the side that `front` points to.
  void sheet(Row points, vec3 front, const Material& material);

  void box(const Box& box, const Material& material);

  /// Draws a cross-section along a line. Its points are (out, up), clockwise, and `out` is level
  /// and square to the line. The section must be wholly visible from its first point.
  void extrude(std::span<const vec2> section, vec3 from, vec3 to, vec3 out,
               const Material& material);

  /// A skin over rows of equal length. From its front, rows run to the right and follow one another
  /// upward. The texture follows the surface, and `shades` may darken each row.
  void loft(std::span<const Row> rows, const Material& material, float crease_deg = crisp_deg,
            std::span<const float> shades = {});

  /// Turns a profile of (radius, height), from the bottom up, about the vertical. The radius is
  /// that of the flats, one of which faces backward.
  void lathe(std::span<const vec2> profile, const Pose& foot, int sides, const Material& material,
             float crease_deg = crisp_deg);

  /// Scales the colour of all that it has so far.
  void darken(float shade);

  /// Takes as much of another model as lies within some bounds.
  void take(ModelBuilder other, const Bounds& within = {vec3(-infinity), vec3(infinity)});

  bool empty() const { return facets_.empty(); }
  Model finish() &&;

  /// Shares the faces out among the squares of a grid over them, and cuts the long ones.
  std::vector<ModelBuilder> split(float chunk_m) &&;

 private:
  struct Facet {
    std::vector<Vertex> corners;
    const Material* material = nullptr;
  };

  std::vector<ModelBuilder> slice(int axis, float chunk_m) &&;

  std::vector<Facet> facets_;
};

}  // namespace creak
