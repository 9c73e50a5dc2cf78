#include "rules/load/site.hpp"
#include "rules/things/room.hpp"

namespace creak {
namespace {

class Column : public Thing {
 public:
  void declare(Fields& fields) override {
    fields.add("at", at_, "The middle of its foot.").required();
    fields.add("in", in_, "The room, where there are floors above one another.");
    fields.add("height", height_m_, "By default, up to the ceiling or a gallery.").metres(0.5, 60);
    fields.add("width", width_m_, "Of its base, which stops a body as a box does.").metres(0.2, 5);
    fields.add("material", material_, "By default, the room's trim.");
  }

  void place(Site& site) override {
    const Room* room = site.room_under(at_, in_, "at");
    if (room == nullptr) {
      if (at_.y) site.report("at", "A column must stand in a room.");
      return;
    }
    const auto foot = site.locate(at_, room, "at");
    if (!foot) return;
    const Finish& finish = room->plan().finish;
    const ColumnPlan column{*foot, height_m_.value_or(headroom_m(*foot, *room, site)), width_m_ / 2,
                            material_ != nullptr ? material_ : finish.trim,
                            finish.arches == Arches::pointed};
    if (column.height_m <= 0) return site.report("at", "There is no room for a column here.");
    box_.local = column.bounds();
    site.blueprint.columns.push_back(column);
  }

 private:
  static float headroom_m(vec3 foot, const Room& room, const Site& site) {
    float top_y = room.bounds().max.y;
    for (const Room* other : site.rooms) {
      const float underside_y = other->bounds().min.y - wall_thickness_m;
      if (other->plan().covers(plan(foot)) && underside_y > foot.y) {
        top_y = std::min(top_y, underside_y);
      }
    }
    return top_y - foot.y;
  }

  Spot at_;
  const Room* in_ = nullptr;
  std::optional<float> height_m_;
  float width_m_ = 0.7F;
  const Material* material_ = nullptr;
};

}  // namespace

void add_column(Vocabulary& vocabulary) {
  vocabulary.things.add<Column>("column", "A column with a base and capital, in its room's style.");
}

}  // namespace creak
