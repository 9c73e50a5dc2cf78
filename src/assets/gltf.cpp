#include "assets/gltf.hpp"

#include <fmt/format.h>
#include <tiny_gltf.h>

#include <algorithm>
#include <cstring>
#include <glm/gtc/type_ptr.hpp>
#include <glm/gtx/matrix_decompose.hpp>
#include <numeric>

#include "core/diagnostics.hpp"

namespace creak {
namespace {

namespace gltf = tinygltf;

template <class T>
const T& entry(const std::vector<T>& list, int index) {
  if (index < 0 || index >= std::ssize(list)) throw Fault("it refers to a part that it lacks");
  return list[static_cast<std::size_t>(index)];
}

template <class T>
double load(const unsigned char* bytes, bool normalised) {
  T value{};
  std::memcpy(&value, bytes, sizeof value);
  const auto number = static_cast<double>(value);
  return normalised ? std::max(number / std::numeric_limits<T>::max(), -1.0) : number;
}

double load_component(const unsigned char* bytes, int type, bool normalised) {
  switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE: return load<std::int8_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return load<std::uint8_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_SHORT: return load<std::int16_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return load<std::uint16_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return load<std::uint32_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_FLOAT: return load<float>(bytes, false);
    default: throw Fault("it has numbers of an unknown type");
  }
}

/// The elements of an accessor, whatever their stored type, as rows of numbers.
class Rows {
 public:
  Rows(const gltf::Model& file, int index) : file_(file) {
    const gltf::Accessor& accessor = entry(file.accessors, index);
    width_ = static_cast<std::size_t>(
        gltf::GetNumComponentsInType(static_cast<std::uint32_t>(accessor.type)));
    values_ = read(accessor.bufferView, accessor.byteOffset, accessor.count, width_,
                   accessor.componentType, accessor.normalized);
    if (accessor.sparse.isSparse) patch(accessor);
  }

  std::size_t size() const { return values_.size() / width_; }
  double scalar(std::size_t row) const { return values_.at(row * width_); }

  vec4 vector(std::size_t row, std::size_t first = 0) const {
    if (row >= size()) throw Fault("one of its arrays is too short");
    vec4 result{};
    for (std::size_t i = 0; i < 4 && first + i < width_; ++i) {
      result[static_cast<int>(i)] = static_cast<float>(values_[row * width_ + first + i]);
    }
    return result;
  }

  mat4 matrix(std::size_t row) const {
    return {vector(row, 0), vector(row, 4), vector(row, 8), vector(row, 12)};
  }

 private:
  std::vector<double> read(int view_index, std::size_t offset, std::size_t count, std::size_t width,
                           int type, bool normalised) const {
    constexpr std::size_t most_rows = 20'000'000;
    if (count > most_rows) throw Fault(fmt::format("an array has over {} entries", most_rows));
    std::vector<double> values(count * width);
    if (view_index < 0 || count == 0) return values;

    const gltf::BufferView& view = entry(file_.bufferViews, view_index);
    const auto& bytes = entry(file_.buffers, view.buffer).data;
    const auto size =
        static_cast<std::size_t>(gltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(type)));
    const std::size_t stride = view.byteStride != 0 ? view.byteStride : size * width;
    const std::size_t start = view.byteOffset + offset;
    if (start > bytes.size() || (count - 1) * stride + size * width > bytes.size() - start) {
      throw Fault("its data is cut short");
    }
    for (std::size_t i = 0; i < values.size(); ++i) {
      values[i] =
          load_component(&bytes[start + i / width * stride + i % width * size], type, normalised);
      if (!std::isfinite(values[i])) throw Fault("it holds a number that is not finite");
    }
    return values;
  }

