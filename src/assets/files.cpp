#include "assets/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "core/diagnostics.hpp"
#include "core/text.hpp"

namespace creak {

namespace fs = std::filesystem;

std::string read_file(const Path& path, std::size_t most_bytes) {
  std::error_code error;
  const std::size_t size = fs::file_size(path, error);
  if (error) throw Fault(fmt::format("Cannot read {}: {}.", path.string(), error.message()));
  if (size > most_bytes) {
    throw Fault(fmt::format("{} is over the limit of {} MB.", path.string(), most_bytes >> 20));
  }
  std::string bytes(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
    throw Fault(fmt::format("Cannot read {}.", path.string()));
  }
  return bytes;
}

void write_file(const Path& path, std::string_view bytes) {
  std::error_code error;
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
  if (fs::exists(path, error) && !fs::is_regular_file(path, error)) {
    throw Fault(fmt::format("Cannot write {}: it is not an ordinary file.", path.string()));
  }
  const Path draft = Path(path).concat(".part");
  std::ofstream file(draft, std::ios::binary);
  file << bytes;
  file.close();
  error.assign(file ? 0 : errno, std::generic_category());
  if (file) fs::rename(draft, path, error);
  if (!file || error) {
    const std::string cause = error.message();
    fs::remove(draft, error);
    throw Fault(fmt::format("Cannot write {}: {}.", path.string(), cause));
  }
}

std::optional<Path> find_entry(const Path& folder, std::string_view name) {
  std::error_code error;
  if (fs::exists(folder / name, error)) return folder / name;
  for (const auto& entry : fs::directory_iterator(folder, error)) {
    if (same_name(entry.path().filename().string(), name)) return entry.path();
  }
  return std::nullopt;
}

std::vector<Path> list_files(const Path& folder, std::initializer_list<std::string_view> types) {
  std::vector<Path> files;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(folder, error)) {
    const Path& path = entry.path();
    const bool wanted = std::ranges::count(types, folded(path.extension().string())) > 0;
    if (wanted && !path.filename().string().starts_with('.')) files.push_back(path);
  }
  std::ranges::sort(files);
  return files;
}

std::vector<Path> list_files(const Path& root, std::string_view folder,
                             std::initializer_list<std::string_view> types) {
  const auto found = find_entry(root, folder);
  return found ? list_files(*found, types) : std::vector<Path>();
}

}  // namespace creak
