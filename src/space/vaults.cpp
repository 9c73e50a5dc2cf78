#include "space/vaults.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "space/arch_shape.hpp"
#include "space/columns.hpp"
#include "space/surrounds.hpp"

namespace creak {
namespace {

constexpr float lowest_spring_m = 2.05F;
constexpr float least_rise_m = 0.25F;
constexpr float hair_m = 0.01F;
constexpr float squatness = 0.85F;  ///< A vault is lower than an arch of its span.

/// Sections of ribs, as (outward, sideways) in depths. A groin's rib reaches up into its webs.
constexpr std::array<vec2, 5> cross_rib{
    {{0.1F, -0.55F}, {-0.55F, -0.45F}, {-1, 0}, {-0.55F, 0.45F}, {0.1F, 0.55F}}};
constexpr std::array<vec2, 4> groin_rib{
    {{0.8F, -0.65F}, {-0.85F, -0.2F}, {-0.85F, 0.2F}, {0.8F, 0.65F}}};
constexpr std::array<vec2, 3> wall_rib{{{0.1F, -0.55F}, {-0.55F, -0.45F}, {-0.8F, 0}}};
constexpr std::array<vec2, 4> flat_band{{{0.1F, -1.1F}, {-0.5F, -1}, {-0.5F, 1}, {0.1F, 1.1F}}};
constexpr std::array<vec2, 4> boss{{{0, -1.7F}, {0.9F, -1.45F}, {1.35F, -0.8F}, {1.1F, 0}}};

/// A compartment of a vault. It is two tunnels that cross, or one alone in a barrel vault.
struct Bay {
  Bounds box;
  bool is_crossed = true;
};

using BayIndex = std::pair<int, int>;

class Vaulting {
 public:
  Vaulting(std::size_t room, Works& works)
      : works_(works), index_(room), room_(works.blueprint.rooms[room]) {
    lay_out_bays();
    choose_rise();
  }

  void build() {
    for (const auto& [index, bay] : bays_) {
      for (int side = 0; side < 4; ++side) add_quarter(index, side);
      if (room_.finish.vault == Vault::ribbed) add_groin_ribs(bay.box);
    }
    works_.fit(std::move(model_), index_);
    add_supports();
  }

 private:
  float crown_y() const { return room_.box.max.y - 2 * hair_m; }
  float spring_y() const { return crown_y() - rise_m_; }
  float rib_m() const { return std::clamp(span_m() * 0.028F, 0.13F, 0.22F); }
  float span_m() const {
    return room_.box.size()[2 - room_.long_axis()] / static_cast<float>(room_.spans);
  }
  Arches arches() const {
    return room_.finish.vault == Vault::ribbed ? Arches::pointed : Arches::round;
  }
  Bounds inside() const { return room_.box.grown({-half_wall_m, 0, -half_wall_m}); }

  /// One curve serves every tunnel and rib, stretched to its span, so that they all meet.
  ArchShape unit_arch() const { return {arches(), 1, 0, 1}; }
  Outline arch_over(float half_m) const { return scaled(unit_arch().curve(), {half_m, rise_m_}); }

  void lay_out_bays() {
    const auto xs = room_.bay_lines(0);
    const auto zs = room_.bay_lines(2);
    const auto corner = [&](std::size_t i, std::size_t j, float y) {
      return glm::clamp({xs[i], y, zs[j]}, inside().min, inside().max);
    };
    for (std::size_t i = 1; i < xs.size(); ++i) {
      for (std::size_t j = 1; j < zs.size(); ++j) {
        Bay bay{{corner(i - 1, j - 1, room_.box.min.y), corner(i, j, room_.box.max.y)}};
        if (room_.finish.vault == Vault::barrel && room_.spans == 1) {
          bay.is_crossed = opens_sideways(bay.box);
        }
        bays_.emplace(BayIndex(i, j), bay);
      }
    }
  }

  bool opens_sideways(const Bounds& bay) const {
    const int along = room_.long_axis();
    Bounds flanks = bay.grown(-wall_thickness_m);
    flanks.min[2 - along] = room_.box.min[2 - along];
    flanks.max[2 - along] = room_.box.max[2 - along];
    return overlaps_any(flanks, works_.openings) || overlaps_any(flanks, works_.junctions);
  }