  void patch(const gltf::Accessor& accessor) {
    const auto& [where, what] = std::tie(accessor.sparse.indices, accessor.sparse.values);
    const auto count = static_cast<std::size_t>(accessor.sparse.count);
    const auto rows = read(where.bufferView, static_cast<std::size_t>(where.byteOffset), count, 1,
                           where.componentType, false);
    const auto values = read(what.bufferView, static_cast<std::size_t>(what.byteOffset), count,
                             width_, accessor.componentType, accessor.normalized);
    for (std::size_t i = 0; i < values.size(); ++i) {
      const auto row = static_cast<std::size_t>(rows[i / width_]);
      if (row >= size()) throw Fault("a sparse array reaches past its end");
      values_[row * width_ + i % width_] = values[i];
    }
  }

  const gltf::Model& file_;
  std::size_t width_ = 1;
  std::vector<double> values_;
};

vec3 vector_or(const std::vector<double>& numbers, vec3 otherwise) {
  return numbers.size() >= 3 ? vec3(glm::make_vec3(numbers.data())) : otherwise;
}

/// Gives each triangle its own vertices and its own normal, as glTF asks when there are none.
void shade_flat(Mesh& mesh) {
  std::vector<Vertex> vertices;
  vertices.reserve(mesh.indices.size());
  for (const std::uint32_t index : mesh.indices) vertices.push_back(mesh.vertices[index]);
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    const Vertex* first = &vertices[i - i % 3];
    vertices[i].normal = normal_of({first[0].position, first[1].position, first[2].position});
  }
  mesh.vertices = std::move(vertices);
  std::iota(mesh.indices.begin(), mesh.indices.end(), 0);
}

std::vector<std::uint32_t> triangulate(const std::vector<std::uint32_t>& order, int mode) {
  std::vector<std::uint32_t> indices;
  for (std::size_t i = 0; i + 2 < order.size(); i += mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1) {
    const std::size_t odd = mode == TINYGLTF_MODE_TRIANGLE_STRIP ? i % 2 : 0;
    const std::size_t first = mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : i;
    indices.insert(indices.end(), {order[first], order[i + 1 + odd], order[i + 2 - odd]});
  }
  return indices;
}

class Importer {
 public:
  Importer(const gltf::Model& file, const Path& path, const Named<Material>& shared)
      : file_(file), shared_(shared), placed_(file.nodes.size()) {
    for (const gltf::Image& image : file.images) {
      if (image.image.empty()) throw Fault(fmt::format("its image `{}` is missing", image.uri));
      images_.push_back(std::make_shared<ImageFile>(
          ImageFile{path, std::string(image.image.begin(), image.image.end())}));
    }
  }

  Model import() && {
    if (!file_.extensionsRequired.empty()) {
      throw Fault("it needs the unsupported extension " + file_.extensionsRequired.front());
    }
    for (const int root : entry(file_.scenes, std::max(file_.defaultScene, 0)).nodes) {
      add_node(root, 0, 0);
    }
    for (const gltf::Skin& skin : file_.skins) add_skin(skin);
    for (const gltf::Animation& animation : file_.animations) add_animation(animation);
    const auto frames = model_.node_matrices();
    for (const Mesh& mesh : model_.meshes) {
      check_joints(mesh);
      for (const vec3 point : model_.positions(mesh, frames)) {
        model_.bounds = model_.bounds.merged(point);
      }
    }
    if (model_.bounds.empty()) throw Fault("it has no triangles");
    return std::move(model_);
  }

 private:
  void add_node(int index, std::size_t parent, int depth) {
    constexpr int deepest = 256;
    const gltf::Node& source = entry(file_.nodes, index);
    if (entry(placed_, index) || depth > deepest) throw Fault("its nodes do not form a tree");
    const std::size_t own = model_.nodes.size();
    placed_[static_cast<std::size_t>(index)] = own;
    model_.nodes.push_back(convert(source, parent));
    if (source.mesh >= 0) {
      for (const gltf::Primitive& part : entry(file_.meshes, source.mesh).primitives) {
        add_mesh(part, own, source.skin);
      }
    }
    for (const int child : source.children) add_node(child, own, depth + 1);
  }

