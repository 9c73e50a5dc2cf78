#pragma once

#include "app/commands/command.hpp"

namespace creak {

/// The entry that an option names. Throws `Fault` if there is none.
template <class T>
const T& look_up_option(const Named<T>& table, const std::string& name, std::string_view kind) {
  if (const T* found = table.find(name)) return *found;
  throw Fault(fmt::format("Unknown {} `{}`. {}", kind, name, suggestion(name, table.names())));
}

/// The options by which `shot` and `probe` choose a moment of a game without playing up to it.
class Setup {
 public:
  void declare(CLI::App& command);

  /// The game's first moment, changed as asked. Throws `Fault` for an unknown name.
  void apply_to(Session& session) const;

  std::uint64_t seed = 0;

 private:
  std::string level_;
  std::vector<std::string> flags_;
  std::vector<std::string> items_;
};

}  // namespace creak
