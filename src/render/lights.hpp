#pragma once

#include <span>

#include "render/draw_list.hpp"

namespace creak {

struct ShadowMap;

/// A light that bears on the picture, in the frame of the player's instance.
struct ActiveLight {
  static constexpr float near_m = 0.04F;

  /// The tangent of half the angle of a cube's face. They overlap, so filtering has texels to read.
  static constexpr float cube_spread = 1.04F;

  enum class Kind {
    bare,       ///< Its shadows are a cube.
    cone,       ///< They have one face, as with all that follow.
    held,       ///< A bare one in the player's hand, whose one face covers what the eye sees.
    moonbeam,   ///< Through one window.
    moonlight,  ///< On all that is outdoors.
    rainfall,   ///< Not light, but it has a shadow.
  };

  SceneKey key;
  Kind kind = Kind::bare;
  std::size_t stage = 0;
  Light light;
  Light local;        ///< In its own stage's frame, which a change of segment leaves as it was.
  glm::mat3 axes{1};  ///< Of its cube.
  std::vector<Vantage> faces;
  std::size_t home = 0;  ///< The cell that its bounce fills.
  mat4 hull{1};          ///< Takes a unit cube, or a unit ball, round all that it can reach.
  float begins = -1;     ///< Where its shaft does, as a depth in its face.
  std::vector<Window> footprints;  ///< By stage, the part of the view in which it may show.
  const ShadowMap* shadows = nullptr;

  bool is_parallel() const { return kind >= Kind::moonbeam; }
  bool has_round_hull() const { return kind != Kind::cone && kind != Kind::moonbeam; }
  bool shines_into(std::size_t cell) const;
  bool reaches(const Drawn& drawn) const;
};

struct Lights {
  std::vector<ActiveLight> shining;   ///< On something in view.
  std::vector<ActiveLight> waiting;   ///< Near, but behind a door or a corner.
  std::vector<ActiveLight> rainfall;  ///< One for each stage in view on which it rains.
};

/// From the unit ball to one round a point.
mat4 ball_round(vec3 centre, float radius_m);

/// `texels` is the width of a face of a cube.
Lights find_lights(const DrawList& list, const Vantage& view, std::span<const Drawn* const> visible,
                   int texels);

}  // namespace creak
