#include "space/exterior.hpp"

#include <algorithm>

#include "space/mouldings.hpp"

namespace creak {
namespace {

constexpr float parapet_m = 0.75F;
constexpr float back_m = -wall_thickness_m;
constexpr std::array<vec2, 4> outer_plinth{{{0.05F, 0}, {0.05F, 0.6F}, {0.02F, 0.7F}, {0, 0.7F}}};
constexpr std::array<vec2, 4> eaves_course{
    {{0, -0.25F}, {0.14F, -0.06F}, {0.14F, 0.02F}, {0, 0.12F}}};
constexpr std::array<vec2, 4> parapet{
    {{0, wall_thickness_m}, {0, parapet_m}, {back_m, parapet_m}, {back_m, wall_thickness_m}}};
constexpr std::array<vec2, 7> saddle_coping{{{0, -0.02F},
                                             {0.05F, 0},
                                             {0.05F, 0.06F},
                                             {-half_wall_m, 0.17F},
                                             {back_m - 0.05F, 0.06F},
                                             {back_m - 0.05F, 0},
                                             {back_m, -0.02F}}};

constexpr std::array<vec2, 3> drip_course{{{0, -0.12F}, {0.06F, -0.06F}, {0, 0.06F}}};

/// Where a buttress steps back, and a course runs along the wall, as shares of their height.
constexpr std::array set_offs{0.4F, 0.75F};

/// A room with its walls and slabs.
Bounds shell_of(const RoomPlan& room) {
  return room.box.grown({half_wall_m, wall_thickness_m, half_wall_m});
}

/// The shells of the other rooms that have roofs.
std::vector<Bounds> buildings_beside(const RoomPlan& room, const Blueprint& blueprint) {
  std::vector<Bounds> shells;
  for (const RoomPlan& other : blueprint.rooms) {
    if (&other != &room && other.finish.ceiling != nullptr) shells.push_back(shell_of(other));
  }
  return shells;
}

/// The parts of faces on a room's shell that are in the open air.
std::vector<Face> outer_faces(const RoomPlan& room, const Works& works) {
  constexpr float slack_m = 0.004F;
  const Bounds shell = shell_of(room);
  std::vector<Face> found;
  for (Face face : works.faces) {
    if (face.room && works.blueprint.rooms[*face.room].finish.ceiling != nullptr) continue;
    const vec3 offset = face.rectangle.min - shell.centre();
    const float proud_m =
        glm::dot(offset, face.normal) - glm::dot(shell.size(), glm::abs(face.normal)) / 2;
    if (std::abs(proud_m) > slack_m) continue;
    const int along = face.normal.x != 0 ? 2 : 0;
    face.rectangle.min[along] = std::max(face.rectangle.min[along], shell.min[along]);
    face.rectangle.max[along] = std::min(face.rectangle.max[along], shell.max[along]);
    if (face.rectangle.size()[along] > slack_m) found.push_back(face);
  }
  return found;
}

/// The floor of the lowest yard that touches a box, or else the bottom of the box.
float ground_y(const Bounds& box, const Blueprint& blueprint) {
  float y = box.min.y;
  for (const RoomPlan& yard : blueprint.rooms) {
    if (yard.finish.ceiling == nullptr && yard.box.overlaps(box)) y = std::min(y, yard.box.min.y);
  }
  return y;
}

void add_yard_coping(std::size_t room, Works& works) {
  const RoomPlan& yard = works.blueprint.rooms[room];
  std::vector<Bounds> obstructions;
  for (const RoomPlan& other : works.blueprint.rooms) {
    if (&other == &yard || other.walls != Walls::solid) continue;
    // A wall between two yards of one height is coped by the first.
    const bool is_coped = other.finish.coping != nullptr && &other < &yard;
    const float top_y = other.is_enclosed() ? shell_of(other).max.y : other.box.max.y;
    if (top_y > yard.box.max.y || (top_y == yard.box.max.y && is_coped)) {
      obstructions.push_back(shell_of(other));
    }
  }
  constexpr float below_m = 0.01F;
  const auto runs = runs_at(works.walls_of(room), yard.box.max.y - below_m);
  add_course(clear_of(runs, saddle_coping, obstructions), saddle_coping, *yard.finish.coping,
             works.model_of(room));
}

void add_parapet(const RoomPlan& room, std::span<const Face> faces, Works& works) {
  std::vector<Bounds> obstructions = buildings_beside(room, works.blueprint);
  obstructions.insert(obstructions.end(), works.stairways.begin(), works.stairways.end());
  const Outline clear_above = scaled(parapet, vec2(1), {0, 0.01F});
  const auto runs = clear_of(runs_at(faces, room.box.max.y), clear_above, obstructions);
  ModelBuilder& model = works.model_of(std::nullopt);
  add_course(runs, eaves_course, *room.finish.coping, model);
  add_course(runs, parapet, *room.finish.outside, model);
  add_course(runs, scaled(saddle_coping, vec2(1), {0, parapet_m}), *room.finish.coping, model);
}

/// A buttress steps back twice, and ends in a pinnacle above the parapet.
void add_buttress(const Facade& wall, vec2 size, float height_m, const Finish& finish,
                  ModelBuilder& model) {
  constexpr std::array<vec2, 4> pinnacle{{{0.9F, 0}, {0.9F, 3.4F}, {1.25F, 3.8F}, {0, 8.5F}}};
  constexpr float step_back = 0.25F;
  const float half_m = size.x / 2;
  const std::array tops{0.0F, height_m * set_offs[0], height_m * set_offs[1], height_m};
  float depth_m = size.y;
  for (std::size_t i = 1; i < tops.size(); ++i) {
    // Each stage is a slab with a sloping top, which the next one stands in.

    const float stage_m = tops[i] - tops[i - 1];
    const Outline side{{0, 0}, {0, stage_m + depth_m * 1.5F}, {depth_m, stage_m}, {depth_m, 0}};
    const float inset_m = half_m - 0.02F * static_cast<float>(i - 1);
    model.extrude(side, wall.at({-inset_m, tops[i - 1]}), wall.at({inset_m, tops[i - 1]}), wall.out,
                  *finish.outside);
    depth_m -= size.y * step_back;
  }
  model.lathe(scaled(pinnacle, vec2(half_m * 0.8F)), {wall.at({0, height_m}, half_m * 0.8F)}, 4,
              *finish.trim);
}

void add_buttresses(const RoomPlan& room, int side, Works& works) {
  constexpr float shortest_m = 2;
  const float depth_m = std::clamp(room.box.size().y * 0.12F, 0.45F, 1.0F);
  const vec2 size(std::min(depth_m, 0.55F), depth_m);
  const int along = side < 2 ? 2 : 0;
  const std::vector<Bounds> buildings = buildings_beside(room, works.blueprint);
  for (const float line : room.bay_lines(along)) {
    Facade wall{wall_of(room.box, side, 0).min + outward_from(side) * half_wall_m,
                outward_from(side)};
    const float inset_m = size.x / 2 - half_wall_m;
    wall.origin[along] =
        glm::clamp(line, room.box.min[along] + inset_m,
                   std::max(room.box.max[along] - inset_m, room.box.min[along] + inset_m));
    Bounds box = wall.bounds({-size.x / 2, 0}, {size.x / 2, room.box.size().y}, size.y);
    box.min.y = ground_y(box, works.blueprint);

    // Over a lower building it stands on the roof.
    const Bounds core =
        box.grown(-0.01F).merged(box.centre() + up * (box.size().y / 2 + shortest_m));
    for (const Bounds& building : buildings) {
      if (building.overlaps(core)) box.min.y = std::max(box.min.y, building.max.y);
    }
    const bool is_in_the_way =
        overlaps_any(box.grown(-0.01F), works.openings) || overlaps_any(box, works.stairways);
    const bool has_wall =
        works.masonry.is_solid(raised(plan(wall.at({}, -half_wall_m)), box.min.y + shortest_m / 2));
    if (box.size().y < shortest_m || is_in_the_way || !has_wall) continue;
    wall.origin.y = box.min.y;
    add_buttress(wall, size, box.size().y, room.finish, works.model_of(std::nullopt));
    works.scenery.add_obstacle(Box{{}, box});
  }
}

/// A ridge along the room, between two gables.
void add_roof(const RoomPlan& room, Works& works) {
  constexpr float pitch = 1.1F;
  constexpr float tallest_m = 7;
  const int along = room.long_axis();
  const Bounds deck = room.box.grown({-half_wall_m, wall_thickness_m, -half_wall_m});
  const vec3 half = deck.size() / 2.0F;
  const Outline gable{{-half[2 - along], 0},
                      {0, std::min(half[2 - along] * pitch, tallest_m)},
                      {half[2 - along], 0}};
  const Bounds loft{raised(plan(deck.min), deck.max.y + 0.01F), deck.max + up * gable[1].y};
  const auto is_above = [&](const RoomPlan& other) {
    return &other != &room && other.box.min.y >= room.box.max.y && other.box.overlaps(loft);
  };
  if (std::ranges::any_of(works.blueprint.rooms, is_above) ||
      overlaps_any(loft.grown(-0.01F), buildings_beside(room, works.blueprint)) ||
      overlaps_any(loft.grown({half_wall_m, 0, half_wall_m}), works.openings)) {
    return;
  }
  ModelBuilder& model = works.model_of(std::nullopt);
  const Outline verge{{0, 0}, {0, 0.06F}, {0.2F, 0.06F}, {0.2F, -0.2F}, {0, -0.2F}};
  for (const int side : {along, along + 1}) {
    const Facade middle{raised(plan(deck.centre()), deck.max.y), outward_from(side)};
    const Facade end = middle.advanced(half[along]);
    add_infill(end, gable, *room.finish.outside, model);
    add_moulding(end, gable, verge, *room.finish.trim, model);
    const auto edge = [&](vec2 point) {
      return ModelBuilder::Row{middle.at(point, half[along]), middle.at(point, -half[along])};
    };
    model.loft(std::array{edge(gable[2]), edge(gable[1])}, *room.finish.roof);
  }
}

}  // namespace

void add_exterior(std::size_t room, Works& works) {
  const RoomPlan& plan = works.blueprint.rooms[room];
  const Finish& finish = plan.finish;
  if (plan.walls != Walls::solid || plan.within) return;
  if (!plan.is_enclosed()) {
    if (finish.coping != nullptr) add_yard_coping(room, works);
    return;
  }
  std::vector<Face> faces = outer_faces(plan, works);
  if (finish.coping != nullptr) add_parapet(plan, faces, works);
  if (finish.roof != nullptr) add_roof(plan, works);
  if (!finish.buttresses) return;
  for (int side = 0; side < 4; ++side) add_buttresses(plan, side, works);

  // A walled yard has trim of its own.
  std::erase_if(faces, [](const Face& face) { return face.takes_trim; });
  const auto add_band = [&](float y, std::span<const vec2> profile) {
    add_course(clear_of(runs_at(faces, y), profile, works.openings), profile, *finish.trim,
               works.model_of(std::nullopt));
  };
  add_band(ground_y(plan.box, works.blueprint), outer_plinth);
  for (const float share : set_offs) {
    add_band(glm::mix(plan.box.min.y, plan.box.max.y, share), drip_course);
  }
}

}  // namespace creak
