#include "render/test_card.hpp"

#include <set>
#include <tuple>

namespace creak {

Scene test_card(const Game& game, const Atmosphere& atmosphere) {
  constexpr vec3 eye(0, 1000, 0);
  constexpr vec3 ahead = eye + vec3(0, 0, -2);
  const InstanceId instance = InstanceId::at(0);
  Stage stage{instance, game.start, &atmosphere};
  std::set<std::tuple<Coverage, bool, bool>> kinds;
  for (const Model& model : game.library.models_in_use()) {
    for (const Mesh& mesh : model.meshes) {
      const Material& made = mesh.material;
      const bool is_new =
          kinds.emplace(made.coverage, made.emission_map != nullptr, made.is_flame).second;
      if (!is_new && !made.is_flame) continue;
      // Each is shrunk to fit the view.
      const float scale = 1 / glm::length(model.bounds.size());
      const mat4 matrix = glm::scale(glm::translate(mat4(1), ahead), vec3(scale));
      stage.actors.push_back({.key = {instance, -1},
                              .model = &model,
                              .matrix = glm::translate(matrix, -model.bounds.centre())});
    }
  }
  for (const float cone_deg : {360.0F, 90.0F}) {
    stage.lights.push_back({{instance, 0, static_cast<int>(cone_deg)},
                            {.position = eye, .direction = direction_of(0), .cone_deg = cone_deg}});
  }
  return {.eye = {eye, rotation_of(0, 0)}, .stages = {stage}};
}

}  // namespace creak
