#pragma once

#include "render/program.hpp"

namespace creak {

/// Runs a program that includes hull.glsl on the pixels that a volume covers, wherever the eye is.
/// With a depth buffer, it skips those whose surface is behind the volume.
class Hull {
 public:
  struct Shape {
    mat4 matrix{1};  ///< From a unit cube, or a unit ball.
    bool is_round = false;
  };

  Hull();

  /// The program must be in use.
  void draw(Program& program, const mat4& to_clip, const Shape& shape) const;

  /// The same, under the stencil test. If `marks`, it first marks there the pixels whose surface is
  /// in front of the volume, and so skips those too.
  void draw_within(Program& program, const mat4& to_clip, const Shape& shape, bool marks);

  /// The stencil has just been cleared.
  void forget_marks() { mark_ = 0; }

 private:
  void draw_side(const Shape& shape, bool is_far) const;

  gl::VertexArray layout_;
  gl::Buffer corners_;
  Program marker_{"caster"};
  int count_ = 0;
  int mark_ = 0;
};

}  // namespace creak
