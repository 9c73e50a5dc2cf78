#pragma once

#include "rules/things/thing.hpp"

namespace creak {

struct Texts;

inline constexpr EventKind use_event{"use"};
inline constexpr EventKind refused_event{"refused"};
inline constexpr EventKind put_down_event{"put_down"};

/// A thing that the player can look at and use. Focus and input know no more than this about it.
class Usable : public Thing {
 public:
  static constexpr std::string_view kind_name = "usable thing";

  void declare(Fields& fields) override;
  void allot(Variables& variables) override;
  void receive(const Play& play, const Intent& intent) const override;

  /// Names what using it will do.
  std::string_view prompt(const View& view) const { return prompt_.empty() ? verb(view) : prompt_; }
  virtual std::string_view label() const { return label_; }

  /// While it is busy with its last use, it ignores another.
  virtual bool is_busy(const View& view) const { return on_use_.is_running(view); }

  /// It was for using once, and has been.
  bool is_spent(const View& view) const;

  bool is_allowed(const View& view) const { return needs_.holds(view); }

  /// From how far it can be used.
  virtual float reach_m(const View& view) const;
  /// A quick test: false means that no part of it is this near to the point.
  virtual bool is_near(const View& /*view*/, vec3 point, float reach_m) const {
    return box_.near(point, reach_m);
  }

  /// Plays a sound from where it is.
  void emit(const Play& play, const Sound* sound, float noise_m = 0) const;

  ProgressVar used;

 protected:
  virtual std::string_view verb(const View& view) const = 0;

  /// Does what its type does. False if it will not, having shown why.
  virtual bool act(const Play& play) const = 0;

  /// Shows that `needs` does not hold.
  virtual void refuse(const Play& play) const;

  /// Whether anything but its type gives a reason to use it.
  bool has_uses() const {
    return !on_use_.actions.empty() || needs_ || once_ || !prompt_.empty() || demands.listened;
  }

 private:
  Test needs_;
  std::string refusal_;
  Script on_use_;
  bool once_ = false;
  std::string prompt_;
  std::string label_;
};

}  // namespace creak
