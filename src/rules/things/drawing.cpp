#include "rules/load/site.hpp"
#include "rules/things/inspectable.hpp"

namespace creak {
namespace {

class Drawing : public Inspectable {
 public:
  void declare(Fields& fields) override {
    fields.add("front", front_, "An image in materials/.").required();
    fields.add("back", back_, "Another. Left out, the back is blank.");
    fields.add("size", size_m_, "Its width and height.").metres(0.02, 10);
    Inspectable::declare(fields);
    fields["sound"].preset("paper");
  }

  void link(GameReader& reader) override {
    Model sheet;
    add_side(front_, 1, sheet, reader);
    add_side(back_, -1, sheet, reader);
    model_ = reader.loading().library.adopt(std::move(sheet));
    is_solid_ = false;
  }

 private:
  /// The sheet lies on what it is `atop`, and otherwise hangs on a wall.
  void add_side(const Name& image, float side, Model& sheet, GameReader& reader) const {
    constexpr float lift_m = 0.004F;
    constexpr vec3 blank(0.7F, 0.66F, 0.56F);
    Library& library = reader.loading().library;
    Mesh& mesh = sheet.meshes.emplace_back(Mesh{.indices = {0, 1, 2, 0, 2, 3}});
    mesh.material.colour_map = library.image(image.node.text);
    if (!mesh.material.colour_map) mesh.material.colour = blank;
    if (!mesh.material.colour_map && image.node.is_text()) {
      reader.report_unknown(image.node, "image", library.image_names());
    }

    const auto laid = [&](vec3 point) {
      return placement_.is_atop() ? vec3(point.x, point.z, -point.y) : point;
    };
    for (const vec2 uv : {vec2(0, 1), vec2(1, 1), vec2(1, 0), vec2(0, 0)}) {
      const vec3 corner = laid({(uv - 0.5F) * vec2(side, -1) * size_m_, lift_m});
      mesh.vertices.push_back({corner, laid({0, 0, side}), uv});
      sheet.bounds = sheet.bounds.merged(corner);
    }
  }

  Name front_;
  Name back_;
  vec2 size_m_{0.4F, 0.3F};
};

}  // namespace

void add_drawing(Vocabulary& vocabulary) {
  vocabulary.things.add<Drawing>(
      "drawing", "A sheet to be inspected. It lies `atop` a thing, or hangs on a wall.");
}

}  // namespace creak
