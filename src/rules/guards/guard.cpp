#include "rules/guards/guard.hpp"

#include <algorithm>
#include <span>

#include "rules/guards/combat.hpp"
#include "rules/load/site.hpp"
#include "rules/scene.hpp"
#include "rules/things/room.hpp"
#include "rules/vocabulary.hpp"

namespace creak {

/// A stop may be just its position.
template <>
struct Codec<std::vector<Stop>> {
  static std::string name() { return "list of positions or maps"; }
  static void inner_fields(Fields& fields) { fields.add_defaults_of<Stop>(); }

  static void read(const Node& node, std::vector<Stop>& route, Reader& reader) {
    if (!reader.expect(node, Node::Kind::list, "a list of stops, such as `[[0, 0], [4, 0]]`")) {
      return;
    }
    for (const Node& item : node.children) reader.read(item, route.emplace_back());
  }
};

namespace {

class IsGuard : public Condition {
 public:
  void declare(Fields& fields) override {
    fields.add("is", alertness_, "His state.").required();
    fields.add("name", guard_, "Which one. Left out, any that has not been shot will do.");
  }
  void link(GameReader& reader) override { level_ = reader.level; }

  bool holds(const View& view) const override {
    return std::ranges::any_of(guards(), [&](const Guard* guard) {
      return guard->is_on_duty(view) && view.get(guard->alertness) == static_cast<int>(alertness_);
    });
  }

  void access(Access& access) const override {
    for (const Guard* guard : guards()) {
      access.reads.insert({guard->alertness, guard->defeated});
      guard->access_presence(access);
    }
  }

 private:
  std::span<const Guard* const> guards() const {
    return guard_ != nullptr ? std::span(&guard_, 1) : std::span(level_->guards);
  }

