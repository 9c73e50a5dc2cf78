#include "rules/guards/conduct.hpp"

#include <algorithm>
#include <utility>

#include "rules/guards/combat.hpp"
#include "rules/guards/coordinator.hpp"
#include "rules/things/hideout.hpp"
#include "rules/things/light.hpp"

namespace creak {
namespace {

constexpr float bark_s = 2.6F;

constexpr float in_sight_s = 0.4F;
constexpr float look_round_s = 2.4F;
constexpr float arms_length_m = 1.6F;

Alertness alertness_due(const Mind& mind, const Profile& profile) {
  const Alertness now = *mind.alertness;
  if (now == Alertness::alert) {
    return *mind.has_looked && !*mind.has_news && mind.unseen_s > profile.memory_s
               ? Alertness::search
               : now;
  }
  if (mind.suspicion >= 1) return Alertness::alert;
  if (mind.suspicion >= profile.search_at) return Alertness::search;
  if (now == Alertness::search) {
    return mind.suspicion < profile.suspicious_at ? Alertness::returning : now;
  }
  if (mind.suspicion >= profile.suspicious_at) return Alertness::suspicious;
  const bool is_reassured =
      now == Alertness::suspicious && mind.suspicion < 0.7F * profile.suspicious_at;
  return is_reassured ? Alertness::returning : now;
}

/// One guard, for one tick.
class Sentry {
 public:
  Sentry(const Play& play, const Guard& guard, Mind& mind)
      : play_(play),
        guard_(guard),
        profile_(guard.profile()),
        mind_(mind),
        pose_(guard.pose(play)),
        walk_(play.get(guard.walk_var)) {}

  void tick() {
    const vec3 before = pose_.position;
    forget();
    if (const Alertness due = alertness_due(mind_, profile_); mind_.alertness != due) become(due);
    if (mind_.deed != Clip::idle) {
      go_on_with_deed();
    } else if (mind_.alertness == Alertness::alert) {
      hunt();
    } else if (mind_.alertness == Alertness::search) {
      search();
    } else if (mind_.alertness == Alertness::suspicious) {
      face(mind_.glance);
    } else if (!relight()) {
      patrol();
    }
    animate(glm::distance(plan(before), plan(pose_.position)));
    play_.set(guard_.pose_var, pose_);
    play_.set(guard_.walk_var, walk_);
  }

 private:
  void forget() {
    for (float* timer_s : {&mind_.grace_s, &mind_.shout_s, &mind_.bark_s}) {
      *timer_s = std::max(*timer_s - tick_s, 0.0F);
    }
    mind_.unseen_s = std::min(mind_.unseen_s + tick_s, Mind{}.unseen_s);
    const bool is_on_trail = mind_.alertness == Alertness::alert ||
                             (mind_.is_roused() && (!*mind_.has_looked || *mind_.hideout));
    if (is_on_trail || mind_.suspicion == 0) return;
    mind_.quiet_s += tick_s;
    if (mind_.quiet_s < profile_.memory_s) return;
    mind_.suspicion = std::max(mind_.suspicion - profile_.decay_per_s * tick_s, 0.0F);
  }

  void become(Alertness next) {
    const Alertness last = *std::exchange(mind_.alertness, next);
    play_.intend(Intent::Verb::rouse, guard_.id, static_cast<std::size_t>(next));
    const auto mention = [&](Occasion occasion) {
      if (mind_.bark_s == 0) speak(play_, guard_, mind_, occasion);
    };
    if (last == Alertness::alert) {
      mind_.suspicion = glm::mix(profile_.search_at, 1.0F, 0.9F);
      return mention(Occasion::lost);
    }
    if (next == Alertness::patrol) return;
    mind_.has_news = true;
    mind_.has_looked = mind_.is_waiting = false;
    if (mind_.deed == Clip::reach) mind_.deed = Clip::idle;
    if (next == Alertness::alert && mind_.unseen_s < in_sight_s && mind_.shout_s == 0) {
      begin(Clip::shout);
    }
    if (next == Alertness::search) mention(Occasion::search);
    if (next == Alertness::suspicious) mention(Occasion::suspicious);
    if (next == Alertness::returning) mind_.hideout = ThingId{};
    if (next == Alertness::returning && !*mind_.lamp) mention(Occasion::calm);
  }

