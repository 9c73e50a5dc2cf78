#include "space/cells.hpp"

#include <algorithm>
#include <numeric>

namespace creak {
namespace {

/// Numbers the groups of rooms that are open to one another. Entry 0 stands for the outdoors.
std::vector<std::size_t> group_rooms(const std::vector<RoomPlan>& rooms) {
  std::vector<std::size_t> leaders(rooms.size() + 1);
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto leader = [&](std::size_t entry) {
    while (leaders[entry] != entry) entry = leaders[entry];
    return entry;
  };
  const auto unite = [&](std::size_t a, std::size_t b) {
    const std::size_t first = leader(a);
    const std::size_t second = leader(b);
    leaders[std::max(first, second)] = std::min(first, second);
  };
  for (std::size_t i = 0; i < rooms.size(); ++i) {
    const RoomPlan& room = rooms[i];
    if (room.joins) unite(i + 1, *room.joins + 1);
    if (room.within) unite(i + 1, *room.within + 1);
    if (!room.within && !room.is_enclosed()) unite(i + 1, 0);
  }
  for (std::size_t i = 0; i < leaders.size(); ++i) leaders[i] = leader(i);
  return leaders;
}

}  // namespace

Window Window::onto(const Bounds& box, const mat4& view_projection) {
  constexpr float nearest = 1e-3F;
  std::array<vec4, 8> corners{};
  std::ranges::transform(box.corners(), corners.begin(),
                         [&](vec3 corner) { return view_projection * vec4(corner, 1); });
  Window window;
  const auto include = [&](vec4 point) {
    window = window.merged({vec2(point) / point.w, vec2(point) / point.w});
  };
  for (std::size_t i = 0; i < corners.size(); ++i) {
    if (corners[i].w < nearest) continue;
    include(corners[i]);
    // An edge that passes behind the eye counts as far as the eye's plane.
    for (const std::size_t bit : {1U, 2U, 4U}) {
      const vec4 other = corners[i ^ bit];
      if (other.w >= nearest) continue;
      include(glm::mix(corners[i], other, (corners[i].w - nearest) / (corners[i].w - other.w)));
    }
  }
  return window.clipped(whole());
}

Cells::Cells(const Blueprint& blueprint) : portals_of_(blueprint.rooms.size() + 1) {
  const auto groups = group_rooms(blueprint.rooms);
  for (std::size_t i = 0; i < blueprint.rooms.size(); ++i) {
    rooms_.push_back({blueprint.rooms[i].box, groups[i + 1]});
  }
  for (const OpeningPlan& opening : blueprint.openings) {
    if (opening.is_joint) continue;
    std::vector<std::size_t> cells;
    for (const float side_m : {-half_wall_m, half_wall_m}) {
      const vec3 point = opening.pose.to_outer({0, opening.height_m / 2, side_m});
      cells.push_back(at(point));
    }
    add_portal(opening.box(half_wall_m).bounds(), opening.owner, cells);
  }
  for (const StairPlan& stairs : blueprint.stairs) {
    const Bounds well = stairs.well().bounds().grown({0, 0.01F, 0});
    Bounds shaft = well;
    shaft.min.y += 0.02F;
    add_portal(well, {}, touching(shaft));
  }
}

void Cells::add_portal(const Bounds& box, ThingId owner, std::vector<std::size_t> cells) {
  for (const std::size_t cell : cells) portals_of_[cell].push_back(portals_.size());
  portals_.push_back({box, owner, std::move(cells)});
}

std::size_t Cells::at(vec3 point) const {
  const auto room =
      std::ranges::find_if(rooms_, [&](const Room& each) { return each.box.contains(point); });
  return room != rooms_.end() ? room->cell : outdoors;
}

std::vector<std::size_t> Cells::touching(const Bounds& box) const {
  std::vector<std::size_t> cells;
  for (const Room& room : rooms_) {
    if (room.box.overlaps(box) && std::ranges::count(cells, room.cell) == 0) {
      cells.push_back(room.cell);
    }
  }
  if (cells.empty()) cells.push_back(outdoors);
  return cells;
}

std::vector<Window> Cells::visible(vec3 eye, const mat4& view_projection,
                                   std::span<const ThingId> shut) const {
  std::vector<std::size_t> widened = touching(Bounds{eye, eye}.grown({0.03F, 0, 0.03F}));
  for (const Portal& portal : portals_) {
    const bool is_shut = std::ranges::count(shut, portal.owner) > 0;
    if (is_shut || !portal.box.grown(0.05F).contains(eye)) continue;
    widened.insert(widened.end(), portal.cells.begin(), portal.cells.end());
  }
  return flood(widened, Window::whole(), view_projection, shut);
}

std::vector<Window> Cells::visible_through(vec3 point, const Window& window,
                                           const mat4& view_projection,
                                           std::span<const ThingId> shut) const {
  return flood(touching({point, point}), window, view_projection, shut);
}

std::vector<Window> Cells::flood(std::vector<std::size_t> widened, const Window& window,
                                 const mat4& view_projection, std::span<const ThingId> shut) const {
  std::vector<Window> windows(size());
  for (const std::size_t cell : widened) windows[cell] = window;

  while (!widened.empty()) {
    const std::size_t cell = widened.back();
    widened.pop_back();
    for (const std::size_t index : portals_of_[cell]) {
      const Portal& portal = portals_[index];
      if (std::ranges::count(shut, portal.owner) > 0) continue;
      const Window through = Window::onto(portal.box, view_projection).clipped(windows[cell]);
      if (through.empty()) continue;
      for (const std::size_t beyond : portal.cells) {
        const Window wider = windows[beyond].merged(through);
        if (wider == windows[beyond]) continue;
        windows[beyond] = wider;
        widened.push_back(beyond);
      }
    }
  }
  return windows;
}

}  // namespace creak