  static ModelNode convert(const gltf::Node& source, std::size_t parent) {
    ModelNode node{.name = source.name, .parent = parent};
    node.translation = vector_or(source.translation, vec3(0));
    node.scale = vector_or(source.scale, vec3(1));
    if (const auto& turn = source.rotation; turn.size() == 4) {
      node.rotation = glm::dquat(turn[3], turn[0], turn[1], turn[2]);
    }
    if (source.matrix.size() == 16) {
      vec3 skew;
      vec4 perspective;
      glm::decompose(mat4(glm::make_mat4(source.matrix.data())), node.scale, node.rotation,
                     node.translation, skew, perspective);
    }
    return node;
  }

  void add_mesh(const gltf::Primitive& part, std::size_t node, int skin) {
    if (part.mode < TINYGLTF_MODE_TRIANGLES || !part.attributes.contains("POSITION")) return;
    Mesh mesh{.vertices = vertices_of(part), .node = node};
    if (skin >= 0) mesh.skin = static_cast<std::size_t>(skin);
    if (part.material >= 0) mesh.material = convert(entry(file_.materials, part.material));
    mesh.indices = triangulate(order_of(part, mesh.vertices.size()), part.mode);
    if (!part.attributes.contains("NORMAL")) shade_flat(mesh);
    if (!mesh.indices.empty()) model_.meshes.push_back(std::move(mesh));
  }

  std::vector<Vertex> vertices_of(const gltf::Primitive& part) const {
    std::vector<Vertex> vertices(Rows(file_, part.attributes.at("POSITION")).size());
    const auto fill = [&]<class T>(const char* name, T Vertex::* member) {
      if (!part.attributes.contains(name)) return;
      const Rows rows(file_, part.attributes.at(name));
      for (std::size_t i = 0; i < vertices.size(); ++i) vertices[i].*member = T(rows.vector(i));
    };
    fill("POSITION", &Vertex::position);
    fill("NORMAL", &Vertex::normal);
    fill("TEXCOORD_0", &Vertex::uv);
    fill("COLOR_0", &Vertex::colour);
    fill("JOINTS_0", &Vertex::joints);
    fill("WEIGHTS_0", &Vertex::weights);
    return vertices;
  }

