#include "space/trim.hpp"

#include <algorithm>

#include "space/mouldings.hpp"

namespace creak {
namespace {

constexpr float wainscot_height_m = 1;
constexpr float frieze_m = 0.42F;
constexpr float lowest_overhead_m = 2.25F;

constexpr std::array<vec2, 6> skirting{
    {{0.022F, 0}, {0.022F, 0.125F}, {0.013F, 0.14F}, {0.016F, 0.16F}, {0.008F, 0.18F}, {0, 0.18F}}};
constexpr std::array<vec2, 6> dado_rail{
    {{0, -0.04F}, {0.01F, -0.035F}, {0.012F, -0.01F}, {0.024F, 0}, {0.024F, 0.022F}, {0, 0.03F}}};
constexpr std::array<vec2, 5> picture_rail{
    {{0, -0.025F}, {0.008F, -0.022F}, {0.022F, 0.008F}, {0.018F, 0.022F}, {0, 0.022F}}};
constexpr std::array<vec2, 10> cornice{{{0, -0.15F},
                                        {0.016F, -0.15F},
                                        {0.016F, -0.125F},
                                        {0.028F, -0.12F},
                                        {0.037F, -0.085F},
                                        {0.06F, -0.052F},
                                        {0.1F, -0.035F},
                                        {0.1F, -0.018F},
                                        {0.125F, -0.018F},
                                        {0.125F, 0}}};

/// From a panel's raised field, down its bevel and over the moulding round it.
constexpr std::array<vec2, 5> panel_edge{
    {{-0.075F, 0.012F}, {-0.03F, 0.002F}, {-0.018F, 0.016F}, {-0.006F, 0.018F}, {0, 0}}};
constexpr std::array<vec2, 9> ceiling_rose{{{0, -0.03F},
                                            {0.09F, -0.03F},
                                            {0.12F, -0.012F},
                                            {0.2F, -0.028F},
                                            {0.23F, -0.008F},
                                            {0.3F, -0.008F},
                                            {0.32F, -0.024F},
                                            {0.35F, -0.02F},
                                            {0.37F, 0}}};

void add_panels(const Run& run, float height_m, const Material& material, ModelBuilder& model) {
  constexpr float panel_m = 0.55F;
  constexpr float stile_m = 0.08F;
  constexpr float narrowest_m = 0.34F;
  if (run.length_m < narrowest_m) return;
  const auto stiles =
      divide(stile_m / 2, run.length_m - stile_m / 2, parts_in(run.length_m, panel_m));
  for (std::size_t i = 1; i < stiles.size(); ++i) {
    const auto rectangle = [&](float inset_m) {
      const vec2 low(stiles[i - 1] + stile_m / 2 + inset_m, inset_m);
      const vec2 high(stiles[i] - stile_m / 2 - inset_m, height_m - inset_m);
      return Outline{low, {low.x, high.y}, high, {high.x, low.y}, low};
    };
    add_moulding(run.facade, rectangle(0), panel_edge, material, model);
    add_infill(run.facade.advanced(panel_edge[0].y), rectangle(-panel_edge[0].x), material, model);
  }
}

void add_panelling(const RoomPlan& room, std::span<const Face> walls, const Works& works,
                   ModelBuilder& model) {
  constexpr float bottom_m = 0.25F;
  constexpr float height_m = 0.62F;
  constexpr float frame_m = 0.1F;
  std::vector<Bounds> frames;
  frames.reserve(works.openings.size());
  for (const Bounds& opening : works.openings) {
    frames.push_back(opening.grown({frame_m, 0, frame_m}));
  }
  const Outline extent{{0, 0}, {frame_m / 4, height_m}};
  for (const Run& run : clear_of(runs_at(walls, room.box.min.y + bottom_m), extent, frames)) {
    add_panels(run, height_m, *room.finish.wainscot, model);
  }
}

/// Beams cross the room the short way, in an even number, which leaves the middle for a lamp.
void add_beams(const RoomPlan& room, const Works& works, ModelBuilder& model) {
  constexpr float spacing_m = 1.1F;
  constexpr std::array<vec2, 6> beam{{{-0.07F, 0},
                                      {0.07F, 0},
                                      {0.07F, -0.11F},
                                      {0.05F, -0.13F},
                                      {-0.05F, -0.13F},
                                      {-0.07F, -0.11F}}};
  const int along = room.long_axis();
  const int count = 2 * parts_in(room.box.size()[along], 2 * spacing_m);
  const auto lines = divide(room.box.min[along], room.box.max[along], 2 * count);
  for (std::size_t i = 1; i < lines.size(); i += 2) {
    vec3 from = raised(plan(room.box.min), room.box.max.y);
    vec3 to = room.box.max;
    from[along] = to[along] = lines[i];
    const Bounds whole = Bounds{from + up * beam[3].y, to}.grown({beam[1].x, 0, beam[1].x});
    const Bounds reach = common_to(whole, room.box.grown(-vec3(half_wall_m, 0.01F, half_wall_m)));
    if (overlaps_any(reach, works.stairways) || overlaps_any(reach, works.openings)) continue;
    model.extrude(beam, from, to, outward_from(along), *room.finish.beams);
  }
}

void add_ceiling_trim(const RoomPlan& room, std::span<const Face> walls, const Works& works,
                      ModelBuilder& model) {
  constexpr float below_m = 0.01F;
  const Finish& finish = room.finish;
  if (finish.cornice) {
    add_course(runs_at(walls, room.box.max.y - below_m), scaled(cornice, vec2(1), {0, below_m}),
               *finish.ceiling, model);
  }
  if (!room.is_enclosed() || finish.vault != Vault::none) return;
  if (finish.beams != nullptr && room.box.size().y > lowest_overhead_m) {
    add_beams(room, works, model);
  }
  const vec3 middle = raised(plan(room.box.centre()), room.box.max.y);
  const Bounds reach = Bounds{middle, middle}.grown(ceiling_rose.back().x);
  const bool fits = std::min(room.box.size().x, room.box.size().z) > 3 * reach.size().x;
  if (finish.rose && fits && !overlaps_any(reach, works.stairways)) {
    model.lathe(ceiling_rose, {middle}, 16, *finish.ceiling);
  }
}

}  // namespace

void add_face(const Face& face, Works& works) {
  ModelBuilder& model = works.model_of(face.room);
  Face upper = face;
  if (face.room && face.takes_trim) {
    const RoomPlan& room = works.blueprint.rooms[*face.room];
    const float top = room.box.min.y + wainscot_height_m;
    if (room.finish.wainscot != nullptr && face.rectangle.min.y < top) {
      Face foot = face;
      foot.rectangle.max.y = upper.rectangle.min.y = std::min(top, face.rectangle.max.y);
      model.polygon(foot.corners(), *room.finish.wainscot, room.box.min.y);
    }
  }
  model.polygon(upper.corners(), *face.material);
}

void add_trim(std::size_t room, Works& works) {
  const RoomPlan& plan = works.blueprint.rooms[room];
  const Finish& finish = plan.finish;
  const std::vector<Face> walls = works.walls_of(room);
  ModelBuilder& model = works.model_of(room);
  const auto add_rail = [&](float y, std::span<const vec2> profile, const Material& material) {
    add_course(clear_of(runs_at(walls, y), profile, works.openings), profile, material, model);
  };
  // In a stone room the woodwork is all of a piece with the wainscot.
  const bool is_panelled = finish.panels && finish.wainscot != nullptr;
  const Material& joinery = *(is_panelled && finish.is_stonework() ? finish.wainscot : finish.trim);
  if (finish.skirting) add_rail(plan.box.min.y, skirting, joinery);
  if (finish.wainscot != nullptr) add_rail(plan.box.min.y + wainscot_height_m, dado_rail, joinery);
  if (is_panelled) add_panelling(plan, walls, works, model);
  if (finish.picture_rail && plan.box.size().y - frieze_m > lowest_overhead_m) {
    add_rail(plan.box.max.y - frieze_m, picture_rail, joinery);
  }
  if (finish.ceiling != nullptr) add_ceiling_trim(plan, walls, works, model);
}

}  // namespace creak
