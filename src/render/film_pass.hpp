#pragma once

#include "render/program.hpp"
#include "render/targets.hpp"
#include "rules/scene.hpp"

namespace creak {

/// Develops the scene's light into a picture, and smooths its edges.
class FilmPass {
 public:
  void develop(const Scene& scene, const Grade& grade, const SceneBuffers& buffers,
               const AirBuffers& air, const Canvas& print);

  /// Into the bound framebuffer.
  void smooth_edges(const Canvas& print);

 private:
  Program steady_{"film", constant("distorts", false)};
  Program distorted_{"film", constant("distorts", true)};
  Program edges_{"edges"};
};

}  // namespace creak
