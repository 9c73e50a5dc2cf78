#include "rules/atmosphere.hpp"

#include "rules/load/game_reader.hpp"

namespace creak {

void Moon::declare(Fields& fields) {
  fields.add("bearing", bearing, "The way that one faces to see it.");
  fields.add("height", height_deg, "How far above the horizon it is.").unit("°").range(10, 80);
  fields.add("colour", colour, "The colour of its light.").preset("#b4c8ff");
  fields.add("brightness", brightness, "Of its light outdoors. 1 is beside a lamp.").range(0, 4);
  fields.add("indoors", indoors, "The same, where it falls through a window.").range(0, 4);
}

void Sky::declare(Fields& fields) {
  fields.add("zenith", zenith, "Its colour overhead.").required();
  fields.add("horizon", horizon, "Its colour low down.").required();
  fields.add("light", light, "The light that it sheds on everything outdoors.").required();
  fields.add("clouds", clouds, "How much of it they cover.").range(0, 1);
  fields.add("stars", stars, "How bright they are.").range(0, 4);
  fields.add("moon", moon, "Casts shadows outdoors, and shafts through the windows that face it.");
}

void Grade::declare(Fields& fields) {
  fields.add("exposure", exposure, "Multiplies all light.").range(0.1, 8);
  fields.add("contrast", contrast, "Above 1, darks are darker and lights lighter.").range(0.5, 2);
  fields.add("saturation", saturation, "0 is grey.").range(0, 2);
  fields.add("shadows", shadows, "The hue that the darks lean to.");
  fields.add("highlights", highlights, "The hue that the lights lean to.");
  fields.add("bloom", bloom, "Scales the glow round what is bright.").range(0, 4);
  fields.add("vignette", vignette, "Scales the darkening of the corners.").range(0, 3);
  fields.add("grain", grain, "Scales the film's grain.").range(0, 8);
}

void Atmosphere::declare(Fields& fields) {
  fields.add("sky", sky, "What is seen over yards and through windows.").preset("night");
  fields.add("ambient", ambient, "The light indoors where no lamp reaches.").preset("#2b3242");
  fields.add("fog", fog, "The colour that distance fades to.").preset("#0c0f16");
  fields.add("fog_density", fog_per_m, "How thick the fog is.").unit("1/m").range(0, 2);
  fields.add("haze", haze, "Scales the glow of the air round lights and in shafts.").range(0, 10);
  fields.add("dust", dust, "Scales the number of motes that drift in the light.").range(0, 4);
  fields.add("rain", rain, "How hard it rains on all that has no roof.").range(0, 1);
  fields.add("moon", own_moon, "In place of the sky's own.");
  fields.add("grade", grade, "How the picture is developed. By default, as in the first level.");
  fields.add("ambience", ambience, "A loop that fades in on arrival.").preset("room_tone");
  fields.add("ambience_volume", ambience_volume, "Its gain.").range(0, 4);
  fields.add("random_sounds", random_sounds,
             "Sounds that come now and then, from near the player.");
  fields.add("ghost_steps", ghost_steps,
             "In bursts, each of the player's steps sounds again behind them.");
}

}  // namespace creak
