#include "rules/style.hpp"

#include "rules/load/game_reader.hpp"

namespace creak {

void Style::declare(Fields& fields) {
  fields.add("walls", finish.walls, "The walls, from inside.").preset("plaster");
  fields.add("floor", finish.floor, "The floor.").preset("floorboards");
  fields.add("ceiling", finish.ceiling, "The ceiling and cornice.").preset("plaster");
  fields.add("outside", finish.outside, "The walls, from outdoors.").preset("brick");
  fields.add("trim", finish.trim, "Skirting, frames and railings.").preset("wood");
  fields.add("wainscot", finish.wainscot, "The lowest metre of the walls, if it differs.");
  fields.add("skirting", finish.skirting, "Add a skirting board.");
  fields.add("cornice", finish.cornice, "Add a cornice.");
}

}  // namespace creak
