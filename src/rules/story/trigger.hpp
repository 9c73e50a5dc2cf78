#pragma once

#include "rules/story/condition.hpp"

namespace creak {

inline constexpr EventKind start_event{"start"};

/// An event that a step waits for. It counts only while that step listens.
class Trigger {
 public:
  virtual ~Trigger() = default;
  virtual void declare(Fields& /*fields*/) {}

  /// Called once its fields have been read without a problem.
  virtual void link(GameReader& /*reader*/) {}

  virtual bool matches(const Happening& /*happening*/) const { return false; }

  /// Set if it fires by itself, this long after its step starts listening.
  virtual std::optional<float> timer_s() const { return std::nullopt; }
};

/// Waits for a kind of event, from whatever source.
class OnEvent : public Trigger {
 public:
  explicit OnEvent(const EventKind* kind) : kind_(kind) {}
  bool matches(const Happening& happening) const override { return happening.kind == kind_; }

 private:
  const EventKind* kind_;
};

/// Waits for a kind of event from one thing of type `T`, or from any if none is named.
template <class T>
class OnThing : public OnEvent {
 public:
  using OnEvent::OnEvent;

  void declare(Fields& fields) override {
    fields.add("source", source_, "Which one. Left out, any will do.");
  }

  bool matches(const Happening& happening) const override {
    return OnEvent::matches(happening) &&
           (source_ == nullptr || id_of(*source_) == happening.thing);
  }

 protected:
  const T* source_ = nullptr;
};

/// What a step waits for: an event, a condition, or nothing.
struct When {
  std::unique_ptr<Trigger> trigger;
  Test test;
};
CREAK_DECLARE_CODEC(When, "event or condition");

}  // namespace creak
