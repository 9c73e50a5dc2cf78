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

  void smooth_edges(const Canvas& print, const Canvas& smooth);

  /// Over the whole of a framebuffer, which is left bound.
  void stretch(const Canvas& picture, GLuint framebuffer, glm::ivec2 size);

 private:
  Program steady_{"film", constant("distorts", false)};
  Program distorted_{"film", constant("distorts", true)};
  Program edges_{"edges"};
  Program stretch_{"stretch"};
};

}  // namespace creak
