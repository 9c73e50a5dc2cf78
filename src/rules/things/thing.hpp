#pragma once

#include "rules/story/action.hpp"
#include "space/light.hpp"
#include "space/navmesh.hpp"
#include "space/space.hpp"

namespace creak {

class Container;
class Site;
struct Stage;

enum class Who { player, chaser, guard };

/// What the rest of a level needs of a thing. Things that nothing watches or hides cost nothing.
struct Demands {
  bool watched = false;   ///< By a `sees`.
  bool toggled = false;   ///< By a `show` or `hide`.
  bool listened = false;  ///< By a step that waits for its use.
  bool stood_on = false;  ///< The player is put here.
  const Container* holder = nullptr;

  ThingId holder_id() const;
};

/// A room or anything in one. A thing is part of the `Game`, so after loading it never changes:
/// what does change, it keeps in the variables that it allots.
class Thing {
 public:
  static constexpr std::string_view kind_name = "thing";

  virtual ~Thing() = default;

  // Loading, in this order.
  virtual void declare(Fields& fields);
  virtual void link(GameReader& /*reader*/) {}
  virtual void place(Site& /*site*/) {}
  virtual void verify(Site& /*site*/) const {}
  virtual void allot(Variables& variables);

  // Called only on things that `Site::activate` was told of.
  virtual void tick(const Play& /*play*/) const {}
  virtual void settle(const Play& /*play*/) const {}
  virtual void fit(const View& /*view*/, std::vector<Panel>& /*panels*/) const {}

  /// Answers an intent that names it.
  virtual void receive(const Play& play, const Intent& intent) const;

  /// Gets each tick's input, from `engage` until it answers the intent `release` with `disengage`.
  virtual void attend(const Play& /*play*/, const Input& /*input*/,
                      const Buttons& /*pressed*/) const {}

  /// While it has the player's attention: a press of use would make it let go.
  virtual bool can_be_left(const View& /*view*/) const { return false; }
  /// While it has their attention, it is not where it stood.
  virtual bool is_in_hand() const { return false; }
  /// Takes all of the player's attention, from whatever had it.
  void engage(const Play& play) const;
  void disengage(const Play& play) const;

  /// Adds what it shows and sounds.
  virtual void show(const View& /*view*/, Stage& /*stage*/) const {}

  /// The light that it gives now. Asked of the level's `lights` alone, for picture and rules alike.
  virtual std::optional<Light> shine(const View& /*view*/) const { return std::nullopt; }
  /// A quick test: false means that its light cannot reach the point.
  virtual bool may_light(const View& /*view*/, vec3 /*point*/) const { return true; }

  /// What it takes off the radius of a noise at a point. Asked of the level's `maskers` alone.
  virtual float masking_m(const View& /*view*/, vec3 /*point*/) const { return 0; }

  /// The room that it takes up now.
  virtual Box volume(const View& /*view*/) const { return box_; }

  /// The instance that it is in. Only what walks through a joint is ever in another than its own.
  virtual InstanceId host(const View& view) const;

  /// The point of it that a person would look at.
  virtual vec3 eye_catcher(const View& view) const { return volume(view).centre(); }

  /// What one of its gates means to a walker, while it is present.
  virtual Passage passage(const View& /*view*/, int /*part*/, Who /*who*/) const {
    return Passage::barred;
  }

  /// Asked of the level's `targets` alone.
  virtual bool can_be_shot(const View& /*view*/) const { return false; }

  /// A block or a rug: what is put on the floor there rests on it, so it is placed first.
  virtual bool is_platform() const { return false; }

  virtual bool can_vanish() const;
  virtual bool is_present(const View& view) const;
  virtual void access_presence(Access& access) const;

  /// A box near which it always stays, unless it walks about.
  const Box& whereabouts() const { return box_; }

  ThingId id;
  std::string name;
  std::string_view type;
  Demands demands;
  ProgressVar seen;    ///< Allotted if it is watched.
  ProgressVar hidden;  ///< Allotted if it is toggled.

 protected:
  /// The name of one of its variables.
  std::string variable(std::string_view what) const {
    return fmt::format("thing.{}.{}", name, what);
  }

  Box box_;

 private:
  Test present_;
  bool starts_hidden_ = false;
};

inline ThingId id_of(const Thing& thing) { return thing.id; }

}  // namespace creak