  /// Boxes whose tops the vault must stay above.
  std::vector<Bounds> obstructions() const {
    constexpr float margin_m = 0.12F;
    std::vector<Bounds> boxes = works_.stairways;
    for (const OpeningPlan& opening : works_.blueprint.openings) {
      if (!bounds_of_surround(opening).overlaps(room_.box)) continue;
      const Facade side = sides_of(opening).front();
      const vec3 reach = glm::abs(side.out) * (half_wall_m + margin_m);
      const Outline curve = ArchShape::of(opening).curve();
      for (std::size_t i = 1; i < curve.size(); ++i) {
        const int steps = parts_in(curve[i].x - curve[i - 1].x, margin_m);
        for (const float share : divide(0, 1, steps)) {
          const vec2 head = glm::mix(curve[i - 1], curve[i], share) + vec2(0, margin_m);
          boxes.push_back(side.bounds({head.x, 0}, head, 0).grown(reach));
        }
      }
    }
    for (const RoomPlan& other : works_.blueprint.rooms) {
      Bounds box = other.box;
      if (other.within == index_) {
        box.max.y =
            other.is_enclosed() ? box.max.y + wall_thickness_m : box.min.y + lowest_spring_m;
        boxes.push_back(box);
      } else if (&other < &room_ && !room_.within && box.overlaps(inside())) {
        // Where joined rooms overlap, the first has the say.
        box.max.y = box.max.y < room_.box.max.y ? box.min.y : box.max.y;
        boxes.push_back(box.grown({-half_wall_m, 0, -half_wall_m}));
      }
    }
    return boxes;
  }

  /// The greatest rise at which a bay clears a box. It is lowest at the corner farthest out.
  float rise_over(const Bay& bay, const Bounds& box) const {
    if (!box.overlaps(bay.box.grown(-hair_m))) return infinity;
    const vec3 centre = bay.box.centre();
    const vec3 reach = glm::max(glm::abs(box.min - centre), glm::abs(box.max - centre));
    const vec3 out = glm::min(reach / (bay.box.size() / 2.0F), 1.0F);
    const float share = bay.is_crossed ? std::min(out.x, out.z) : out[2 - room_.long_axis()];
    return (crown_y() - box.max.y) / std::max(1 - unit_arch().height_at(share), 0.01F);
  }

  void choose_rise() {
    constexpr float flattest_share = 0.4F;
    const float wanted_m = std::min(ArchShape::natural_rise_m(arches(), span_m()) * squatness,
                                    crown_y() - room_.box.min.y - lowest_spring_m);
    const std::vector<Bounds> boxes = obstructions();
    rise_m_ = wanted_m;
    std::erase_if(bays_, [&](const auto& entry) {
      float most_m = wanted_m;
      for (const Bounds& box : boxes) most_m = std::min(most_m, rise_over(entry.second, box));
      if (most_m < std::max(wanted_m * flattest_share, least_rise_m)) return true;
      rise_m_ = std::min(rise_m_, most_m);
      return false;
    });
  }

  /// The part of a bay between its middle and one side: its web, and the arch that bounds it.
  void add_quarter(BayIndex index, int side) {
    const Bay& bay = bays_.at(index);
    const vec3 out = outward_from(side);
    const int axis = side < 2 ? 0 : 2;
    if (!bay.is_crossed && axis != room_.long_axis()) return;
    const vec3 half = bay.box.size() / 2.0F;
    const Facade middle{raised(plan(bay.box.centre()), spring_y()), out};
    const Facade edge = middle.advanced(half[axis]);
    const Outline arch = arch_over(half[2 - axis]);

    // At the room's edge the web runs on through the wall's thickness, in case there is no wall.
    const bool is_outer = !inside().contains(edge.at({}, half_wall_m));
    const float length_m = half[axis] + (is_outer ? half_wall_m : 0);
    add_web(middle, arch, bay.is_crossed ? half[axis] / half[2 - axis] : 0, length_m);
    const bool has_neighbour = bays_.contains(
        {index.first + static_cast<int>(out.x), index.second + static_cast<int>(out.z)});
    const Bounds wall = wall_of(bay.box, side, 0).grown(-half_wall_m * glm::abs(edge.right()));
    const bool is_walled =
        is_outer && !overlaps_any(wall.grown(glm::abs(out) * hair_m), works_.junctions);
    if (!has_neighbour && !is_walled) add_gable(middle.advanced(length_m - hair_m / 10), arch);
    if (has_neighbour && side % 2 == 0) return;
    if (room_.finish.vault == Vault::ribbed) {
      const vec2 scale(rib_m());
      add_moulding(edge, arch, is_walled ? scaled(wall_rib, scale) : scaled(cross_rib, scale),
                   *room_.finish.trim, model_);
    } else if (!is_walled) {
      add_moulding(edge, arch, scaled(flat_band, vec2(rib_m())), *room_.finish.trim, model_);
    }
  }

