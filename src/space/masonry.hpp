#pragma once

#include "space/blueprint.hpp"

namespace creak {

/// A rectangle where masonry meets air.
struct Face {
  Bounds rectangle;  ///< Flat along the normal.
  vec3 normal{};
  const Material* material = nullptr;
  std::optional<std::size_t> room;  ///< The one that it is seen from, if any.
  bool takes_trim = false;

  /// Anticlockwise from the front.
  std::array<vec3, 4> corners() const;
};

/// The walls, floors and ceilings of a blueprint as one solid, built from boxes that add and cut.
/// Only its surface is kept, so neighbours share walls and no two faces fight for a pixel.
class Masonry {
 public:
  explicit Masonry(const Blueprint& blueprint);

  std::vector<Face> faces() const;
  bool is_solid(vec3 point) const;

 private:
  /// Within a layer the last brush at a point decides. Either layer can make the point solid.
  enum class Layer { walls, slabs };
  enum class Role { solid, room, opening, well };

  struct Brush {
    Bounds box;
    Layer layer = Layer::walls;
    Role role = Role::solid;
    std::optional<std::size_t> room;
  };
  using Brushes = std::vector<const Brush*>;

  struct Content {
    const Brush* solid = nullptr;
    const Brush* room = nullptr;
    bool in_opening = false;
    bool in_well = false;
  };

  void add(const Bounds& box, Layer layer, Role role, std::optional<std::size_t> room = {});
  void add_slabs();
  void add_walls(bool inner);
  void add_junctions();
  void add_well(const Box& well);
  float footing_of(const Bounds& wall) const;
  Bounds ceiling_of(const RoomPlan& room) const;

  Brushes near(const Bounds& box) const;
  static Content content_at(vec3 point, const Brushes& brushes);
  void carve(const Brush& brush, const Bounds& rectangle, int axis, const Brushes& around,
             std::vector<Face>& faces) const;
  std::optional<Face> face_at(const Brush& brush, const Bounds& rectangle, int axis,
                              const Brushes& around) const;
  void dress(Face& face, const Content& air, const Brush& solid) const;

  const Blueprint& blueprint_;
  std::vector<Brush> brushes_;
};

}  // namespace creak
