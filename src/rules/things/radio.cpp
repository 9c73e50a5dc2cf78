#include "rules/things/radio.hpp"

#include <algorithm>

#include "rules/story/is_set.hpp"
#include "rules/things/station.hpp"

namespace creak {
namespace {

constexpr EventKind tuned_event{"tuned"};
constexpr float clear_strength = 0.75F;
constexpr float half_band_mhz = (highest_mhz - lowest_mhz) / 2;

float dial_at(float mhz) { return (mhz - lowest_mhz) / half_band_mhz - 1; }

/// What `tuned` events carry in place of a thing.
ThingId tag_of(const Station& station) { return ThingId::at(station.found.index); }

class OnTuned : public OnEvent {
 public:
  OnTuned() : OnEvent(&tuned_event) {}

  void declare(Fields& fields) override {
    fields.add("station", station_, "Left out, any will do.");
  }

  bool matches(const Happening& happening) const override {
    return OnEvent::matches(happening) &&
           (station_ == nullptr || happening.thing == tag_of(*station_));
  }

 private:
  const Station* station_ = nullptr;
};

}  // namespace

void Radio::declare(Fields& fields) {
  fields.add("stations", stations_, "Those that it receives. By default, all the game's.");
  fields.add("frequency", starts_mhz_, "Where its dial starts.")
      .unit("MHz")
      .range(lowest_mhz, highest_mhz);
  fields.add("dial_travel", dial_travel_deg_, "The mouse motion that crosses the band.")
      .unit("°")
      .range(10, 2000);
  fields.add("rise", rise_s_, "How long a broadcast takes to come up.").unit("s").range(0.05, 10);
  fields.add("static", static_, "The loop between stations.").preset("static");
  fields.add("burst", burst_, "Marks the start and the end of tuning.").preset("static_burst");
  Inspectable::declare(fields);
  fields["model"].preset("radio");
}

void Radio::link(GameReader& reader) {
  const auto& all = reader.game.stations;
  const bool takes_all = stations_.empty();
  std::vector<const Station*> received;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (!takes_all && std::ranges::count(stations_, all[i].get()) == 0) continue;
    received.push_back(all[i].get());
    station_names_.push_back(all.names()[i]);
  }
  stations_ = received;
}

void Radio::allot(Variables& variables) {
  Inspectable::allot(variables);
  dial_ = variables.motion(variable("dial"), dial_at(starts_mhz_));
  was_on_ = variables.motion<float>(variable("on"));
  for (const std::string& station : station_names_) {
    receptions_.push_back(variables.motion<Reception>(variable("reception." + station)));
  }
}

float Radio::frequency_mhz(const View& view) const {
  return lowest_mhz + (view.get(dial_) + 1) * half_band_mhz;
}

float Radio::motion_deg_for(float change_mhz) const {
  return change_mhz / (2 * half_band_mhz) * dial_travel_deg_;
}

bool Radio::is_tuned_to(const View& view, const Station& station) const {
  const auto index =
      static_cast<std::size_t>(std::ranges::find(stations_, &station) - stations_.begin());
  return index < stations_.size() && view.get(receptions_[index]).strength >= clear_strength;
}

std::string_view Radio::verb(const View& view) const { return view.game().texts.use; }

std::string_view Radio::hint(const Texts& texts) const { return texts.radio_help; }

Posture Radio::posture(const View& view) const {
  return model_->posture("tune", (view.get(dial_) + 1) / 2);
}

void Radio::handle(const Play& play, vec2 motion_deg, const Buttons& pressed) const {
  play.set(dial_, std::clamp(play.get(dial_) + 2 * motion_deg.x / dial_travel_deg_, -1.0F, 1.0F));
  if (pressed.fire) jump(play);
}

