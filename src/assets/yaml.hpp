#pragma once

#include <optional>

#include "assets/files.hpp"
#include "core/node.hpp"

namespace creak {

/// Gives nothing if the text is not YAML or is past a limit. `file` is the name in messages.
std::optional<Node> parse_yaml(std::string_view text, const std::string& file, Problems& problems);

std::optional<Node> read_yaml(const Path& path, Problems& problems);

}  // namespace creak
