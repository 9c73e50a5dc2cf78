#include "playtest/lockpicker.hpp"

#include "playtest/bot.hpp"
#include "rules/locks/lockpicking.hpp"

namespace creak::bot {
namespace {

/// Sets the pick and applies tension until the cylinder stops. Gives how far it turned, unless the
/// lock opened or the pick broke.
std::optional<float> feel(Pilot& pilot, float pick_deg) {
  constexpr float hand_deg_per_tick = 4;
  const auto& picking = pilot.session().state.picking;
  const auto gap_deg = [&] { return turn_between(picking->pick_deg, pick_deg); };
  while (picking && (std::abs(gap_deg()) > 0.01F || picking->turn_deg > 0 || picking->binds)) {
    pilot.tick({.look_deg = {approach(0, gap_deg(), hand_deg_per_tick) / pick_gearing, 0}});
  }
  if (picking) pilot.tick();
  while (picking && !picking->binds && !picking->has_snapped) pilot.tick({.move = {0, 1}});
  return picking && !picking->has_snapped ? std::optional(picking->turn_deg) : std::nullopt;
}

/// How far the cylinder turns tells how far off the pick is, but not on which side.
void pick(Pilot& pilot, const Tier& tier) {
  const Game& game = pilot.session().game;
  const State& state = pilot.session().state;
  const float half_deg =
      pick_fate(game.lockpicking, tier, game.finesse.level(state.xp.finesse), 0).arc_deg / 2;
  constexpr int most_tries = 100;
  float pick_deg = 0;
  for (int tries = 0; state.picking && tries < most_tries; ++tries) {
    const auto turn_deg = feel(pilot, pick_deg);
    if (turn_deg == 0) pick_deg += 120;
    if (turn_deg.value_or(0) == 0) continue;
    const float error_deg =
        glm::mix(half_deg, full_turn_deg, std::sqrt(1 - *turn_deg / full_turn_deg));
    feel(pilot, pick_deg + error_deg);
    feel(pilot, pick_deg - error_deg);
  }
}

void wait_until_still(Pilot& pilot, const Openable& openable) {
  const View there = pilot.view();
  pilot.wait_until([&] { return there.ending() != nullptr || !openable.self().is_busy(there); },
                   120, "it was still busy");
}

}  // namespace

void dial(Pilot& pilot, const Openable& openable) {
  const std::string& code = openable.lock().code;
  const auto& face = pilot.session().state.dial;
  for (std::size_t wheel = 0; wheel < code.size(); ++wheel) {
    while (face && face->wheel != static_cast<int>(wheel)) pilot.press(&Buttons::right);
    while (face && face->digits[wheel] != code[wheel]) pilot.press(&Buttons::up);
  }
  while (face && face->refusal_ticks > 1) pilot.tick();
  if (face) pilot.press(&Buttons::fire);
  wait_until_still(pilot, openable);
}

void unlock(Pilot& pilot, const Openable& openable) {
  const View there = pilot.view();
  const Lock& lock = openable.lock();
  if (there.is(openable.open)) return;
  if (there.engaged_thing() != &openable.self()) use(pilot, openable.self());
  if (there.state().dial) {
    if (!lock.is_code_known(there)) throw Failure("the player has not learned its code");
    dial(pilot, openable);
  } else if (there.state().picking) {
    pick(pilot, *lock.tier);
    wait_until_still(pilot, openable);
  }
  if (!there.is(openable.locked)) return;
  if (!lock) throw Failure("it has no `lock` or `code`");
  throw Failure(lock.tier != nullptr && !has_pick(there) ? "the player has no picks left"
                                                         : "it is still locked");
}

}  // namespace creak::bot