  /// A tunnel that runs out from `middle`. It starts at the groins, `slant` out for each metre
  /// aside.
  void add_web(const Facade& middle, const Outline& arch, float slant, float length_m) {
    const auto vertex = [&](std::size_t i, std::size_t piece, float out_m, float round_m) {
      const bool is_apex = arch[i].x == 0 && arches() == Arches::pointed;
      const vec2 along = is_apex ? arch[piece + 1] - arch[piece]
                                 : arch[std::min(i + 1, arch.size() - 1)] - arch[i > 0 ? i - 1 : 0];
      const vec3 position = middle.at(arch[i], out_m);
      return Vertex{position,
                    glm::normalize(middle.right() * along.y - up * along.x),
                    {glm::dot(position, glm::abs(middle.out)), round_m}};
    };
    float round_m = 0;
    for (std::size_t i = 0; i + 1 < arch.size(); ++i) {
      // Courses count from the springing on both sides, as they would be laid.
      const float next_m =
          round_m + glm::distance(arch[i], arch[i + 1]) * (arch[i].x < 0 ? -1.0F : 1.0F);
      model_.facet({vertex(i, i, std::abs(arch[i].x) * slant, round_m),
                    vertex(i + 1, i, std::abs(arch[i + 1].x) * slant, next_m),
                    vertex(i + 1, i, length_m, next_m), vertex(i, i, length_m, round_m)},
                   *room_.finish.ceiling);
      round_m = next_m;
    }
  }

  /// Closes the end of the space between a web and the ceiling.
  void add_gable(const Facade& end, const Outline& arch) {
    const float top_m = room_.box.max.y - spring_y();
    for (std::size_t i = 1; i < arch.size(); ++i) {
      add_infill(end, Outline{arch[i - 1], arch[i], {arch[i].x, top_m}, {arch[i - 1].x, top_m}},
                 *room_.finish.walls, model_);
    }
  }

  void add_groin_ribs(const Bounds& bay) {
    const vec2 half = plan(bay.size()) / 2.0F;
    const vec3 middle = raised(plan(bay.centre()), spring_y());
    for (const float hand : {-1.0F, 1.0F}) {
      add_moulding({middle, glm::normalize(vec3(half.y, 0, hand * half.x))},
                   arch_over(glm::length(half)), scaled(groin_rib, vec2(rib_m())),
                   *room_.finish.trim, model_);
    }
    model_.lathe(scaled(boss, vec2(rib_m())), {middle + up * rise_m_}, 6, *room_.finish.trim,
                 ModelBuilder::rounded_deg);
  }

  /// Columns where four bays meet, and responds round the walls.
  void add_supports() {
    constexpr float column_m = 0.3F;
    std::set<std::pair<float, float>> corners;
    for (const auto& [index, bay] : bays_) {
      for (const vec3 corner : bay.box.corners()) corners.emplace(corner.x, corner.z);
    }
    for (const auto& [x, z] : corners) {
      const vec3 springer(x, spring_y(), z);
      if (!inside().grown(-hair_m).contains(springer)) {
        add_respond(springer, index_, works_);
        continue;
      }
      const ColumnPlan column{{x, room_.box.min.y, z},
                              spring_y() - room_.box.min.y,
                              column_m,
                              room_.finish.trim,
                              arches() == Arches::pointed};
      if (overlaps_any(column.bounds(), works_.stairways)) {
        add_corbel(springer, column_m, *column.material, works_.model_of(index_));
      } else {
        add_column(column, works_);
      }
    }
  }

  Works& works_;
  std::size_t index_;
  const RoomPlan& room_;
  std::map<BayIndex, Bay> bays_;
  float rise_m_ = 0;
  ModelBuilder model_;
};

}  // namespace

void add_vault(std::size_t room, Works& works) {
  const RoomPlan& plan = works.blueprint.rooms[room];
  if (plan.finish.vault != Vault::none && plan.is_enclosed()) Vaulting(room, works).build();
}

}  // namespace creak
