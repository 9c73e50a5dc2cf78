#include <nlohmann/json.hpp>

#include <numeric>

#include <set>

#include "app/commands/command.hpp"
#include "app/commands/setup.hpp"
#include "rules/guards/perception.hpp"
#include "rules/hearing.hpp"
#include "rules/light_level.hpp"
#include "rules/locks/lockpicking.hpp"
#include "rules/things/room.hpp"

namespace creak {
namespace {

using Readings = nlohmann::ordered_json;

Readings or_never(std::optional<float> seconds) {
  return seconds ? Readings(*seconds) : Readings();
}

std::string in_words(const Readings& value) {
  if (value.is_null()) return "never";
  if (value.is_boolean()) return value ? "yes" : "no";
  if (value.is_array()) {
    return fmt::format("{:.3f}", fmt::join(value.get<std::vector<float>>(), ","));
  }
  return fmt::format("{:.3f}", value.get<float>());
}

/// The floor of the level at a point, nearest in height to another.
vec3 floor_at(const View& view, vec2 point, float near_y) {
  constexpr float reach_m = 0.01F;
  const auto floor =
      view.world().navmesh(view.level().id).nearest(raised(point, near_y), {reach_m, 100, reach_m});
  const bool is_level = !floor || std::abs(floor->y - near_y) < Body::step_m / 2;
  return raised(point, is_level ? near_y : floor->y);
}

class Probe : public Command {
 public:
  CLI::App* declare(CLI::App& program) override {
    command_ = program.add_subcommand("probe", "Measure light, sound, sight or a lock in a game");
    add_game(*command_, game_);
    command_->add_option("WHAT", quantity_, "What to measure")
        ->required()
        ->check(CLI::IsMember({"light", "sound", "sight", "lock"}));
    const auto within = [](double low, double high) {
      return CLI::Range(low, high).description("");
    };
    command_->add_option("--at", at_, "light: where. sight: where the player stands, as X,Z too")
        ->delimiter(',')
        ->expected(2, 3)
        ->type_name("X,Y,Z")
        ->check(within(-1e5, 1e5));
    add_point(*command_, "--from", from_, "sound: where the noise is");
    add_point(*command_, "--to", to_, "sound: where the listener is");
    command_->add_option("--radius", radius_m_, "sound: how far it would carry")
        ->check(within(0, 1000));
    command_->add_option("--guard", guard_, "sight: whose, as he starts");
    command_->add_option("--light", light_, "sight: instead of the light there")
        ->check(within(0, 100));
    command_->add_flag("--crouch", player_.is_crouching, "sight: the player is crouched");
    command_->add_flag("--moving", player_.is_moving, "sight: the player is moving");
    command_->add_option("--tier", tier_, "lock: its tier");
    command_->add_option("--skill", skill_, "lock: Finesse, from 0 to 1")->check(within(0, 1));
    command_->add_option("--error", error_deg_, "lock: degrees from the arc's middle")
        ->check(within(-360, 360));
    setup_.declare(*command_);
    add_json(*command_, json_);
    command_->callback([this] { check_options(); });
    return command_;
  }

  Exit run(const Vocabulary& vocabulary) override {
    const Project project(game_, vocabulary);
    if (!project.game) return refuse(project, json_);
    Session session(*project.game, setup_.seed);
    setup_.apply_to(session);
    const Readings readings = (this->*quantity().measure)(session.view());
    if (json_) {
      nlohmann::json report = readings;
      report["ok"] = true;
      print_json(report);
    } else {
      for (const auto& [name, value] : readings.items()) {
        fmt::print("{} {}\n", name, in_words(value));
      }
    }
    return Exit::fine;
  }

 private:
  struct Quantity {
    Readings (Probe::*measure)(const View&) const;
    std::vector<std::string> needs;
    std::vector<std::string> takes;
  };

  static const std::map<std::string, Quantity>& quantities() {
    static const std::map<std::string, Quantity> all{
        {"light", {&Probe::light, {"--at"}}},
        {"sound", {&Probe::sound, {"--from", "--to", "--radius"}}},
        {"sight", {&Probe::sight, {"--guard", "--at"}, {"--light", "--crouch", "--moving"}}},
        {"lock", {&Probe::lock, {"--tier"}, {"--skill", "--error"}}}};
    return all;
  }

  const Quantity& quantity() const { return quantities().at(quantity_); }

  void check_options() const {
    std::set<std::string> stray;
    for (const auto& [name, each] : quantities()) {
      stray.insert(each.needs.begin(), each.needs.end());
      stray.insert(each.takes.begin(), each.takes.end());
    }
    for (const std::string& option : quantity().takes) stray.erase(option);
    for (const std::string& option : quantity().needs) {
      if (command_->count(option) == 0) throw CLI::RequiredError(option);
      stray.erase(option);
    }
    for (const std::string& option : stray) {
      if (command_->count(option) > 0) {
        throw CLI::ValidationError(option, "it has no bearing on " + quantity_);
      }
    }
    if (std::isnan(std::accumulate(at_.begin(), at_.end(),
                                   radius_m_ + light_.value_or(0) + skill_ + error_deg_))) {
      throw CLI::ValidationError("`nan` is not a number");
    }
    if (quantity_ == "light" && at_.size() != 3) {
      throw CLI::ValidationError("--at", "it must be X,Y,Z");
    }
  }

  Readings light(const View& view) const {
    return {{"light", light_level(view, {at_[0], at_[1], at_[2]})}};
  }

  Readings sound(const View& view) const {
    const vec3 from = from_.value_or(vec3(0));
    const float radius_m = masked_radius_m(view, from, radius_m_);
    const SoundPath path = Earshot(view, from, {}, radius_m)
                               .path_to(view, to_.value_or(vec3(0)))
                               .value_or(SoundPath{});
    return {{"radius", radius_m},
            {"strength", path.strength(radius_m)},
            {"direction", {path.arriving.x, path.arriving.y, path.arriving.z}},
            {"length", path.length_m},
            {"share", path.share}};
  }

  Readings sight(const View& view) const {
    Named<const Guard*> guards;
    for (const Guard* each : view.level().guards) guards.add(each->name, each);
    const Guard& guard = *look_up_option(guards, guard_, "guard");
    Figurant player = player_;
    player.feet = at_.size() == 3 ? vec3(at_[0], at_[1], at_[2])
                                  : floor_at(view, {at_[0], at_[1]}, guard.pose(view).position.y);
    Quarry quarry(view, player, light_);
    return {{"seconds", or_never(quarry.seconds_to_alert(guard))}, {"light", quarry.light()}};
  }

  Readings lock(const View& view) const {
    const Lockpicking& settings = view.game().lockpicking;
    const PickFate fate =
        pick_fate(settings, look_up_option(view.game().tiers, tier_, "tier"), skill_, error_deg_);
    return {{"arc", fate.arc_deg},
            {"turn", fate.turn_deg},
            {"opens", fate.opens},
            {"break_seconds",
             fate.opens ? Readings() : Readings(settings.pick_points / fate.wear_per_s)}};
  }

  CLI::App* command_ = nullptr;
  std::string game_;
  std::string quantity_;
  std::vector<float> at_;
  std::optional<vec3> from_;
  std::optional<vec3> to_;
  float radius_m_ = 0;
  std::string guard_;
  std::optional<float> light_;
  Figurant player_;
  std::string tier_;
  float skill_ = 0;
  float error_deg_ = 0;
  Setup setup_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_probe_command() { return std::make_unique<Probe>(); }

}  // namespace creak
