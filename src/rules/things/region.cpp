#include "rules/things/region.hpp"

#include "rules/story/is_set.hpp"

namespace creak {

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
