#include <algorithm>

#include "rules/instances.hpp"
#include "rules/load/site.hpp"
#include "rules/player/movement.hpp"
#include "rules/scene.hpp"
#include "rules/story/is_set.hpp"
#include "rules/story/music.hpp"
#include "rules/things/hunter.hpp"
#include "rules/things/mark.hpp"
#include "rules/things/placement.hpp"
#include "rules/things/pursuit.hpp"

namespace creak {
namespace {

enum class Pursuit { navmesh, direct };
constexpr auto words_of(Pursuit /*any*/) { return words("navmesh", "direct"); }

constexpr float chest_m = 1.2F;
constexpr float running_speed = 3;
constexpr float replan_ticks = 12;
constexpr float recatch_ticks = ticks_per_second;

class Chaser : public Hunter {
 public:
  static constexpr std::string_view kind_name = "chaser";

  void declare(Fields& fields) override {
    placement_.declare(fields);
    fields.add("model", model_, "It has the animations idle, wake, walk, run and fall.")
        .preset("visitor");
    fields.add("speed", speed_, "How fast it comes.").unit("m/s").range(0, 12);
    fields.add("turn_speed", turn_speed_, "How fast it turns.").unit("°/s").range(10, 3600);
    fields.add("path", pursuit_, "`direct` heads straight, through anything, at its own height.");
    fields.add("reach", reach_m_, "It catches within this, with nothing between.").metres(0.3, 10);
    fields.add("wake_time", wake_s_, "How long it takes to wake.").seconds();
    fields.add("stride", stride_m_, "The length of one step, if its model does not say.")
        .metres(0.1, 5);
    fields.add("footsteps", footsteps_, "The sound of a step.").preset("step_heavy");
    fields.add("wake_sound", wake_sound_, "Played as it wakes.").preset("growl");
    fields.add("fall_sound", fall_sound_, "Played as it is shot.").preset("body_fall");
    Thing::declare(fields);
  }

  void place(Site& site) override {
    stand(site, placement_.resolve(site, nullptr).value_or(Pose{}), model_);
    site.activate(*this);
    figure_ = Figure(model_, stride_m_);
  }

  void allot(Variables& variables) override {
    Hunter::allot(variables);
    awake = variables.progress(variable("awake"));
    mime_ = variables.motion<Mime>(variable("mime"));
    motion_ = variables.motion(variable("motion"), Motion{box_.pose});
  }

  void tick(const Play& play) const override {
    Motion motion = play.get(motion_);
    motion.ticks_in_state += 1;
    const bool can_hunt = play.is(awake) && is_present(play) && is_live(play.state(), host(play));
    motion.walked_m = 0;
    if (can_hunt) hunt(play, play.in(host(play)), motion);
    play.set(motion_, motion);
    animate(play, motion);
  }

  void receive(const Play& play, const Intent& intent) const override {
    if (intent.verb == Intent::Verb::seize && play.is(awake)) play.raise(caught_event, id);
    if (intent.verb == Intent::Verb::fire) {
      sleep(play);
      play.set(defeated, true);
      restart(play);
      play.sound({fall_sound_, pose(play).position + up * Body::step_m, id});
    }
    Thing::receive(play, intent);
  }

  void show(const View& view, Stage& stage) const override {
    if (model_ == nullptr) return;
    stage.actors.push_back({.key = stage.key(id),
                            .model = model_,
                            .matrix = pose(view).about_face().matrix(),
                            .posture = figure_.posture(view.get(mime_)),
                            .straddles_joint = !view.state()[view.instance()].joints.empty(),
                            .host = host(view)});
  }

  InstanceId host(const View& view) const override {
    const InstanceId other{static_cast<int>(view.get(motion_).strayed_to)};
    return other && joint_between(view.state(), view.instance(), other) != nullptr
               ? other
               : view.instance();
  }

  /// One that has strayed into a segment goes when that segment does.
  bool can_vanish() const override { return true; }
  bool is_present(const View& view) const override {
    const bool is_lost = view.get(motion_).strayed_to >= 0 && host(view) == view.instance();
    return !is_lost && Thing::is_present(view);
  }

  Pose pose(const View& view) const override {
    return frame_of(view.state(), host(view), view.instance()) * view.get(motion_).pose;
  }

  void wake(const Play& play, const Mark* at) const {
    if (play.is(defeated) || (play.is(awake) && at == nullptr)) return;
    play.set(awake, true);
    if (at != nullptr) play.set(motion_, Motion{at->pose()});
    restart(play);
    play.sound({wake_sound_, eye_catcher(play), id});
    change_music(play, Mood::chase);
  }

  /// The music calms once no chaser of the level is awake.
  void sleep(const Play& play) const {
    if (!play.is(awake)) return;
    play.set(awake, false);
    const bool others = std::ranges::any_of(play.level().targets, [&](const Thing* thing) {
      const auto* other = dynamic_cast<const Chaser*>(thing);
      return other != nullptr && play.is(other->awake);
    });
    if (!others && play.state().mix.mood == Mood::chase) change_music(play, Mood::ambient);
  }

  ProgressVar awake;

 private:
  struct Motion {
    Pose pose;              ///< In the frame of the instance that it stands in.
    float strayed_to = -1;  ///< That instance, if it is not its own.
    vec3 waypoint{};
    float ticks_to_replan = 0;
    float ticks_to_catch = 0;
    float ticks_in_state = 0;
    float walked_m = 0;  ///< In this tick.
  };