  std::vector<std::uint32_t> order_of(const gltf::Primitive& part, std::size_t vertices) const {
    std::vector<std::uint32_t> order;
    if (part.indices < 0) {
      order.resize(vertices);
      std::iota(order.begin(), order.end(), 0);
      return order;
    }
    const Rows rows(file_, part.indices);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      order.push_back(static_cast<std::uint32_t>(rows.scalar(i)));
      if (order.back() >= vertices) throw Fault("a triangle uses a vertex that it lacks");
    }
    return order;
  }

  std::shared_ptr<const ImageFile> image_of(int texture) const {
    return texture < 0 ? nullptr : entry(images_, entry(file_.textures, texture).source);
  }

  Material convert(const gltf::Material& source) const {
    const gltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
    Material material{.roughness = static_cast<float>(pbr.roughnessFactor),
                      .colour_map = image_of(pbr.baseColorTexture.index),
                      .normal_map = image_of(source.normalTexture.index),
                      .roughness_map = image_of(pbr.metallicRoughnessTexture.index),
                      .map_has_metal = pbr.metallicRoughnessTexture.index >= 0};
    if (source.extras.Has("material")) {
      const auto& name = source.extras.Get("material").Get<std::string>();
      if (shared_.find(name) == nullptr) {
        throw Fault(fmt::format("it names the unknown material `{}`", name));
      }
      material = *shared_.find(name);
    }
    material.colour *= vector_or(pbr.baseColorFactor, vec3(1));
    material.metallic = static_cast<float>(pbr.metallicFactor);
    material.double_sided = source.doubleSided;
    material.is_flame = source.name == "flame";
    if (source.alphaMode == "MASK") material.coverage = Coverage::cut_out;
    if (const vec3 emission = emission_of(source); emission != vec3(0)) {
      material.emission = emission;
      material.emission_map = image_of(source.emissiveTexture.index);
    }
    return material;
  }

  static vec3 emission_of(const gltf::Material& source) {
    const auto boost = source.extensions.find("KHR_materials_emissive_strength");
    const bool boosted = boost != source.extensions.end() && boost->second.Has("emissiveStrength");
    const double strength = boosted ? boost->second.Get("emissiveStrength").GetNumberAsDouble() : 1;
    return vector_or(source.emissiveFactor, vec3(0)) * static_cast<float>(strength);
  }

  void add_skin(const gltf::Skin& source) {
    if (source.joints.size() > Model::most_joints) {
      throw Fault(fmt::format("a skin has over {} joints", Model::most_joints));
    }
    Skin& skin = model_.skins.emplace_back();
    for (const int joint : source.joints) skin.joints.push_back(entry(placed_, joint).value_or(0));
    skin.inverse_binds.assign(skin.joints.size(), mat4(1));
    if (source.inverseBindMatrices < 0) return;
    const Rows rows(file_, source.inverseBindMatrices);
    for (std::size_t i = 0; i < skin.joints.size(); ++i) skin.inverse_binds[i] = rows.matrix(i);
  }

  void check_joints(const Mesh& mesh) const {
    if (!mesh.skin) return;
    const std::size_t count = entry(model_.skins, static_cast<int>(*mesh.skin)).joints.size();
    for (const Vertex& vertex : mesh.vertices) {
      const glm::u8vec4 joints = vertex.joints;
      if (std::max({joints.x, joints.y, joints.z, joints.w}) >= count) {
        throw Fault("a vertex uses a joint that its skin lacks");
      }
    }
  }

  void add_animation(const gltf::Animation& source) {
    Animation& animation = model_.animations.emplace_back(Animation{.name = source.name});
    for (const gltf::AnimationChannel& channel : source.channels) {
      const auto node = entry(placed_, channel.target_node);
      if (!node || channel.target_path == "weights") continue;
      Track track = track_of(entry(source.samplers, channel.sampler));
      track.node = *node;
      if (channel.target_path == "rotation") track.property = Track::Property::rotation;
      if (channel.target_path == "scale") track.property = Track::Property::scale;
      animation.length_s = std::max(animation.length_s, track.times_s.back());
      animation.tracks.push_back(std::move(track));
    }
  }

  Track track_of(const gltf::AnimationSampler& sampler) const {
    const Rows times(file_, sampler.input);
    const Rows values(file_, sampler.output);
    if (times.size() == 0) throw Fault("an animation has no key frames");
    const bool has_tangents = sampler.interpolation == "CUBICSPLINE";
    Track track{.stepped = sampler.interpolation == "STEP"};
    for (std::size_t i = 0; i < times.size(); ++i) {
      track.times_s.push_back(times.vector(i).x);
      track.values.push_back(values.vector(has_tangents ? 3 * i + 1 : i));
    }
    return track;
  }

  const gltf::Model& file_;
  const Named<Material>& shared_;
  std::vector<std::shared_ptr<const ImageFile>> images_;
  std::vector<std::optional<std::size_t>> placed_;  ///< Our node for each of the file's.
  Model model_;
};

bool keep_encoded(gltf::Image* image, int /*index*/, std::string* /*error*/,
                  std::string* /*warning*/, int /*width*/, int /*height*/,
                  const unsigned char* bytes, int size, void* /*user*/) {
  image->image.assign(bytes, bytes + size);
  return true;
}

}  // namespace

Model read_gltf(const Path& path, const Named<Material>& shared) {
  gltf::TinyGLTF loader;
  loader.SetImageLoader(keep_encoded, nullptr);
  gltf::Model file;
  std::string error;
  std::string warning;
  const bool loaded = same_name(path.extension().string(), ".glb")
                          ? loader.LoadBinaryFromFile(&file, &error, &warning, path.string())
                          : loader.LoadASCIIFromFile(&file, &error, &warning, path.string());
  try {
    if (!loaded) throw Fault(error.substr(0, error.find_first_of(".\n")));
    return Importer(file, path, shared).import();
  } catch (const Fault& fault) {
    throw Fault(fmt::format("Cannot use {}: {}.", path.string(), fault.what()));
  }
}

}  // namespace creak
