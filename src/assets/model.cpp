#include "assets/model.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"

namespace creak {
namespace {

template <class T>
const T* find_named(const std::vector<T>& list, std::string_view name) {
  const auto found =
      std::ranges::find_if(list, [&](const T& each) { return same_name(each.name, name); });
  return found == list.end() ? nullptr : &*found;
}

quat as_rotation(vec4 value) { return {value.w, value.x, value.y, value.z}; }

struct Placement {
  vec3 translation;
  quat rotation;
  vec3 scale;

  void animate(const Track& track, float time_s) {
    const auto after = static_cast<std::size_t>(std::ranges::upper_bound(track.times_s, time_s) -
                                                track.times_s.begin());
    const std::size_t first = after == 0 ? 0 : after - 1;
    const std::size_t second = std::min(after, track.times_s.size() - 1);
    const float span_s = track.times_s[second] - track.times_s[first];
    const float share = span_s > 0 && !track.stepped ? (time_s - track.times_s[first]) / span_s : 0;
    const vec4 from = track.values[first];
    const vec4 to = track.values[second];
    switch (track.property) {
      case Track::Property::translation: translation = glm::mix(from, to, share); break;
      case Track::Property::scale: scale = glm::mix(from, to, share); break;
      case Track::Property::rotation:
        rotation = glm::slerp(as_rotation(from), as_rotation(to), share);
    }
  }

  void blend(const Placement& other, float share) {
    translation = glm::mix(translation, other.translation, share);
    rotation = glm::slerp(rotation, other.rotation, share);
    scale = glm::mix(scale, other.scale, share);
  }

  mat4 matrix() const {
    return glm::scale(glm::translate(mat4(1), translation) * glm::mat4_cast(rotation), scale);
  }
};

std::vector<Placement> placements_at(const std::vector<ModelNode>& nodes,
                                     const Animation* animation, float time_s) {
  std::vector<Placement> placements;
  placements.reserve(nodes.size());
  for (const ModelNode& node : nodes) {
    placements.push_back({node.translation, node.rotation, node.scale});
  }
  if (animation == nullptr) return placements;
  for (const Track& track : animation->tracks) placements[track.node].animate(track, time_s);
  return placements;
}

std::vector<mat4> joint_matrices(const Skin& skin, const std::vector<mat4>& frames) {
  std::vector<mat4> joints(skin.joints.size());
  for (std::size_t i = 0; i < joints.size(); ++i) {
    joints[i] = frames[skin.joints[i]] * skin.inverse_binds[i];
  }
  return joints;
}

mat4 blend_joints(const Vertex& vertex, const std::vector<mat4>& joints) {
  mat4 sum(0);
  for (int i = 0; i < 4; ++i) {
    sum += joints[vertex.joints[i]] * vertex.weights[i];
  }
  return sum;
}

}  // namespace

Posture Model::posture(std::string_view animation, float fraction) const {
  const Animation* found = find_named(animations, animation);
  return {found, found != nullptr ? found->length_s * fraction : 0};
}

Posture Model::looping(std::string_view animation, float time_s) const {
  const Animation* found = find_named(animations, animation);
  if (found == nullptr || found->length_s == 0) return {found, 0};
  return {found, std::fmod(time_s, found->length_s)};
}

std::optional<vec3> Model::locate(std::string_view node, const Posture& posture) const {
  const ModelNode* found = find_named(nodes, node);
  if (found == nullptr) return std::nullopt;
  return node_matrices(posture)[static_cast<std::size_t>(found - nodes.data())][3];
}

std::vector<mat4> Model::node_matrices(const Posture& posture) const {
  auto placements = placements_at(nodes, posture.animation, posture.time_s);
  if (posture.other_share > 0) {
    const auto others = placements_at(nodes, posture.other, posture.other_time_s);
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      placements[i].blend(others[i], posture.other_share);
    }
  }
  std::vector<mat4> frames(nodes.size());
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const mat4 local = placements[i].matrix();
    frames[i] = nodes[i].parent ? frames[*nodes[i].parent] * local : local;
  }
  return frames;
}

std::vector<Vertex> Model::posed(const Mesh& mesh, const std::vector<mat4>& frames) const {
  const auto joints = mesh.skin ? joint_matrices(skins[*mesh.skin], frames) : std::vector<mat4>();
  std::vector<Vertex> vertices = mesh.vertices;
  for (Vertex& vertex : vertices) {
    const mat4 matrix = mesh.skin ? blend_joints(vertex, joints) : frames[mesh.node];
    vertex.position = transformed(matrix, vertex.position);
    vertex.normal = matrix * vec4(vertex.normal, 0);
  }
  return vertices;
}

std::vector<vec3> Model::positions(const Mesh& mesh, const std::vector<mat4>& frames) const {
  std::vector<vec3> result(mesh.vertices.size());
  std::ranges::transform(posed(mesh, frames), result.begin(), &Vertex::position);
  return result;
}

std::vector<Triangle> Model::triangles() const {
  const auto frames = node_matrices();
  std::vector<Triangle> result;
  for (const Mesh& mesh : meshes) {
    const auto points = positions(mesh, frames);
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
      result.push_back(
          {points[mesh.indices[i]], points[mesh.indices[i + 1]], points[mesh.indices[i + 2]]});
    }
  }
  return result;
}

}  // namespace creak
