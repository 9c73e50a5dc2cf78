#include "rules/load/site.hpp"
#include "rules/scene.hpp"
#include "rules/story/speech.hpp"
#include "rules/things/prop.hpp"

namespace creak {
namespace {

class Pickup : public Prop {
 public:
  void declare(Fields& fields) override {
    fields.add("item", item_, "What the player gets. It also gives the model.").required();
    fields.add("count", count_, "How many.").range(1, 9999);
    fields.add("sound", sound_, "Played on taking it.").preset("pickup");
    Prop::declare(fields);
  }

  void link(GameReader& reader) override {
    if (model_ == nullptr && item_ != nullptr) model_ = item_->model;
    if (model_ == nullptr) reader.read(Node::of_text("parcel", {}), model_);
    is_solid_ = is_solid_.value_or(false);
  }

  void place(Site& site) override {
    Prop::place(site);
    if (!item_->light) return;
    flame_ = transformed(matrix(), model_->locate("light").value_or(model_->bounds.centre()));
    site.level.lights.push_back(this);
  }

  /// A lantern burns low where it lies, so that it can be found in the dark.
  std::optional<Light> shine(const View& view) const override {
    if (glow(view) == 0) return std::nullopt;
    Light light = item_->light->lamp.light(flame_, -up, glow(view));
    light.range_m /= 2;
    light.owner = id;
    return light;
  }

  bool can_vanish() const override { return true; }
  bool is_present(const View& view) const override {
    return !view.is(used) && Prop::is_present(view);
  }

  void access_presence(Access& access) const override {
    Prop::access_presence(access);
    access.reads.insert(used);
  }

  std::string_view label() const override {
    return Prop::label().empty() ? item_->name : Prop::label();
  }

 private:
  bool is_usable() const override { return true; }
  std::string_view verb(const View& view) const override { return view.game().texts.take; }

  bool act(const Play& play) const override {
    if (play.get(item_->count) >= item_->max) {
      remark(play.state(), play.game().texts.is_full);
      return false;
    }
    item_->add(play, count_);
    emit(play, sound_);
    return Prop::act(play);
  }

  float glow(const View& view) const override {
    constexpr float turned_down = 0.4F;
    const auto& light = item_->light;
    const bool burns = light && light->battery == nullptr && !light->lamp.has_cone();
    return burns ? turned_down * light->lamp.level(view) : 0;
  }

  const Item* item_ = nullptr;
  vec3 flame_{};
  int count_ = 1;
  const Sound* sound_ = nullptr;
};

}  // namespace

void add_pickup(Vocabulary& vocabulary) {
  vocabulary.things.add<Pickup>("pickup", "An item to be taken.");
}

}  // namespace creak
