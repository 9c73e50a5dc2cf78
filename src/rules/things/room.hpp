#pragma once

#include "rules/things/region.hpp"
#include "space/blueprint.hpp"

namespace creak {

class Room : public Region {
 public:
  static constexpr std::string_view kind_name = "room";

  /// A material, or a word that takes the part away.
  struct Surface {
    const Material* material = nullptr;
    Walls walls = Walls::solid;
  };

  Room() { type = kind_name; }

  void declare(Fields& fields) override;
  void place(Site& site) override;
  bool contains(vec3 feet) const override;

  const RoomPlan& plan() const { return plan_; }
  const Room* outer_room() const { return within_; }

  /// For messages: "runs from [0, 0] to [3, 9]".
  std::string extent() const;

 private:
  void choose_finish();
  void attach(Site& site);
  void check_overlaps(Site& site) const;
  bool may_overlap(const Room& earlier) const;

  vec2 from_{};
  vec2 to_{};
  float height_m_ = 2.8F;
  float elevation_m_ = 0;
  const Style* style_ = nullptr;
  Surface walls_;
  const Material* floor_ = nullptr;
  Surface ceiling_;
  const Room* joins_ = nullptr;
  const Room* within_ = nullptr;
  std::optional<Vault> vault_;
  std::optional<float> bay_m_;

  RoomPlan plan_;
  std::size_t index_ = 0;
  std::vector<const Room*> inner_;
};

}  // namespace creak
