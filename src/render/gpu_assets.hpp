#pragma once

#include <map>
#include <unordered_map>

#include "assets/library.hpp"
#include "render/gl.hpp"
#include "render/mesh_pieces.hpp"
#include "render/quality.hpp"
#include "render/tongues.hpp"

namespace creak {

/// Normal x and y, roughness and metal.
struct SurfaceMap {
  gl::Texture texture;
  vec2 mean_finish{1};  ///< Of the last two.
};

struct GpuMesh {
  const Mesh* source = nullptr;
  gl::VertexArray layout;
  gl::Buffer vertices;
  gl::Buffer indices;
  std::vector<MeshPiece> pieces;
  const gl::Texture* colour = nullptr;
  const SurfaceMap* surface = nullptr;
  const gl::Texture* emission = nullptr;
};

struct GpuModel {
  std::vector<GpuMesh> meshes;
  std::vector<Tongue> flames;  ///< In place of the meshes that they were.
  std::vector<mat4> rest_frames;

  bool is_decal() const {
    return !meshes.empty() && meshes.front().source->material.coverage == Coverage::decal;
  }
};

/// Every model and texture that a game uses, uploaded before play so that nothing is in it.
class GpuAssets {
 public:
  GpuAssets(const Library& library, const Quality& quality);

  const GpuModel& operator[](const Model* model) const { return models_.at(model); }

 private:
  using Images = std::map<const ImageFile*, Image>;

  GpuMesh upload(const Mesh& mesh, MeshPieces cut, const Images& images);
  const gl::Texture* colours_of(const ImageFile* file, const Images& images);
  gl::Texture upload(const Image& original) const;

  Quality quality_;
  std::map<const ImageFile*, gl::Texture> colours_;
  std::map<std::tuple<const ImageFile*, const ImageFile*, bool>, SurfaceMap> surfaces_;
  std::unordered_map<const Model*, GpuModel> models_;
};

}  // namespace creak
