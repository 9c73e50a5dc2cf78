#include <algorithm>

#include "rules/load/site.hpp"
#include "rules/story/speech.hpp"
#include "rules/things/room.hpp"

namespace creak {
namespace {

class Zone : public Region {
 public:
  void declare(Fields& fields) override {
    fields.add("from", from_, "One corner.").required();
    fields.add("to", to_, "The opposite corner. On a floor, a zone is 2 m high.").required();
    fields.add("in", in_, "The room, where there are floors above one another.");
    fields.add("lines", lines_, "Said on entering.");
    fields.add("on_enter", on_enter_, "Done on entering.");
    fields.add("once", once_, "`lines` and `on_enter` happen only the first time.");
    declare_clues(fields);
    Region::declare(fields);
  }

  void place(Site& site) override {
    constexpr float height_m = 2;
    auto bottom = from_.y ? from_.y : to_.y;
    if (!bottom) {
      const Room* room =
          in_ != nullptr ? in_ : site.room_under({on_a_floor(site)}, nullptr, "from");
      if (room == nullptr || !site.require(*room)) return;
      bottom = room->bounds().min.y;
    }
    box_.local = Bounds::spanning(raised(from_.plan, *bottom),
                                  raised(to_.plan, from_.y && to_.y ? *to_.y : *bottom + height_m));
    const vec3 size = bounds().size();
    if (std::min(size.x, size.z) < Body::longest_move_m) {
      site.report("to",
                  "A running player could step over a zone this thin. Make it 0.2 m or more.");
    }
    site.level.regions.push_back(this);
  }

  bool contains(vec3 feet) const override {
    return bounds().overlaps({feet, feet + up * Body::crouching_m});
  }

 private:
  /// Its middle or, if that is in no room, a point near one of its corners that is.
  vec2 on_a_floor(const Site& site) const {
    for (const float share : {0.5F, 0.05F, 0.95F}) {
      const vec2 point = glm::mix(from_.plan, to_.plan, share);
      if (std::ranges::any_of(site.rooms,
                              [&](const Room* room) { return room->plan().covers(point); })) {
        return point;
      }
    }
    return from_.plan;
  }
  void welcome(const Play& play) const override {
    if (once_ && play.is(visited)) return;
    for (const std::string& line : lines_) {
      const auto& queue = play.state().speech.queue;
      if (std::ranges::count(queue, line, &Line::text) == 0) say(play.state(), line);
    }
    if (!on_enter_.is_running(play)) on_enter_.launch(play);
  }

  Spot from_;
  Spot to_;
  const Room* in_ = nullptr;
  std::vector<std::string> lines_;
  Script on_enter_;
  bool once_ = false;
};

}  // namespace

void add_zone(Vocabulary& vocabulary) {
  vocabulary.things.add<Zone>("zone", "An unseen box that notices the player.");
}

}  // namespace creak
