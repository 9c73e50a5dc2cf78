#pragma once

#include <glm/gtc/type_precision.hpp>
#include <vector>

#include "assets/files.hpp"

namespace creak {

/// A PNG or JPEG that has not been decoded. Only drawing needs the pixels.
struct ImageFile {
  Path path;
  std::string bytes;  ///< Set when the image is embedded in the file at `path`.
};

/// RGBA pixels, top row first.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<glm::u8vec4> pixels;

  static Image filled(int width, int height, glm::u8vec4 colour);
  glm::u8vec4& at(int x, int y) { return pixels[offset(x, y)]; }
  const glm::u8vec4& at(int x, int y) const { return pixels[offset(x, y)]; }

 private:
  std::size_t offset(int x, int y) const {
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(width) +
           static_cast<std::size_t>(x);
  }
};

Image resized(const Image& image, int width, int height);

/// These throw `Fault`.
glm::ivec2 size_of(const ImageFile& file);
Image decode_image(const ImageFile& file);
void write_png(const Path& path, const Image& image);

}  // namespace creak
