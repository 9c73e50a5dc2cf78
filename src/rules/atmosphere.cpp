#include "rules/atmosphere.hpp"

#include "rules/load/game_reader.hpp"

namespace creak {

void Sky::declare(Fields& fields) {
  fields.add("zenith", zenith, "Its colour overhead.").required();
  fields.add("horizon", horizon, "Its colour low down.").required();
  fields.add("light", light, "The light that it sheds on everything outdoors.").required();
}

void Atmosphere::declare(Fields& fields) {
  fields.add("sky", sky, "What is seen over yards and through windows.").preset("night");
  fields.add("ambient", ambient, "The light indoors where no lamp reaches.").preset("#2b3242");
  fields.add("fog", fog, "The colour that distance fades to.").preset("#0c0f16");
  fields.add("fog_density", fog_per_m, "How thick the fog is.").unit("1/m").range(0, 2);
  fields.add("ambience", ambience, "A loop that fades in on arrival.").preset("room_tone");
  fields.add("ambience_volume", ambience_volume, "Its gain.").range(0, 4);
  fields.add("random_sounds", random_sounds,
             "Sounds that come now and then, from near the player.");
  fields.add("ghost_steps", ghost_steps,
             "In bursts, each of the player's steps sounds again behind them.");
}

}  // namespace creak