  bool take_news() { return *std::exchange(mind_.has_news, false); }
  bool walk(float speed) { return walk_on(play_, guard_, pose_, walk_, speed, !mind_.is_roused()); }
  void face(vec3 point) {
    turn_toward(pose_, facing_of(point - pose_.position), profile_.turn_speed);
  }

  void set_off(vec3 goal) {
    walk_.head_for(goal);
    mind_.is_waiting = false;
  }

  /// Goes to the goal and stands there for a while. True when that is over.
  bool visit(float speed, float wait_s) {
    if (!*mind_.is_waiting) {
      if (walk(speed)) return false;
      mind_.is_waiting = true;
      mind_.wait_s = wait_s * play_.state().jitter.between(0.7F, 1.3F);
    }
    mind_.wait_s = std::max(mind_.wait_s - tick_s, 0.0F);
    return mind_.wait_s == 0;
  }

  void patrol() {
    const std::vector<Stop>& route = guard_.route();
    const Stop& stop = guard_.stop(*mind_.stop);
    if (take_news()) set_off(stop.position);
    const bool is_done = visit(profile_.walk_speed, stop.wait_s);
    if (!*mind_.is_waiting) return;
    if (mind_.alertness == Alertness::returning) become(Alertness::patrol);
    const bool is_turning =
        stop.look && turn_toward(pose_, stop.look->degrees, profile_.turn_speed / 2) > 0;
    if (!is_done || is_turning || route.size() == 1) return;
    mind_.stop = stepped(*mind_.stop, 1, route.size());
    set_off(guard_.stop(*mind_.stop).position);
    // If no stop can be reached, he must not search for a way on every tick.
    if (glm::distance(pose_.position, stop.position) > arms_length_m) walk_.pause_s = 1;
  }

  /// False if he has no light to see to.
  bool relight() {
    const auto* light = remembered<FixedLight>(play_, *mind_.lamp);
    if (light == nullptr) return false;
    const vec3 source = light->source();
    if (take_news()) {
      set_off(raised(plan(source), std::clamp(pose_.position.y, source.y - 2.5F, source.y)));
    }
    const float gap_m = glm::distance(plan(source), plan(pose_.position));
    const bool is_at_hand = gap_m < arms_length_m / 2 && std::abs(source.y - pose_.position.y) < 3;
    if (!play_.is(light->burning) && !is_at_hand && walk(profile_.walk_speed)) return true;
    if (!play_.is(light->burning) && gap_m < arms_length_m) {
      mind_.glance = source;
      begin(Clip::reach);
    } else {
      mind_.lamp = ThingId{};
    }
    mind_.has_news = true;
    return true;
  }

  /// False if he has no hideout in mind.
  bool check_hideout(float speed) {
    const auto* hideout = remembered<Hideout>(play_, *mind_.hideout);
    if (hideout == nullptr) return false;
    if (take_news()) set_off(hideout->threshold());
    if (walk(speed)) return true;
    if (glm::distance(pose_.position, hideout->threshold()) < arms_length_m) {
      mind_.glance = hideout->whereabouts().centre();
      begin(Clip::reach);
    } else {
      mind_.hideout = ThingId{};
    }
    return true;
  }

  /// Sets off for a new lead, unless it is where he is going anyway.
  void follow_news() {
    constexpr float same_place_m = 0.6F;
    if (!take_news()) return;
    const vec3 goal =
        mind_.role == Role::flank || mind_.role == Role::hold_exit ? mind_.post : mind_.lead;
    mind_.has_looked = false;
    if (walk_.is_over() || glm::distance(goal, walk_.goal) > same_place_m) set_off(goal);
  }

  void search() {
    if (check_hideout(profile_.search_speed)) return;
    follow_news();
    const bool is_urgent =
        !*mind_.has_looked && glm::distance(pose_.position, mind_.lead) > 2 * profile_.search_m;
    const bool is_done =
        visit(is_urgent ? profile_.run_speed : profile_.search_speed, look_round_s);
    if (!*mind_.is_waiting) return;
    mind_.has_looked = true;
    if (mind_.role == Role::hold_exit) return face(mind_.lead);
    constexpr float sweep_deg_per_s = 70;
    pose_.facing_deg +=
        sweep_deg_per_s * tick_s * std::cos(mind_.wait_s * glm::two_pi<float>() / look_round_s);
    if (!is_done) return;
    const Assignment next = next_to_search(play_, guard_, mind_);
    mind_.hideout = next.hideout;
    set_off(next.place);
  }

