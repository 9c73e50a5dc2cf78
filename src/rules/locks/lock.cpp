#include "rules/locks/lock.hpp"

#include <algorithm>

#include "rules/load/game_reader.hpp"
#include "rules/locks/lockpicking.hpp"
#include "rules/story/speech.hpp"

namespace creak {
namespace {

constexpr std::size_t longest_code = 8;
constexpr int refusal_ticks = ticks_per_second / 2;

void work_dial(const Play& play, const Usable& owner, std::string_view code,
               const Buttons& pressed) {
  const Lockpicking& settings = play.game().lockpicking;
  Dial& dial = *play.state().dial;
  dial.digits.resize(code.size(), '0');
  dial.refusal_ticks = std::max(dial.refusal_ticks - 1, 0);
  dial.wheel = stepped(dial.wheel, pressed.rightward(), code.size());
  if (pressed.downward() != 0) {
    char& digit = dial.digits[static_cast<std::size_t>(dial.wheel)];
    digit = static_cast<char>('0' + stepped(digit - '0', -pressed.downward(), 10));
    play.sound({settings.wheel});
  }
  if (!pressed.fire || dial.refusal_ticks > 0) return;
  if (dial.digits == code) return play.intend(Intent::Verb::unlock, owner.id);
  dial.refusal_ticks = refusal_ticks;
  play.sound({settings.wrong});
}

}  // namespace

void Lock::declare(Fields& fields) {
  fields.add("lock", tier, "It starts locked, and can be picked.");
  fields.add("code", code_text_, "It starts locked, and opens to these digits.");
  fields.add("clues", clues_,
             "What the player must have read to know the code. By default, whatever `reveals` the "
             "code itself.");
}

void Lock::link(GameReader& reader) {
  reader.loading().has_skills |= tier != nullptr;
  if (!code_text_.node.is_text()) return;
  code = code_text_.node.text;
  if (code.empty() || code.size() > longest_code ||
      code.find_first_not_of("0123456789") != std::string::npos) {
    reader.report(code_text_.node.at, fmt::format("A code is 1 to {} digits.", longest_code));
  } else if (tier != nullptr) {
    reader.report(code_text_.node.at, "It cannot have both a `lock` and a `code`. Remove one.");
  }
  const Clue* itself = reader.game.clues.find(code);
  if (clues_.empty() && itself != nullptr) clues_.push_back(itself);
}

bool Lock::is_code_known(const View& view) const {
  return !clues_.empty() &&
         std::ranges::all_of(clues_, [&](const Clue* clue) { return view.is(clue->known); });
}

bool Lock::begin(const Play& play) const {
  if (tier == nullptr) {
    play.state().dial = Dial{std::string(code.size(), '0')};
  } else if (has_pick(play)) {
    play.state().picking.emplace();
  } else {
    remark(play.state(), play.game().texts.no_picks);
    return false;
  }
  return true;
}

void Lock::attend(const Play& play, const Usable& owner, const Input& input,
                  const Buttons& pressed) const {
  const State& state = play.state();
  if (state.dial && !code.empty() && !pressed.use) return work_dial(play, owner, code, pressed);
  if (state.picking && tier != nullptr && !pressed.use) return work_pick(play, owner, *tier, input);
  play.intend(Intent::Verb::release, owner.id);
}

}  // namespace creak
