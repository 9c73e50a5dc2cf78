#include "rules/things/region.hpp"

#include <set>

#include "rules/load/site.hpp"
#include "rules/story/is_set.hpp"
#include "rules/things/prop.hpp"

namespace creak {

void Region::declare_clues(Fields& fields) {
  fields.add("clues", least_clues_, "`check` fails unless this many clues can be read in it.")
      .range(0, 999);
}

void Region::verify(Site& site) const {
  if (least_clues_ == 0) return;
  std::set<const Clue*> clues;
  for (const auto& thing : site.level.things) {
    if (!bounds().grown(half_wall_m).contains(thing->whereabouts().centre())) continue;
    if (const auto* prop = dynamic_cast<const Prop*>(thing.get())) {
      clues.insert(prop->reveals().begin(), prop->reveals().end());
    }
  }
  if (std::ssize(clues) >= least_clues_) return;
  site.report("clues", fmt::format("It should hold {} clues, but what is in it `reveals` {}.",
                                   least_clues_, clues.size()));
}

void Region::allot(Variables& variables) {
  Thing::allot(variables);
  inside = variables.progress(variable("inside"));
  visited = variables.progress(variable("visited"));
}

void Region::receive(const Play& play, const Intent& intent) const {
  const bool enters = intent.verb == Intent::Verb::enter;
  if (!enters && intent.verb != Intent::Verb::leave) return Thing::receive(play, intent);
  if (play.is(inside) == enters) return;
  play.set(inside, enters);
  play.raise(enters ? enter_event : leave_event, id);
  if (!enters) return;
  welcome(play);
  play.set(visited, true);
}

void add_region(Vocabulary& vocabulary) {
  vocabulary.triggers.add<OnThing<Region>>("enter", "The player enters a room or zone.",
                                           &enter_event);
  vocabulary.triggers.add<OnThing<Region>>("leave", "The player leaves one.", &leave_event);
  vocabulary.conditions.add<IsSet<Region>>("inside", "The player is in a room or zone.", "inside",
                                           &Region::inside);
  vocabulary.conditions.add<IsSet<Region>>("visited", "The player has ever been in one.", "visited",
                                           &Region::visited);
}

}  // namespace creak
