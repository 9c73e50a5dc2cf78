#pragma once

#include <memory>

#include "core/codecs.hpp"
#include "rules/story/access.hpp"

namespace creak {

class GameReader;
class View;

/// Something that is true or false now. It depends on progress alone.
class Condition {
 public:
  virtual ~Condition() = default;
  virtual void declare(Fields& fields) = 0;

  /// Called once its fields have been read without a problem.
  virtual void link(GameReader& /*reader*/) {}

  virtual bool holds(const View& view) const = 0;
  virtual void access(Access& access) const = 0;
};

/// A field that holds a condition. Left out, it always holds.
struct Test {
  std::unique_ptr<Condition> condition;

  explicit operator bool() const { return condition != nullptr; }
  bool holds(const View& view) const { return !condition || condition->holds(view); }
  void access(Access& access) const {
    if (condition) condition->access(access);
  }
};
CREAK_DECLARE_CODEC(Test, "condition");

}  // namespace creak
