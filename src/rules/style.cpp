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
  fields.add("panels", finish.panels, "Raise panels on the wainscot.");
  fields.add("picture_rail", finish.picture_rail, "Add a rail, with a frieze above it.");
  fields.add("rose", finish.rose, "Add a rose in the middle of the ceiling.");
  fields.add("beams", finish.beams, "Beams across the ceiling, if any.");
  fields.add("arches", finish.arches, "The heads of openings. Unless square, trim is stonework.");
  fields.add("vault", finish.vault, "Hangs within the room's height.");
  fields.add("bay", finish.bay_m, "About how far apart ribs and columns are.").metres(2, 20);
  fields.add("shafts", finish.shafts, "Stand shafts against the walls, between the bays.");
  fields.add("blind_arcade", finish.blind_arcade, "Line blank walls with small arches.");
  fields.add("glass", finish.glass, "The panes of its windows, if they show.");
  fields.add("buttresses", finish.buttresses, "Outside, add buttresses between the bays.");
  fields.add("coping", finish.coping, "Tops a yard's walls, or a parapet round a roofed room.");
  fields.add("roof", finish.roof, "A pitched roof, wherever there is room for one.");
}

}  // namespace creak
