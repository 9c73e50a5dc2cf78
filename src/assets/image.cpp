#include "assets/image.hpp"

#include <fmt/format.h>
#include <stb/stb_image.h>
#include <stb/stb_image_resize.h>
#include <stb/stb_image_write.h>

#include <cstring>
#include <memory>

#include "core/diagnostics.hpp"

namespace creak {
namespace {

constexpr int channels = 4;

std::string bytes_of(const ImageFile& file) {
  return file.bytes.empty() ? read_file(file.path) : file.bytes;
}

[[noreturn]] void refuse_image(const ImageFile& file) {
  throw Fault(
      fmt::format("Cannot decode the image in {}: {}.", file.path.string(), stbi_failure_reason()));
}

}  // namespace

Image Image::filled(int width, int height, glm::u8vec4 colour) {
  Image image{width, height, {}};
  image.pixels.assign(image.offset(0, height), colour);
  return image;
}

Image resized(const Image& image, int width, int height) {
  if (image.width == width && image.height == height) return image;
  Image result = Image::filled(width, height, image.pixels.front());
  if (image.pixels.size() == 1) return result;
  stbir_resize_uint8(&image.pixels[0].x, image.width, image.height, 0, &result.pixels[0].x, width,
                     height, 0, channels);
  return result;
}

glm::ivec2 size_of(const ImageFile& file) {
  const std::string bytes = bytes_of(file);
  glm::ivec2 size;
  if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                            static_cast<int>(bytes.size()), &size.x, &size.y, nullptr) == 0) {
    refuse_image(file);
  }
  return size;
}

Image decode_image(const ImageFile& file) {
  const std::string bytes = bytes_of(file);
  int width = 0;
  int height = 0;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                            static_cast<int>(bytes.size()), &width, &height, nullptr, channels),
      stbi_image_free);
  if (!pixels) refuse_image(file);
  Image image = Image::filled(width, height, {});
  std::memcpy(&image.pixels[0].x, pixels.get(), image.pixels.size() * channels);
  return image;
}

void write_png(const Path& path, const Image& image) {
  std::string bytes;
  const auto append = [](void* to, void* data, int size) {
    static_cast<std::string*>(to)->append(static_cast<char*>(data), static_cast<std::size_t>(size));
  };
  stbi_write_png_to_func(append, &bytes, image.width, image.height, channels, image.pixels.data(),
                         image.width * channels);
  write_file(path, bytes);
}

}  // namespace creak
