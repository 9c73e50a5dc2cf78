#include "rules/load/site.hpp"
#include "rules/scene.hpp"
#include "rules/things/prop.hpp"
#include "rules/things/room.hpp"

namespace creak {
namespace {

class FixedLight : public Prop {
 public:
  static constexpr std::string_view kind_name = "light";

  void declare(Fields& fields) override {
    lamp.declare(fields);
    fields.add("pitch", pitch_deg_, "How far up its cone points.").unit("°").range(-90, 90);
    fields.add("lit", lit_, "It shines only while this holds.");
    Prop::declare(fields);
  }

  void place(Site& site) override {
    constexpr float unseen_height_m = 2;
    Prop::place(site);
    site.activate(*this);
    site.level.lights.push_back(this);
    if (model_ != nullptr) {
      source_ = transformed(matrix(), model_->locate("light").value_or(model_->bounds.centre()));
      return;
    }
    if (placement_.rests_on_floor()) box_.pose.position.y += unseen_height_m;
    source_ = box_.pose.position + up * (placement_.is_atop() ? box_.local.max.y : 0);
  }

  void allot(Variables& variables) override {
    Prop::allot(variables);
    lamp.allot(variable("lamp"), variables);
  }

  void tick(const Play& play) const override { lamp.tick(play); }

  void show(const View& view, Stage& stage) const override {
    Prop::show(view, stage);
    if (model_ != nullptr) stage.actors.back().glow_tint = lamp.hue();
  }

  bool may_light(const View& /*view*/, vec3 point) const override {
    return glm::distance(point, source_) < lamp.range_m();
  }

  std::optional<Light> shine(const View& view) const override {
    const float level = glow(view);
    if (level == 0) return std::nullopt;
    Light light = lamp.light(source_, direction_of(box_.pose.facing_deg, pitch_deg_), level);
    light.owner = id;
    return light;
  }

  Lamp lamp;

 private:
  float glow(const View& view) const override { return lit_.holds(view) ? lamp.level(view) : 0; }

  float pitch_deg_ = -90;
  Test lit_;
  vec3 source_{};
};

class Flicker : public Action {
 public:
  void declare(Fields& fields) override {
    fields.add("light", name_, "A light, or an item that is one.").required();
    fields.add("for", seconds_, "How long. Then it is exactly as before.").seconds();
    fields.add("dimmest", levels_.x, "Its lowest share of its brightness.").range(0, 4);
    fields.add("brightest", levels_.y, "Its highest.").range(0, 4);
    fields.add("fastest", interval_s_.x, "The least time between changes.").seconds();
    fields.add("slowest", interval_s_.y, "The most.").seconds();
  }

  void link(GameReader& reader) override {
    const auto* thing = reader.level->things.find(name_.node.text);
    const Item* item = reader.game.items.find(name_.node.text);
    const bool is_fixed =
        thing != nullptr && dynamic_cast<const FixedLight*>(thing->get()) != nullptr;
    if (!is_fixed && item != nullptr && item->light) {
      lamp_ = &item->light->lamp;
    } else if (const auto* light = reader.look_up_thing<FixedLight>(name_.node, *reader.level)) {
      lamp_ = &light->lamp;
    }
  }

  void start(const Play& play, Task& /*task*/) const override {
    lamp_->start_flicker(play,
                         {static_cast<float>(ticks_in(seconds_)), 0, 1, levels_, interval_s_});
  }

  float duration_s() const override { return seconds_; }

 private:
  Name name_;
  const Lamp* lamp_ = nullptr;
  float seconds_ = 1;
  vec2 levels_{0.3F, 1.1F};
  vec2 interval_s_{0.04F, 0.1F};
};

}  // namespace

void add_light(Vocabulary& vocabulary) {
  vocabulary.things.add<FixedLight>("light", "A lamp, with or without a model. It casts shadows.");
  vocabulary.actions.add<Flicker>("flicker", "Makes a light flicker.");
}

}  // namespace creak
