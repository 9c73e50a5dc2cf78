#include "render/gpu_assets.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <future>
#include <span>

namespace creak {
namespace {

std::map<const ImageFile*, Image> decode_images(const Library& library) {
  std::map<const ImageFile*, std::future<Image>> jobs;
  for (const Model& model : library.models_in_use()) {
    for (const Mesh& mesh : model.meshes) {
      const Material& material = mesh.material;
      for (const auto& file : {material.colour_map, material.normal_map, material.roughness_map,
                               material.emission_map}) {
        if (file && !jobs.contains(file.get())) {
          jobs[file.get()] = std::async(decode_image, std::cref(*file));
        }
      }
    }
  }
  std::map<const ImageFile*, Image> images;
  for (auto& [file, job] : jobs) images[file] = job.get();
  return images;
}

/// Two maps in one texture, so that a pixel costs two look-ups rather than three.
Image pack_surface(const Image& normal, const Image& roughness, bool has_metal) {
  Image packed = resized(normal, std::max(normal.width, roughness.width),
                         std::max(normal.height, roughness.height));
  const Image finish = resized(roughness, packed.width, packed.height);
  for (std::size_t i = 0; i < packed.pixels.size(); ++i) {
    packed.pixels[i].b = finish.pixels[i].g;
    packed.pixels[i].a = has_metal ? finish.pixels[i].b : 255;
  }
  return packed;
}

vec2 mean_finish_of(const Image& packed) {
  glm::u64vec2 sum{};
  for (const glm::u8vec4 pixel : packed.pixels) sum += glm::u64vec2(pixel.b, pixel.a);
  return vec2(sum) / (255 * static_cast<float>(packed.pixels.size()));
}

std::map<const Mesh*, MeshPieces> cut_meshes(const Library& library) {
  std::map<const Mesh*, MeshPieces> cut;
  for (const Model& model : library.models_in_use()) {
    for (const Mesh& mesh : model.meshes) cut[&mesh] = cut_into_pieces(mesh);
  }
  return cut;
}

const Image white = Image::filled(1, 1, glm::u8vec4(255));
const Image flat = Image::filled(1, 1, {128, 128, 255, 255});

}  // namespace

GpuAssets::GpuAssets(const Library& library, const Quality& quality) : quality_(quality) {
  auto cutting = std::async(std::launch::async, cut_meshes, std::cref(library));
  const Images images = decode_images(library);
  auto cut = cutting.get();
  for (const Model& model : library.models_in_use()) {
    GpuModel& uploaded = models_[&model];
    uploaded.rest_frames = model.node_matrices();
    for (const Mesh& mesh : model.meshes) {
      const std::vector<Tongue> tongues = tongues_of(mesh);
      uploaded.flames.insert(uploaded.flames.end(), tongues.begin(), tongues.end());
      if (tongues.empty()) uploaded.meshes.push_back(upload(mesh, std::move(cut[&mesh]), images));
    }
    // Trim has the most triangles, and lies in front of its walls.
    std::ranges::stable_sort(uploaded.meshes, std::greater(),
                             [](const GpuMesh& mesh) { return mesh.source->indices.size(); });
  }
}

const gl::Texture* GpuAssets::colours_of(const ImageFile* file, const Images& images) {
  if (!colours_.contains(file)) {
    colours_.emplace(file, upload(file != nullptr ? images.at(file) : white));
  }
  return &colours_.at(file);
}

GpuMesh GpuAssets::upload(const Mesh& mesh, MeshPieces cut, const Images& images) {
  const Material& material = mesh.material;
  const std::tuple surface(material.normal_map.get(), material.roughness_map.get(),
                           material.map_has_metal);
  if (!surfaces_.contains(surface)) {
    const auto [normal, roughness, has_metal] = surface;
    const Image packed =
        pack_surface(normal != nullptr ? images.at(normal) : flat,
                     roughness != nullptr ? images.at(roughness) : white, has_metal);
    surfaces_.emplace(surface, SurfaceMap{upload(packed), mean_finish_of(packed)});
  }

  GpuMesh uploaded{.source = &mesh,
                   .pieces = std::move(cut.pieces),
                   .colour = colours_of(material.colour_map.get(), images),
                   .surface = &surfaces_.at(surface),
                   .emission = colours_of(material.emission_map.get(), images)};
  glBindVertexArray(uploaded.layout.name());
  gl::upload(GL_ARRAY_BUFFER, uploaded.vertices, std::span(mesh.vertices), GL_STATIC_DRAW);
  gl::upload<std::uint32_t>(GL_ELEMENT_ARRAY_BUFFER, uploaded.indices, cut.indices, GL_STATIC_DRAW);
  gl::float_attribute(0, 3, sizeof(Vertex), offsetof(Vertex, position));
  gl::float_attribute(1, 3, sizeof(Vertex), offsetof(Vertex, normal));
  gl::float_attribute(2, 2, sizeof(Vertex), offsetof(Vertex, uv));
  gl::float_attribute(3, 3, sizeof(Vertex), offsetof(Vertex, colour));
  return uploaded;
}

gl::Texture GpuAssets::upload(const Image& original) const {
  // Mesa's software rasteriser compiles a shader anew, in mid-play, for a texture of another shape.
  const auto regular = [](int length) {
    return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::max(length, 4))));
  };
  const Image image = resized(original, regular(original.width), regular(original.height));
  constexpr float anisotropy = 8;
  gl::Texture texture = gl::make_texture({image.width, image.height}, {}, image.pixels.data());
  glGenerateMipmap(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                  quality_.fine_filtering ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
  if (quality_.fine_filtering && !is_software_renderer() &&
      epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic")) {
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, anisotropy);
  }
  return texture;
}

}  // namespace creak
