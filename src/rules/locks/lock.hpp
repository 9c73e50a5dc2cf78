#pragma once

#include "rules/load/game_reader.hpp"
#include "rules/things/usable.hpp"

namespace creak {

inline constexpr EventKind unlocked_event{"unlocked"};
inline constexpr EventKind pick_broken_event{"pick_broken"};

/// What can undo a door's or container's lock without its key: a pick, or a code.
class Lock {
 public:
  void declare(Fields& fields);
  void link(GameReader& reader);

  explicit operator bool() const { return tier != nullptr || !code.empty(); }
  /// The player has read all that tells the code.
  bool is_code_known(const View& view) const;

  /// Brings up the close-up or the dial, for the owner to be engaged with. False, having said why,
  /// if the player has no pick.
  bool begin(const Play& play) const;
  void attend(const Play& play, const Usable& owner, const Input& input,
              const Buttons& pressed) const;

  const Tier* tier = nullptr;
  std::string code;

 private:
  Name code_text_;
  std::vector<const Clue*> clues_;
};

}  // namespace creak
