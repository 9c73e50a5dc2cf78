#pragma once

#include <string>
#include <vector>

#include "core/geometry.hpp"
#include "core/id.hpp"

// The parts of `State` that guards, locks and the journal keep.
namespace creak {

/// What the guards of one instance have told one another in the present encounter.
struct Blackboard {
  vec3 last_known{};
  std::vector<vec3> searched;

  static void list(auto& self, auto& field) {
    field("last_known", self.last_known);
    field("searched", self.searched);
  }
};

/// A lock that is being picked.
struct Picking {
  float pick_deg = 0;
  float turn_deg = 0;        ///< Of the cylinder.
  bool binds = false;        ///< It is under tension, and will turn no further.
  bool has_snapped = false;  ///< A pick has broken, and the tension is still on.

  static void list(auto& self, auto& field) {
    field("pick", self.pick_deg);
    field("turn", self.turn_deg);
    field("binds", self.binds);
    field("snapped", self.has_snapped);
  }
};

/// A code lock that is being worked.
struct Dial {
  std::string digits;
  int wheel = 0;
  int refusal_ticks = 0;

  static void list(auto& self, auto& field) {
    field("digits", self.digits);
    field("wheel", self.wheel);
    field("refusal", self.refusal_ticks);
  }
};

/// Something thrown.
struct Flight {
  vec3 position{};
  vec3 velocity{};  ///< Zero once it is at rest.
  float bounces = 0;
  float spin_deg = 0;
};

struct Missile {
  std::string item;
  InstanceId instance;
  Flight flight;
  int ticks = 0;

  static void list(auto& self, auto& field) {
    field("item", self.item);
    field("instance", self.instance);
    field("flight", self.flight);
    field("ticks", self.ticks);
  }
};

/// A document that has been read, or a detail that has been observed.
struct Finding {
  LevelId level;
  std::string thing;

  bool operator==(const Finding&) const = default;

  static void list(auto& self, auto& field) {
    field("level", self.level);
    field("thing", self.thing);
  }
};

struct Journal {
  std::vector<Finding> findings;
  bool is_open = false;
  int section = 0;
  int row = 0;

  static void list(auto& self, auto& field) {
    field("findings", self.findings);
    field("open", self.is_open);
    field("section", self.section);
    field("row", self.row);
  }
};

/// Skills unlock nothing, so they are no part of progress.
struct Experience {
  int finesse = 0;
  int acuity = 0;

  static void list(auto& self, auto& field) {
    field("finesse", self.finesse);
    field("acuity", self.acuity);
  }
};

/// A word in the corner of the screen, such as a new objective.
struct Notice {
  std::string heading;
  std::string text;
  float age_s = 0;

  static void list(auto& self, auto& field) {
    field("heading", self.heading);
    field("text", self.text);
    field("age", self.age_s);
  }
};

}  // namespace creak
