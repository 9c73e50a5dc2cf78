#pragma once

#include "assets/model.hpp"
#include "space/cells.hpp"

// Everything about a level that stays put, as plain data. What has an owner counts only while
// that thing is present.
namespace creak {

/// A model that stops light, sight and sound.
struct Fixture {
  ThingId owner;
  const Model* model = nullptr;
  mat4 matrix{1};
  std::optional<std::size_t> cell;  ///< If it can be seen from one cell alone.
  bool is_slight = false;  ///< Furniture that could not fill a doorway. Sound just goes round it.
};

/// A patch of floor whose owner decides, at each search, whether a route may cross it.
struct Gate {
  ThingId owner;
  int part = 0;  ///< Tells the owner which of its gates this is.
  Box box;
};

/// A way down that cannot be climbed back.
struct Drop {
  vec3 from{};
  vec3 to{};
};

struct Scenery {
  std::vector<Fixture> fixtures;
  std::vector<Triangle> obstacles;  ///< What stops and bears a body.
  std::vector<Gate> gates;
  std::vector<Drop> drops;
  Cells cells;

  void add_obstacle(const Box& box) {
    for (const Triangle& triangle : box.triangles()) obstacles.push_back(triangle);
  }

  /// A four-sided obstacle, anticlockwise from its front.
  void add_obstacle(const std::array<vec3, 4>& quad) {
    obstacles.push_back({quad[0], quad[1], quad[2]});
    obstacles.push_back({quad[0], quad[2], quad[3]});
  }
};

}  // namespace creak
