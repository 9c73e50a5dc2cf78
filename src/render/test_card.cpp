#include "render/test_card.hpp"

#include <set>
#include <tuple>

namespace creak {
namespace {

constexpr vec3 card_eye(0, 1000, 0);

/// Between them they have every kind of material that the game does.
std::set<const Model*> specimens_of(const Library& library) {
  std::set<const Model*> models;
  std::set<std::tuple<Coverage, bool, bool>> kinds;
  for (const Model& model : library.models_in_use()) {
    for (const Mesh& mesh : model.meshes) {
      const Material& made = mesh.material;
      const bool has_relief = made.normal_map || made.roughness_map;
      if (made.is_flame ||
          kinds.emplace(made.coverage, made.emission_map != nullptr, has_relief).second) {
        models.insert(&model);
      }
    }
  }
  return models;
}

/// Ahead of the eye, at a size that fits the view.
mat4 shown_at(float distance_m, const Model& model) {
  const mat4 ahead = glm::translate(mat4(1), card_eye + direction_of(0) * distance_m);
  const float scale = distance_m / 2 / glm::length(model.bounds.size());
  return glm::translate(glm::scale(ahead, vec3(scale)), -model.bounds.centre());
}

}  // namespace

Scene test_card(const Game& game, const Atmosphere& atmosphere) {
  const InstanceId instance = InstanceId::at(0);
  Stage stage{instance, game.start, &atmosphere};
  for (const Model* model : specimens_of(game.library)) {
    for (const float distance_m : {2.0F, 100.0F}) {
      stage.actors.push_back({{instance, -1}, model, shown_at(distance_m, *model)});
    }
  }
  for (const float cone_deg : {360.0F, 90.0F}) {
    stage.lights.push_back(
        {{instance, 0, static_cast<int>(cone_deg)},
         {.position = card_eye, .direction = direction_of(0), .cone_deg = cone_deg}});
  }
  return {.eye = {card_eye, rotation_of(0, 0)}, .stages = {stage}};
}

}  // namespace creak
