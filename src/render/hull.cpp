#include "render/hull.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace creak {
namespace {

/// The ball is a cube blown up, with this many squares across each face. Its facets cut off only
/// the last tenth of its radius, where a light has all but faded.
constexpr int hull_divisions = 3;

/// The cube itself comes first.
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
  for (vec3& vertex : std::span(vertices).subspan(cube_vertices)) vertex = glm::normalize(vertex);
  count_ = static_cast<int>(vertices.size());
  glBindVertexArray(layout_.name());
  gl::upload<vec3>(GL_ARRAY_BUFFER, corners_, vertices, GL_STATIC_DRAW);
  gl::float_attribute(0, 3, sizeof(vec3), 0);
}

/// Only its far side is drawn, which is in view even from within.
void Hull::draw(Program& program, const mat4& to_clip, const Shape& shape) const {
  program.set("u_hull_to_clip", to_clip * shape.matrix);
  glDepthFunc(GL_GEQUAL);
  draw_side(shape, true);
  glDepthFunc(GL_LEQUAL);
}

void Hull::draw_within(Program& program, const mat4& to_clip, const Shape& shape, bool marks) {
  constexpr int all_bits = 255;
  const gl::Enabled<GL_STENCIL_TEST> state;
  mark_ = std::min(mark_ + 1, all_bits);
  if (marks && mark_ < all_bits) {
    marker_.use();
    marker_.set("u_to_clip", to_clip * shape.matrix);
    glStencilFunc(GL_ALWAYS, mark_, all_bits);
    glStencilOp(GL_KEEP, GL_REPLACE, GL_KEEP);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw_side(shape, false);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    program.use();
  }
  glStencilFunc(GL_NOTEQUAL, mark_, all_bits);
  glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
  draw(program, to_clip, shape);
}

void Hull::draw_side(const Shape& shape, bool is_far) const {
  const gl::Enabled<GL_CULL_FACE, GL_DEPTH_TEST, GL_DEPTH_CLAMP> state;
  glFrontFace((glm::determinant(shape.matrix) < 0) == is_far ? GL_CCW : GL_CW);
  glBindVertexArray(layout_.name());
  glDrawArrays(GL_TRIANGLES, shape.is_round ? cube_vertices : 0,
               shape.is_round ? count_ - cube_vertices : cube_vertices);
}

}  // namespace creak
