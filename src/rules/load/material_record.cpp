#include "rules/load/material_record.hpp"

namespace creak {

namespace {

float transmission_of(Acoustic acoustic) {
  constexpr std::array shares{0.2F, 0.5F, 0.8F};
  return shares.at(static_cast<std::size_t>(acoustic));
}

}  // namespace

void MaterialRecord::declare(Fields& fields) {
  fields.add(
      "texture", texture,
      "Its images are materials/NAME_colour, NAME_normal and NAME_roughness, as PNG or JPEG. "
      "By default NAME is the material's own, and it may have none.");
  fields.add("size", size_m, "The width that its images cover.").metres(0.01, 100);
  fields.add("tint", tint, "Multiplies its colour.");
  fields.add("glow", glow, "It shines in its own colours, but lights nothing.").range(0, 16);
  fields.add("see_through", see_through,
             "It casts no shadow, and colours the moonlight that it passes.");
  fields.add("mottle", mottle, "How much it varies over a wall, to hide its tiling.").range(0, 3);
  fields.add("roughness", roughness, "Multiplies its roughness.").range(0, 1);
  fields.add("metallic", metallic, "1 for bare metal.").range(0, 1);
  fields.add("acoustic", acoustic, "Sound passes these at 0.2, 0.5 and 0.8 of its strength.");
  fields.add("footsteps", footsteps, "The sound of walking on it.");
  fields.add("loudness", loudness, "Multiplies how far a step on it carries.").range(0, 4);
}

Material read_material(const Node& entry, Library& library, Reader& reader) {
  MaterialRecord record;
  reader.read(entry, record);
  const bool is_named = record.texture.node.is_text();
  const std::string& texture = is_named ? record.texture.node.text : entry.key;
  Material material{.colour = record.tint.linear,
                    .emission = record.tint.linear * record.glow,
                    .metallic = record.metallic,
                    .roughness = record.roughness,
                    .uv_scale = 1 / record.size_m,
                    .mottle = record.mottle,
                    .see_through = record.see_through,
                    .colour_map = library.image(texture + "_colour"),
                    .normal_map = library.image(texture + "_normal"),
                    .roughness_map = library.image(texture + "_roughness"),
                    .transmission = transmission_of(record.acoustic),
                    .footsteps = record.footsteps,
                    .loudness = record.loudness};
  if (record.glow > 0) material.emission_map = material.colour_map;
  if (is_named && !material.colour_map) {
    reader.report_unknown(Node::of_text(texture + "_colour", record.texture.node.at),
                          "image in materials/", library.image_names());
  }
  return material;
}

}  // namespace creak
