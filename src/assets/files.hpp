#pragma once

#include <filesystem>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace creak {

using Path = std::filesystem::path;

/// Throws `Fault` if the file cannot be read or is larger than `most_bytes`.
std::string read_file(const Path& path, std::size_t most_bytes = std::size_t{256} << 20);

/// Replaces the file in one step, so that a failed write leaves the old one. Throws `Fault`.
void write_file(const Path& path, std::string_view bytes);

/// A folder's entry of this name, whatever its letter case.
std::optional<Path> find_entry(const Path& folder, std::string_view name);

/// The files in a folder that have one of these lower-case extensions, sorted, less hidden ones.
std::vector<Path> list_files(const Path& folder, std::initializer_list<std::string_view> types);

/// The same for a sub-folder, which need not exist.
std::vector<Path> list_files(const Path& root, std::string_view folder,
                             std::initializer_list<std::string_view> types);

}  // namespace creak
