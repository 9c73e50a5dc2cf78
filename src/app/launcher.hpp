#pragma once

#include <optional>

#include "app/window.hpp"

namespace creak {

/// Lets a person choose one of the games that come with Creak. Gives nothing if they quit.
std::optional<std::string> run_launcher(GlWindow& window);

}  // namespace creak
