#include "rules/things/light.hpp"

#include "rules/load/site.hpp"
#include "rules/scene.hpp"
#include "rules/story/is_set.hpp"
#include "rules/vocabulary.hpp"

namespace creak {
namespace {

constexpr EventKind doused_event{"doused"};
constexpr EventKind kindled_event{"kindled"};

class SetBurning : public Action {
 public:
  explicit SetBurning(bool burns) : burns_(burns) {}

  void declare(Fields& fields) override {
    fields.add("lights", lights_, "One or more.").required();
  }

  void start(const Play& play, Task& /*task*/) const override {
    for (const FixedLight* light : lights_) light->set_burning(play, burns_);
  }

  void access(Access& access) const override {
    for (const FixedLight* light : lights_) {
      access.changes(light->burning);
      access.raises.insert({burns_ ? &kindled_event : &doused_event, light->id});
    }
  }

 private:
  bool burns_;
  std::vector<const FixedLight*> lights_;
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

void FixedLight::declare(Fields& fields) {
  lamp.declare(fields);
  fields.add("pitch", pitch_deg_, "How far up its cone points.").unit("°").range(-90, 90);
  fields.add("lit", lit_, "It shines only while this holds.");
  fields.add("dousable", is_dousable_,
             "The player can put it out and light it. A guard who sees it out lights it again.");
  fields.add("out", starts_out_, "It starts put out.");
  fields.add("douse_sound", douse_sound_, "Played as it goes out.").preset("douse");
  fields.add("kindle_sound", kindle_sound_, "Played as it is lit.").preset("match");
  Prop::declare(fields);
}

void FixedLight::place(Site& site) {
  constexpr float unseen_height_m = 2;
  Prop::place(site);
  site.activate(*this);
  site.level.lights.push_back(this);
  if (is_dousable_) site.level.flames.push_back(this);
  if (model_ != nullptr) {
    source_ = transformed(matrix(), model_->locate("light").value_or(model_->bounds.centre()));
    return;
  }
  if (placement_.rests_on_floor()) box_.pose.position.y += unseen_height_m;
  source_ = box_.pose.position + up * (placement_.is_atop() ? box_.local.max.y : 0);
}

void FixedLight::allot(Variables& variables) {
  Prop::allot(variables);
  lamp.allot(variable("lamp"), variables);
  burning = variables.progress(variable("burning"), starts_out_ ? 0 : 1);
  amiss_ = variables.motion<Whole<bool>>(variable("amiss"));
}

void FixedLight::set_burning(const Play& play, bool burns) const {
  if (play.is(burning) == burns) return;
  play.set(burning, burns);
  play.set(amiss_, Whole(false));
  play.sound({burns ? kindle_sound_ : douse_sound_, source_, id});
  play.raise(burns ? kindled_event : doused_event, id);
}

void FixedLight::receive(const Play& play, const Intent& intent) const {
  if (intent.verb == Intent::Verb::kindle) return set_burning(play, true);
  Prop::receive(play, intent);
}

std::string_view FixedLight::verb(const View& view) const {
  if (!is_dousable_) return Prop::verb(view);
  return view.is(burning) ? view.game().texts.douse : view.game().texts.kindle;
}

bool FixedLight::act(const Play& play) const {
  if (is_dousable_) {
    set_burning(play, !play.is(burning));
    play.set(amiss_, Whole(!play.is(burning) && !starts_out_));
  }
  return Prop::act(play);
}

float FixedLight::glow(const View& view) const {
  return view.is(burning) && lit_.holds(view) ? lamp.level(view) : 0;
}

void FixedLight::show(const View& view, Stage& stage) const {
  Prop::show(view, stage);
  if (model_ != nullptr) stage.actors.back().glow_tint = lamp.hue();
}

bool FixedLight::may_light(const View& /*view*/, vec3 point) const {
  return glm::distance(point, source_) < lamp.range_m();
}

std::optional<Light> FixedLight::shine(const View& view) const {
  const float level = glow(view);
  if (level == 0) return std::nullopt;
  Light light = lamp.light(source_, direction_of(box_.pose.facing_deg, pitch_deg_), level);
  light.owner = id;
  return light;
}

void add_light(Vocabulary& vocabulary) {
  vocabulary.things.add<FixedLight>("light", "A lamp, with or without a model. It casts shadows.");
  vocabulary.actions.add<Flicker>("flicker", "Makes a light flicker.");
  vocabulary.actions.add<SetBurning>("douse", "Puts a light out.", false);
  vocabulary.actions.add<SetBurning>("kindle", "Lights it again.", true);
  vocabulary.triggers.add<OnThing<FixedLight>>("doused", "A light is put out.", &doused_event);
  vocabulary.triggers.add<OnThing<FixedLight>>("kindled", "One is lit again.", &kindled_event);
  vocabulary.conditions.add<IsSet<FixedLight>>("burning", "A light has not been put out.",
                                               "burning", &FixedLight::burning);
}

}  // namespace creak
