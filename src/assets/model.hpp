#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "assets/material.hpp"

namespace creak {

struct Vertex {
  vec3 position{};
  vec3 normal{};
  vec2 uv{};
  vec3 colour{1};
  glm::u8vec4 joints{};
  vec4 weights{};
};

/// Triangles of one material, carried by one node or bent by one skin.
struct Mesh {
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> indices;
  Material material;
  std::size_t node = 0;
  std::optional<std::size_t> skin;
};

struct ModelNode {
  std::string name;
  std::optional<std::size_t> parent;  ///< Always earlier in the list.
  vec3 translation{};
  quat rotation{1, 0, 0, 0};
  vec3 scale{1};
};

struct Skin {
  std::vector<std::size_t> joints;
  std::vector<mat4> inverse_binds;
};

/// Key frames for one property of one node.
struct Track {
  enum class Property { translation, rotation, scale };

  std::size_t node = 0;
  Property property = Property::translation;
  bool stepped = false;
  std::vector<float> times_s;
  std::vector<vec4> values;
};

struct Animation {
  std::string name;
  float length_s = 0;
  std::vector<Track> tracks;
};

/// A moment of an animation, perhaps blended with another. With neither, the model is at rest.
struct Posture {
  const Animation* animation = nullptr;
  float time_s = 0;
  const Animation* other = nullptr;
  float other_time_s = 0;
  float other_share = 0;

  bool operator==(const Posture&) const = default;
};

/// As in glTF, a model's front faces +Z.
struct Model {
  static constexpr std::size_t most_joints = 256;

  std::vector<ModelNode> nodes{1};
  std::vector<Mesh> meshes;
  std::vector<Skin> skins;
  std::vector<Animation> animations;
  Bounds bounds;  ///< At rest.

  /// `fraction` of the way through the animation of this name, or at rest if there is none.
  Posture posture(std::string_view animation, float fraction) const;

  /// `time_s` into the animation of this name, which repeats.
  Posture looping(std::string_view animation, float time_s) const;

  /// Where the node of this name is.
  std::optional<vec3> locate(std::string_view node, const Posture& posture = {}) const;

  /// Each node's frame within the model.
  std::vector<mat4> node_matrices(const Posture& posture = {}) const;

  /// A mesh's vertices within the model, given `node_matrices`.
  std::vector<Vertex> posed(const Mesh& mesh, const std::vector<mat4>& frames) const;
  std::vector<vec3> positions(const Mesh& mesh, const std::vector<mat4>& frames) const;

  /// All its triangles, at rest.
  std::vector<Triangle> triangles() const;
};

}  // namespace creak
