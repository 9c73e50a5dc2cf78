#pragma once

#include "rules/guards/profile.hpp"
#include "rules/guards/walk.hpp"
#include "rules/things/hunter.hpp"

namespace creak {

class Room;

inline constexpr EventKind alerted_event{"alerted"};
inline constexpr EventKind searching_event{"searching"};
inline constexpr EventKind calmed_event{"calmed"};

/// A place on a guard's round.
struct Stop {
  Spot at;
  const Room* in = nullptr;
  float wait_s = 0;
  std::optional<Facing> look;
  vec3 position{};

  void declare(Fields& fields);
};

/// A thing that a guard has in mind. Null if there is none, or the game has changed since a save.
template <class T>
const T* remembered(const View& view, ThingId id) {
  const bool exists = id && id.index() < view.level().things.size();
  return exists ? dynamic_cast<const T*>(&view.level()[id]) : nullptr;
}

/// A guard as a thing: his fields, his state and how he shows. What he senses is in `perception`,
/// and what he does about it in `conduct`.
class Guard final : public Hunter {
 public:
  static constexpr std::string_view kind_name = "guard";

  void declare(Fields& fields) override;
  void place(Site& site) override;
  void verify(Site& site) const override;
  void allot(Variables& variables) override;
  void receive(const Play& play, const Intent& intent) const override;
  void show(const View& view, Stage& stage) const override;
  std::optional<Light> shine(const View& view) const override;
  bool may_light(const View& view, vec3 point) const override;
  Pose pose(const View& view) const override { return view.get(pose_var); }

  const Profile& profile() const { return *profile_; }
  /// Never empty: without a route, it is his post.
  const std::vector<Stop>& route() const { return route_; }
  const Stop& stop(int index) const {
    return route_[static_cast<std::size_t>(stepped(index, 0, route_.size()))];
  }
  bool is_on_duty(const View& view) const { return !view.is(defeated) && is_present(view); }
  vec3 eye(const View& view) const { return pose(view).position + up * eye_m; }

  /// He forgets the player, and is back on his route.
  void calm(const Play& play) const;

  static constexpr float eye_m = 1.62F;

  MotionVar<Pose> pose_var;
  MotionVar<Mind> mind_var;
  MotionVar<Walk> walk_var;
  MotionVar<Mime> mime_var;
  MotionVar<Whole<bool>> found_var;  ///< His body has been.
  ProgressVar alertness;             ///< As the story has been told of it.

 private:
  void change_alertness(const Play& play, Alertness to) const;

  std::optional<Spot> at_;
  const Room* in_ = nullptr;
  std::optional<Facing> facing_;
  const Profile* profile_ = nullptr;
  std::vector<Stop> route_;
};

}  // namespace creak
