#pragma once

#include "render/frame.hpp"
#include "render/program.hpp"
#include "render/targets.hpp"

namespace creak {

/// Works out what is soft enough to need few pixels: occlusion and bloom. Lights add their haze
/// between its two halves, and the film then has all three from one look-up.
class AirPass {
 public:
  explicit AirPass(const Quality& quality);

  void begin(const Frame& frame, const SceneBuffers& buffers, const AirBuffers& air);
  void finish(const SceneBuffers& buffers, const AirBuffers& air, float bloom);

 private:
  void gather_bloom(const SceneBuffers& buffers, const AirBuffers& air);

  Program occlusion_;
  Program bloom_{"bloom"};
  Program smoothing_{"air"};
};

}  // namespace creak
