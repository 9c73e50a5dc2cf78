#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

#include "rules/load/site.hpp"
#include "rules/scene.hpp"
#include "rules/things/room.hpp"

namespace creak {
namespace {

/// A unit square that faces +Z.
Model sheet_of(const Material& material) {
  constexpr Bounds square{{-0.5F, -0.5F, 0}, {0.5F, 0.5F, 0}};
  Mesh mesh{.indices = {0, 1, 2, 2, 1, 3}, .material = material};
  for (const vec3 corner : square.corners()) {
    mesh.vertices.push_back({corner, {0, 0, 1}, {0.5F + corner.x, 0.5F - corner.y}});
  }
  mesh.vertices.resize(4);
  return {.meshes = {mesh}, .bounds = square};
}

/// The frame on whichever face of a room is nearest to a point, with +Z into the room.
mat4 on_nearest_face(const Bounds& inside, vec3 point) {
  const vec3 to_min = glm::abs(point - inside.min);
  const vec3 to_max = glm::abs(point - inside.max);
  const vec3 gap = glm::min(to_min, to_max);
  const int axis = gap.y <= std::min(gap.x, gap.z) ? 1 : (gap.x < gap.z ? 0 : 2);
  vec3 normal{};
  normal[axis] = to_min[axis] < to_max[axis] ? 1 : -1;
  point[axis] = (normal[axis] > 0 ? inside.min : inside.max)[axis];
  return glm::inverse(glm::lookAt(point, point - normal, axis == 1 ? direction_of(0) : up));
}

class Decal : public Thing {
 public:
  void declare(Fields& fields) override {
    fields.add("image", image_, "materials/decal_NAME.png, which is clear round its edges.")
        .required();
    fields.add("at", at_, "[x, z] on the floor, or [x, y, z] by the nearest wall or ceiling.")
        .required();
    fields.add("in", in_, "The room, where there are floors above one another.");
    fields.add("facing", facing_, "Stands it upright exactly at `at`, as on a block or a prop.");
    fields.add("size", width_m_, "Its width. Its image decides its height.").metres(0.05, 20);
    fields.add("turn", turn_deg_, "Turns it clockwise where it lies.").unit("°").range(-360, 360);
    fields.add("tint", tint_, "Multiplies its colour.");
    Thing::declare(fields);
  }

  void link(GameReader& reader) override {
    constexpr std::string_view prefix = "decal_";
    if (!image_.node.is_text()) return;
    const std::string& given = image_.node.text;
    const std::string file = given.starts_with(prefix) ? given : std::string(prefix) + given;
    Library& library = reader.loading().library;
    const auto image = library.image(file);
    if (!image) {
      return reader.report_unknown(Node::of_text(file, image_.node.at), "image in materials/",
                                   library.image_names());
    }
    try {
      const vec2 size = size_of(*image);
      height_m_ = width_m_ * size.y / size.x;
      model_ = library.adopt(sheet_of({.coverage = Coverage::decal, .colour_map = image}));
    } catch (const Fault& fault) {
      reader.report(image_.node.at, fault.what());
    }
  }

  void place(Site& site) override {
    const auto frame = find_frame(site);
    if (!frame || model_ == nullptr) return;
    matrix_ = glm::scale(glm::rotate(*frame, glm::radians(-turn_deg_), {0, 0, 1}),
                         {width_m_, height_m_, 1});
    box_.local = model_->bounds.transformed(matrix_);
  }

  void show(const View& /*view*/, Stage& stage) const override {
    stage.actors.push_back(
        {.key = stage.key(id), .model = model_, .matrix = matrix_, .tint = tint_.linear});
  }

 private:
  std::optional<mat4> find_frame(Site& site) const {
    const auto point = site.locate(at_, in_, "at");
    if (!point) return std::nullopt;
    if (facing_) return Pose{*point, facing_->degrees}.about_face().matrix();
    const Room* room = site.room_under(at_, in_, "at");
    if (room == nullptr) {
      if (at_.y) site.report("at", "This is in no room. Move it, or give it a `facing`.");
      return std::nullopt;
    }
    Bounds inside = room->bounds().grown({-half_wall_m, 0, -half_wall_m});
    if (!at_.y) inside.min.y = point->y;
    return on_nearest_face(inside, *point);
  }

  Name image_;
  Spot at_;
  const Room* in_ = nullptr;
  std::optional<Facing> facing_;
  float width_m_ = 1;
  float turn_deg_ = 0;
  Colour tint_;
  float height_m_ = 1;
  const Model* model_ = nullptr;
  mat4 matrix_{1};
};

}  // namespace

void add_decal(Vocabulary& vocabulary) {
  vocabulary.things.add<Decal>("decal", "A stain, a crack or a scrawl on a wall or a floor.");
}

}  // namespace creak