  void restart(const Play& play) const {
    const Motion motion = play.get(motion_);
    play.set(motion_, Motion{motion.pose, motion.strayed_to});
  }

  /// `here` is the instance that it stands in.
  void hunt(const Play& play, const Play& here, Motion& motion) const {
    const vec3 prey = here.player_feet();
    const vec3 feet = motion.pose.position;
    if (motion.ticks_in_state * tick_s < wake_s_) return turn(motion, prey);

    motion.ticks_to_catch = std::max(motion.ticks_to_catch - 1, 0.0F);
    if (can_reach(here, feet, prey)) {
      if (motion.ticks_to_catch == 0) {
        play.intend(Intent::Verb::seize, id);
        motion.ticks_to_catch = recatch_ticks;
      }
      return turn(motion, prey);
    }
    if (pursuit_ == Pursuit::direct) {
      motion.waypoint = raised(plan(prey), feet.y);
    } else if (--motion.ticks_to_replan <= 0) {
      motion.waypoint = next_waypoint(here, feet);
      motion.ticks_to_replan = replan_ticks;
    }
    stride(here, motion);
    if (const Joint* joint = joint_passed(here.state()[here.instance()], motion.pose.position)) {
      motion.pose = joint->frame.inverse() * motion.pose;
      motion.strayed_to = joint->to == play.instance() ? -1 : static_cast<float>(joint->to.value);
      motion.ticks_to_replan = 0;
    }
  }

  bool can_reach(const View& view, vec3 feet, vec3 prey) const {
    const Ray grasp = Ray::between(feet + up * chest_m, prey + up * Body::crouching_m);
    return glm::distance(plan(feet), plan(prey)) <= reach_m_ &&
           std::abs(feet.y - prey.y) < chest_m &&
           view.space().reaches(grasp, {.instance = view.state().player.instance});
  }

  void stride(const Play& here, Motion& motion) const {
    vec3& feet = motion.pose.position;
    const vec2 moved = approach(plan(feet), plan(motion.waypoint), speed_ * tick_s);
    const float walked_m = glm::distance(moved, plan(feet));
    if (walked_m == 0) return turn(motion, here.player_feet());
    turn(motion, motion.waypoint);
    if (moved == plan(motion.waypoint)) motion.ticks_to_replan = 0;
    feet = raised(moved,
                  pursuit_ == Pursuit::direct ? feet.y : footing_at(here, raised(moved, feet.y)));

    motion.walked_m = walked_m;
  }

  void turn(Motion& motion, vec3 toward) const {
    const float turn_deg =
        turn_between(motion.pose.facing_deg, facing_of(toward - motion.pose.position));
    motion.pose.facing_deg =
        turn_between(0, motion.pose.facing_deg + approach(0, turn_deg, turn_speed_ * tick_s));
  }

  void animate(const Play& play, const Motion& motion) const {
    const float time_s = motion.ticks_in_state * tick_s;
    Clip clip = play.is(defeated) ? Clip::fall : Clip::idle;
    if (play.is(awake) && time_s < wake_s_) clip = Clip::wake;
    if (motion.walked_m > 0) clip = speed_ > running_speed ? Clip::run : Clip::walk;
    Mime mime = play.get(mime_);
    if (figure_.play(mime, clip, motion.walked_m)) {
      play.in(host(play)).sound({footsteps_, motion.pose.position + up * Body::step_m});
    }
    if (clip == Clip::wake) mime.time_s = figure_.length_s(clip) * time_s / wake_s_;
    play.set(mime_, mime);
  }

  Placement placement_;
  const Model* model_ = nullptr;
  float speed_ = 2.2F;
  float turn_speed_ = 300;
  Pursuit pursuit_ = Pursuit::navmesh;
  float reach_m_ = 0.8F;
  float wake_s_ = 1;
  float stride_m_ = 0.8F;
  const Sound* footsteps_ = nullptr;
  const Sound* wake_sound_ = nullptr;
  const Sound* fall_sound_ = nullptr;
  Figure figure_;
  MotionVar<Motion> motion_;
  MotionVar<Mime> mime_;
};

class Sleep : public Action {
 public:
  void declare(Fields& fields) override { fields.add("chaser", chaser_, "Which one.").required(); }
  void start(const Play& play, Task& /*task*/) const override { chaser_->sleep(play); }

  void access(Access& access) const override {
    access.changes(chaser_->awake);
    access.reads.insert(chaser_->defeated);
  }

 protected:
  const Chaser* chaser_ = nullptr;
};

class Wake : public Sleep {
 public:
  void declare(Fields& fields) override {
    Sleep::declare(fields);
    fields.add("at", at_, "Moves it here first.");
  }

  void start(const Play& play, Task& /*task*/) const override { chaser_->wake(play, at_); }

 private:
  const Mark* at_ = nullptr;
};

}  // namespace

void add_chaser(Vocabulary& vocabulary) {
  vocabulary.things.add<Chaser>(
      "chaser", "Sleeps until woken, then follows the player, opening unlocked doors.");
  vocabulary.actions.add<Wake>("wake",
                               "Wakes a chaser that has not been shot, and starts chase music.");
  vocabulary.actions.add<Sleep>("sleep", "Stops a chaser, and its music.");

  vocabulary.conditions.add<IsSet<Chaser>>("awake", "A chaser is awake.", "awake", &Chaser::awake);
}

}  // namespace creak
