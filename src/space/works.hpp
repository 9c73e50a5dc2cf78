#pragma once

#include "assets/library.hpp"
#include "space/masonry.hpp"
#include "space/model_builder.hpp"
#include "space/scenery.hpp"

namespace creak {

/// What the stages of the room builder share: the bare masonry, and the models that they add to.
class Works {
 public:
  Works(const Blueprint& plans, Scenery& built);

  /// The model of a room, or of the outside.
  ModelBuilder& model_of(std::optional<std::size_t> room) { return models_[room ? *room + 1 : 0]; }

  /// A new model, which may be seen from any room that it touches.
  ModelBuilder& shared_model() { return models_.emplace_back(); }

  /// Adds a piece to a room, less whatever would be buried in its walls or come out beyond them.
  void fit(ModelBuilder piece, std::optional<std::size_t> room);

  /// The faces that take a room's trim.
  std::vector<Face> walls_of(std::size_t room) const;

  /// Makes fixtures of the models, in chunks that can be culled and lit one by one.
  void finish(Library& library) &&;

  const Blueprint& blueprint;
  Scenery& scenery;
  const Masonry masonry;
  const std::vector<Face> faces;

  /// What ornament must keep out of: openings with their surrounds, the gaps between joined rooms,
  /// and the wells of stairs with the air over them.
  std::vector<Bounds> openings;
  std::vector<Bounds> junctions;
  std::vector<Bounds> stairways;

 private:
  std::vector<ModelBuilder> models_;
};

/// The part of two boxes that lies in both.
Bounds common_to(const Bounds& a, const Bounds& b);

bool overlaps_any(const Bounds& box, std::span<const Bounds> others);

}  // namespace creak
