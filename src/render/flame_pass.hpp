#pragma once

#include <span>

#include "render/frame.hpp"
#include "render/program.hpp"
#include "render/targets.hpp"

namespace creak {

/// Draws the flames of models that glow. They stretch and lean, and their brightness is the lamp's.
class FlamePass {
 public:
  void draw(const Frame& frame, std::span<const Drawn* const> models, const SceneBuffers& buffers);

 private:
  Program program_{"flame"};
};

}  // namespace creak
