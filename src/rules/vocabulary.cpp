#include "rules/vocabulary.hpp"

// One line for each file that adds words, in the order of the reference manual. The file `x.cpp`
// defines `void add_x(Vocabulary&)`.
// clang-format off
#define CREAK_EACH_FILE(X) \
  X(logic)     \
  X(trigger)   \
  X(speech)    \
  X(flow)      \
  X(tallies)   \
  X(mark)      \
  X(region)    \
  X(zone)      \
  X(usable)    \
  X(door)      \
  X(opening)   \
  X(openable)  \
  X(stairs)    \
  X(block)     \
  X(arcade)    \
  X(column)    \
  X(decal)     \
  X(prop)      \
  X(container) \
  X(light)     \
  X(sound)     \
  X(item)      \
  X(pickup)    \
  X(document)  \
  X(journal)   \
  X(throwable) \
  X(hideout)   \
  X(switch)    \
  X(inspectable) \
  X(drawing)   \
  X(radio)     \
  X(phone)     \
  X(terminal)  \
  X(npc)       \
  X(chaser)    \
  X(hunter)    \
  X(guard)     \
  X(checkpoint) \
  X(gun)       \
  X(thing)     \
  X(senses)    \
  X(controls)  \
  X(camera)    \
  X(travel)    \
  X(hallway)   \
  X(screen)    \
  X(music)
// clang-format on

namespace creak {

#define CREAK_DECLARE(file) void add_##file(Vocabulary& vocabulary);
#define CREAK_CALL(file) add_##file(vocabulary);

CREAK_EACH_FILE(CREAK_DECLARE)

Vocabulary Vocabulary::standard() {
  Vocabulary vocabulary;
  CREAK_EACH_FILE(CREAK_CALL)
  return vocabulary;
}

}  // namespace creak
