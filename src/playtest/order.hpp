#pragma once

#include <functional>
#include <map>

#include "core/registry.hpp"
#include "playtest/pilot.hpp"

namespace creak {

/// Whoever watches a walkthrough. Each part is optional.
struct Audience {
  std::function<void(Session&)> after_tick;
  std::function<void(Session&, const std::string& name)> screenshot;
};

/// One run of a walkthrough.
struct Run {
  Pilot pilot;
  const Audience& audience;
  std::map<std::string, std::string> saves;
  std::uint64_t seed = 0;
  bool is_careless = false;  ///< It ignores stealth.
};

/// One step of a walkthrough, with its names looked up in one level.
class Order {
 public:
  virtual ~Order() = default;
  virtual void declare(Fields& fields) = 0;

  /// Throws `Failure`.
  virtual void carry_out(Run& run) const = 0;

  /// Set if it may wait this long for the player to arrive in a level that has its names.
  virtual std::optional<float> patience_s() const { return std::nullopt; }
  /// Otherwise it fails if a guard catches the player.
  virtual bool can_be_caught() const { return false; }
};

/// A step as it is written, and read for each level that the player might be in.
struct Instruction {
  Source at;
  std::string text;

  /// By level. Null where the level lacks something that the step names.
  std::vector<std::unique_ptr<Order>> orders;
};

struct Instructions {
  std::vector<std::shared_ptr<const Instruction>> list;

  /// Throws `FailedStep`.
  void carry_out(Run& run) const;
};
CREAK_DECLARE_CODEC(Instructions, "steps");

struct FailedStep {
  const Instruction* step = nullptr;
  std::string cause;
};

const Registry<Order>& order_kinds();

/// Uses the door that stands at a segment's exit, which is the next segment's own.
void use_exit(Pilot& pilot, bool hurried);

/// Those for hallways, and for things that are held.
void add_hallway_orders(Registry<Order>& kinds);
void add_stealth_orders(Registry<Order>& kinds);

}  // namespace creak