  void hunt() {
    const bool has_sight = mind_.unseen_s < in_sight_s;
    if (check_hideout(profile_.run_speed)) return;
    if (has_sight && mind_.shout_s == 0) speak(play_, guard_, mind_, Occasion::alert);
    if (has_sight && glm::distance(pose_.position, mind_.lead) <= profile_.reach_m) {
      play_.sound({profile_.swing, guard_.eye(play_)});
      return begin(Clip::strike);
    }
    follow_news();
    if (walk(profile_.run_speed)) return;
    mind_.has_looked = true;
    if (has_sight || mind_.role == Role::hold_exit) return face(mind_.lead);
    if (mind_.heading != vec2(0)) face(pose_.position + raised(mind_.heading, 0));
  }

  void begin(Clip deed) {
    mind_.deed = deed;
    mind_.deed_s = 0;
    if (deed == Clip::shout) speak(play_, guard_, mind_, Occasion::alert);
  }

  /// A deed has its effect half-way through.
  void go_on_with_deed() {
    constexpr float shout_s = 0.6F;
    const Clip deed = *mind_.deed;
    const int ticks =
        ticks_in(deed == Clip::strike ? profile_.blow_s : (deed == Clip::shout ? shout_s : 1));
    face(mind_.glance);
    mind_.deed_s += tick_s;
    if (ticks_in(mind_.deed_s) >= ticks) mind_.deed = Clip::idle;
    if (ticks_in(mind_.deed_s) != ticks / 2) return;
    if (deed == Clip::strike) land_blow(play_, guard_);
    if (deed != Clip::reach) return;
    if (!mind_.is_roused()) {
      play_.intend(Intent::Verb::kindle, *std::exchange(mind_.lamp, ThingId{}));
    } else if (const auto* hideout =
                   remembered<Hideout>(play_, *std::exchange(mind_.hideout, ThingId{}))) {
      look_into(play_, *hideout, mind_);
    }
  }

  Clip clip_for(float walked_m) const {
    if (mind_.deed != Clip::idle) return *mind_.deed;
    const bool is_wary = *mind_.alertness >= Alertness::suspicious;
    if (walked_m == 0) return is_wary ? Clip::wary : Clip::idle;
    if (walked_m > 1.1F * profile_.search_speed * tick_s || mind_.alertness == Alertness::alert) {
      return Clip::run;
    }
    return is_wary ? Clip::search : Clip::walk;
  }

  void animate(float walked_m) {
    Mime mime = play_.get(guard_.mime_var);
    const Clip clip = clip_for(walked_m);
    if (clip == Clip::strike && mind_.deed_s == 0) mime.time_s = 0;
    if (profile_.figure.play(mime, clip, walked_m)) {
      play_.sound({profile_.footsteps,
                   pose_.position + up * Body::step_m,
                   {},
                   clip == Clip::run ? 2.0F : 1.2F});
    }
    play_.set(guard_.mime_var, mime);
  }

  const Play& play_;
  const Guard& guard_;
  const Profile& profile_;
  Mind& mind_;
  Pose pose_;
  Walk walk_;
};

}  // namespace

void conduct(const Play& play, const Guard& guard, Mind& mind) { Sentry(play, guard, mind).tick(); }

void speak(const Play& play, const Guard& guard, Mind& mind, Occasion occasion) {
  const std::vector<Bark>& barks = guard.profile().barks.of(occasion);
  const bool shouts = occasion == Occasion::alert || occasion == Occasion::body;
  Cue cue{.position = guard.eye(play),
          .source = guard.id,
          .gain = shouts ? 2.0F : 1.3F,
          .noise_m = shouts ? guard.profile().shout_m : 0,
          .noise = Noise::shout,
          .bus = Bus::voice};
  if (shouts) mind.shout_s = between_shouts_s;
  if (!barks.empty()) {
    const int bark = play.state().jitter.whole(0, static_cast<int>(barks.size()) - 1);
    cue.sound = barks[static_cast<std::size_t>(bark)].clip;
    mind.occasion = occasion;
    mind.bark = bark;
    mind.bark_s = bark_s;
  }
  play.sound(cue);
}

}  // namespace creak
