#pragma once

#include "render/program.hpp"

namespace creak {

/// Runs a program that includes hull.glsl on the pixels that a volume covers, wherever the eye is.
/// With a depth buffer, it skips those whose surface is behind the volume.
class Hull {
 public:
  Hull();

  /// `shape` takes a unit cube, or a unit ball, to the space that `to_clip` starts from.
  void draw(Program& program, const mat4& to_clip, const mat4& shape, bool is_round) const;

 private:
  gl::VertexArray layout_;
  gl::Buffer corners_;
  int count_ = 0;
};

}  // namespace creak