/// To the next station up the dial that is on the air, and from the top round to the bottom.
void Radio::jump(const Play& play) const {
  constexpr float same_mhz = 0.05F;
  const Station* next = nullptr;
  float least_mhz = infinity;
  for (const Station* station : stations_) {
    if (!station->on_air.holds(play) || (station->is_hidden && !play.is(station->found))) continue;
    float gap_mhz = station->at_mhz - frequency_mhz(play);
    if (gap_mhz < same_mhz) gap_mhz += 3 * half_band_mhz;
    if (gap_mhz >= least_mhz) continue;
    least_mhz = gap_mhz;
    next = station;
  }
  if (next != nullptr) play.set(dial_, dial_at(next->at_mhz));
}

void Radio::tick(const Play& play) const {
  Inspectable::tick(play);
  const float is_on = is_held(play) ? 1 : 0;
  if (is_on != play.get(was_on_)) play.sound({burst_});
  play.set(was_on_, is_on);
  for (std::size_t i = 0; i < stations_.size(); ++i) tick_station(play, i);
}

void Radio::tick_station(const Play& play, std::size_t index) const {
  const Station& station = *stations_[index];
  const Reception before = play.get(receptions_[index]);
  const float off = std::abs(station.at_mhz - frequency_mhz(play)) / station.width_mhz;
  const float wanted = station.on_air.holds(play) ? 1 - glm::smoothstep(0.2F, 1.0F, off) : 0;
  Reception now{is_held(play) ? approach(before.strength, wanted, tick_s / rise_s_) : 0};
  if (now.strength > 0) now.time_s = before.time_s + tick_s;

  const bool is_clear = now.strength >= clear_strength;
  const bool was_clear = before.strength >= clear_strength;
  if (is_clear && !was_clear) play.intend(Intent::Verb::tune, id, index);
  if (was_clear && !is_clear) station.recording.hush(play);
  if (is_clear) station.recording.subtitle(play, now.time_s);
  if (now.time_s > station.recording.length_s()) {
    now.time_s = 0;
    if (is_clear) play.intend(Intent::Verb::hear_out, id, index);
  }
  play.set(receptions_[index], now);
}

void Radio::receive(const Play& play, const Intent& intent) const {
  if (intent.verb == Intent::Verb::hear_out) return play.set(stations_[intent.index]->heard, true);
  if (intent.verb != Intent::Verb::tune) return Inspectable::receive(play, intent);
  play.set(stations_[intent.index]->found, true);
  play.raise(tuned_event, tag_of(*stations_[intent.index]));
}

void Radio::show(const View& view, Stage& stage) const {
  constexpr float static_left = 0.08F;  // Some hiss stays under the clearest station.
  Inspectable::show(view, stage);
  if (!is_held(view)) return;
  stage.readout = fmt::format("{:.1f} MHz", frequency_mhz(view));
  float strongest = 0;
  for (std::size_t i = 0; i < stations_.size(); ++i) {
    const Reception reception = view.get(receptions_[i]);
    if (reception.strength == 0) continue;
    strongest = std::max(strongest, reception.strength);
    const float gain = std::sin(reception.strength * glm::half_pi<float>());
    stations_[i]->recording.sound({.key = stage.key(id, static_cast<int>(i) + 1), .gain = gain},
                                  reception.time_s, stage);
  }
  const float hiss = std::max(std::cos(strongest * glm::half_pi<float>()), static_left);
  if (static_ != nullptr) {
    stage.loops.push_back({.key = stage.key(id), .sound = static_, .gain = hiss});
  }
}

void add_radio(Vocabulary& vocabulary) {
  vocabulary.things.add<Radio>("radio",
                               "Picked up to be tuned. Fire jumps to the next station on the air.");
  vocabulary.triggers.add<OnTuned>("tuned", "A station comes through clearly.");
  vocabulary.conditions.add<IsSet<Station>>("found", "A station has ever been tuned.", "found",
                                            &Station::found);
  vocabulary.conditions.add<IsSet<Station>>("heard", "A broadcast has been heard to its end.",
                                            "heard", &Station::heard);
}

}  // namespace creak
