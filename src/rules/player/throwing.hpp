#pragma once

#include "assets/model.hpp"
#include "assets/sound.hpp"
#include "core/codecs.hpp"
#include "rules/stealth_state.hpp"

namespace creak {

class Play;
class View;
struct Item;
struct Player;
struct Stage;

/// How an item or a loose thing flies.
struct Throw {
  float speed = 11;
  float noise_m = 12;
  const Sound* release = nullptr;
  const Sound* impact = nullptr;

  void declare(Fields& fields);

  /// As it leaves the player's hand, a little above where they look.
  Flight launch(const Player& player) const;
  /// How far up to look, to land it at an offset from the hand. Nothing if that is too far.
  std::optional<float> pitch_to_reach(vec3 offset) const;
  /// One tick of flying and bouncing. Its first landing is a noise.
  void fly(const Play& play, Flight& flight) const;
};

/// Where a model is drawn, in flight or at rest.
mat4 flight_matrix(const Flight& flight);

/// The first item that the player has which can be thrown.
const Item* missile_in_hand(const View& view);

/// What the intent `hurl` does for an item.
void hurl_missile(const Play& play);
void tick_missiles(const Play& play);
void show_missiles(const View& view, Stage& stage);

}  // namespace creak
