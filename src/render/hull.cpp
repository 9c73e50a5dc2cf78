#include "render/hull.hpp"

#include <vector>

namespace creak {
namespace {

/// Each face of the cube is this many squares across, so that it can be blown up into a ball.
constexpr int hull_divisions = 3;

/// The faces themselves come first, undivided.
constexpr int cube_vertices = 36;

void add_cube_faces(int divisions, std::vector<vec3>& vertices) {
  constexpr std::array<vec2, 6> square{{{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}};
  const auto corners = Bounds{vec3(-1), vec3(1)}.corners();
  for (const auto& [a, b, c, d] : box_faces) {
    for (int i = 0; i < divisions * divisions; ++i) {
      for (const vec2 step : square) {
        const vec2 share =
            (vec2(glm::ivec2(i % divisions, i / divisions)) + step) / static_cast<float>(divisions);
        vertices.push_back(corners[a] + (corners[b] - corners[a]) * share.x +
                           (corners[d] - corners[a]) * share.y);
      }
    }
  }
}

}  // namespace

Hull::Hull() {
  std::vector<vec3> vertices;
  add_cube_faces(1, vertices);
  add_cube_faces(hull_divisions, vertices);
  count_ = static_cast<int>(vertices.size());
  glBindVertexArray(layout_.name());
  gl::upload<vec3>(GL_ARRAY_BUFFER, corners_, vertices, GL_STATIC_DRAW);
  gl::float_attribute(0, 3, sizeof(vec3), 0);
}

/// Only its far side is drawn, which is in view even from within.
void Hull::draw(Program& program, const mat4& to_clip, const mat4& shape, bool is_round) const {
  const gl::Enabled<GL_CULL_FACE, GL_DEPTH_TEST, GL_DEPTH_CLAMP> state;
  program.set("u_hull_to_clip", to_clip * shape);
  program.set("u_roundness", is_round ? 1.0F : 0.0F);
  glFrontFace(glm::determinant(shape) < 0 ? GL_CCW : GL_CW);
  glDepthFunc(GL_GEQUAL);
  glBindVertexArray(layout_.name());
  glDrawArrays(GL_TRIANGLES, is_round ? cube_vertices : 0,
               is_round ? count_ - cube_vertices : cube_vertices);
  glDepthFunc(GL_LEQUAL);
}

}  // namespace creak