  Alertness alertness_ = Alertness::patrol;
  const Guard* guard_ = nullptr;
  const Level* level_ = nullptr;
};

}  // namespace

void Stop::declare(Fields& fields) {
  fields.add("at", at, "Where.").required();
  fields.add("in", in, "The room, where there are floors above one another.");
  fields.add("wait", wait_s, "About how long he stands there.").seconds();
  fields.add("look", look, "Which way he faces meanwhile.");
}

void Guard::declare(Fields& fields) {
  fields.add("at", at_, "Where he starts. By default, his first stop.");
  fields.add("in", in_, "The room, where there are floors above one another.");
  fields.add("facing", facing_, "Which way he starts facing: north, by default.");
  fields.add("profile", profile_, "What kind of guard he is.").preset("watchman");
  fields.add("route", route_, "The stops that he walks round. Without any, he keeps his post.");
  Thing::declare(fields);
}

void Guard::place(Site& site) {
  if (!at_ && route_.empty()) return site.report("type", "A guard needs `at` or a `route`.");
  for (Stop& stop : route_) {
    const bool shares_room =
        in_ != nullptr && site.require(*in_) && in_->plan().covers(stop.at.plan);
    const Room* room = stop.in == nullptr && shares_room && !stop.at.y ? in_ : stop.in;
    stop.position = site.locate(stop.at, room, "route").value_or(vec3(0));
  }
  const vec3 start = at_ ? site.locate(*at_, in_, "at").value_or(vec3(0)) : route_.front().position;
  const Facing facing = facing_.value_or(Facing{});
  if (route_.empty()) route_.push_back({.look = facing, .position = start});
  stand(site, {start, facing.degrees}, profile_->model);
  site.level.guards.push_back(this);
  if (profile_->lantern) site.level.lights.push_back(this);
}

void Guard::verify(Site& site) const {
  const auto has_floor = [&](vec3 feet) {
    return site.surroundings(feet).ground(feet, 2 * Body::step_m).has_value();
  };
  if (at_ && !has_floor(box_.pose.position)) {
    return site.report("at", "There is no floor here for him to stand on.");
  }
  if (!std::ranges::all_of(route_, has_floor, &Stop::position)) {
    site.report("route", "One of these stops has no floor under it.");
  }
}

void Guard::allot(Variables& variables) {
  Hunter::allot(variables);
  constexpr auto names = words_of(Alertness{});
  alertness = variables.progress(variable("state"), 0, {names.begin(), names.end()});
  pose_var = variables.motion(variable("pose"), box_.pose);
  mind_var = variables.motion(variable("mind"), Mind{.has_news = true});
  walk_var = variables.motion(variable("walk"), Walk{.foothold = box_.pose.position});
  mime_var = variables.motion<Mime>(variable("mime"));
  found_var = variables.motion<Whole<bool>>(variable("found"));
}

void Guard::receive(const Play& play, const Intent& intent) const {
  switch (intent.verb) {
    case Intent::Verb::rouse: return change_alertness(play, static_cast<Alertness>(intent.index));
    case Intent::Verb::seize: return catch_player(play, *this);
    case Intent::Verb::fire:
      play.set(defeated, true);
      play.set(mind_var, Mind{});
      play.set(alertness, 0);
      return play.sound({profile_->fall, pose(play).position + up * Body::step_m});
    default: Thing::receive(play, intent);
  }
}

void Guard::change_alertness(const Play& play, Alertness to) const {
  const auto from = static_cast<Alertness>(play.get(alertness));
  if (play.is(defeated)) return;
  play.set(alertness, static_cast<int>(to));
  if (to == Alertness::alert) {
    play.set(play.game().spotted, true);
    play.raise(alerted_event, id);
  } else if (to == Alertness::search) {
    play.raise(searching_event, id);
  } else if (from >= Alertness::search) {
    play.raise(calmed_event, id);
  }
}

void Guard::calm(const Play& play) const {
  if (play.is(defeated)) return;
  const Mind mind = play.get(mind_var);
  Mind calmed{.grace_s = play.game().combat.grace_s, .has_news = true, .stop = mind.stop};
  if (mind.alertness == Alertness::patrol) {
    calmed.wait_s = mind.wait_s;
    calmed.is_waiting = mind.is_waiting;
    calmed.has_news = !*mind.is_waiting;
  } else {
    const Stop& next = stop(*mind.stop);
    play.set(pose_var, Pose{next.position, next.look.value_or(Facing{}).degrees});
    play.set(mime_var, Mime{});
  }
  play.set(mind_var, calmed);
  play.set(walk_var,
           Walk{.foothold = pose(play).position, .opened_door = play.get(walk_var).opened_door});
  play.set(alertness, 0);
}

void Guard::show(const View& view, Stage& stage) const {
  if (profile_->model != nullptr) {
    stage.actors.push_back({stage.key(id), profile_->model, pose(view).about_face().matrix(),
                            profile_->figure.posture(view.get(mime_var)),
                            view.is(defeated) ? 0.0F : 1.0F});
  }
  const Mind mind = view.get(mind_var);
  if (mind.suspicion == 0 && mind.bark_s == 0) return;
  Marker marker{pose(view).position + up * (box_.local.max.y + 0.15F), mind.suspicion,
                *mind.alertness};
  const std::vector<Bark>& barks = profile_->barks.of(*mind.occasion);
  if (mind.bark_s > 0 && !barks.empty()) {
    marker.words = barks[static_cast<std::size_t>(stepped(*mind.bark, 0, barks.size()))].text;
    marker.opacity = std::min(mind.bark_s / view.game().texts.fade_s, 1.0F);
  }
  stage.markers.push_back(marker);
}

bool Guard::may_light(const View& view, vec3 point) const {
  return glm::distance(eye(view), point) < profile_->lantern->range_m() + 1;
}

std::optional<Light> Guard::shine(const View& view) const {
  constexpr float dip_deg = -12;
  if (view.is(defeated)) return std::nullopt;
  const Pose now = pose(view);
  return profile_->lantern->light(now.to_outer(profile_->lantern_place),
                                  direction_of(now.facing_deg, dip_deg), 1);
}

void add_guard(Vocabulary& vocabulary) {
  vocabulary.things.add<Guard>("guard", "Walks his round, and hunts what he sees and hears.");
  vocabulary.triggers.add<OnThing<Guard>>("alerted", "A guard becomes alert.", &alerted_event);
  vocabulary.triggers.add<OnThing<Guard>>("searching", "One starts to search.", &searching_event);
  vocabulary.triggers.add<OnThing<Guard>>("calmed", "One gives up a search.", &calmed_event);
  vocabulary.conditions.add<IsGuard>("guard", "A guard of this level is in a state.");
}

}  // namespace creak
