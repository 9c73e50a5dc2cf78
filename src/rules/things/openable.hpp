#pragma once

#include "rules/locks/lock.hpp"

namespace creak {

struct Item;

inline constexpr EventKind opened_event{"opened"};
inline constexpr EventKind closed_event{"closed"};

/// What doors and containers share: opening, shutting, locks and jams.
class Openable {
 public:
  static constexpr std::string_view kind_name = "door or container";

  virtual ~Openable() = default;
  virtual const Usable& self() const = 0;

  /// `to` is an angle for a door, and 0 to 1 for a container. Left out, it opens as by hand.
  /// Guards pay no heed to the noise that a chaser or another guard makes.
  void swing_open(const Play& play, std::optional<float> to, std::optional<float> seconds,
                  Who who = Who::player) const;
  void swing_shut(const Play& play, std::optional<float> seconds, Who who = Who::player) const;
  const Lock& lock() const { return lock_; }
  float swing_s() const { return swing_s_; }

  bool is_moving(const View& view) const;

  /// Why a walker cannot open it, as in "is locked". Empty if they can. The player will turn a key
  /// on the way somewhere, but not spend one.
  std::string hindrance(const View& view, Who who) const;

  ProgressVar open;
  ProgressVar locked;
  ProgressVar jammed;

 protected:
  void declare_latch(Fields& fields, std::string_view opening, std::string_view closing);
  void allot_latch(Variables& variables, const std::string& prefix, float open_to);

  /// How far it opens by hand, away from someone at this point.
  virtual float full_swing(vec3 opener) const = 0;

  std::string_view latch_verb(const View& view) const;

  /// The player's attempt to open or shut it.
  bool work_latch(const Play& play) const;
  /// Answers an intent that comes of working its lock. False for any other.
  bool receive_at_lock(const Play& play, const Intent& intent) const;
  void rattle(const Play& play) const;

  MotionVar<Tween> swing_;
  bool starts_open_ = false;
  Lock lock_;

 private:
  bool has_key(const View& view) const;
  void emit(const Play& play, const Sound* sound, Who who = Who::player) const;

  bool starts_locked_ = false;
  bool starts_jammed_ = false;
  const Item* key_ = nullptr;
  bool consumes_ = false;
  std::string stuck_line_;
  float swing_s_ = 0.6F;
  float noise_m_ = 6;
  const Sound* open_sound_ = nullptr;
  const Sound* close_sound_ = nullptr;
  const Sound* rattle_sound_ = nullptr;
  const Sound* unlock_sound_ = nullptr;
};

inline ThingId id_of(const Openable& openable) { return openable.self().id; }

}  // namespace creak
