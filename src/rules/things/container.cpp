#include "rules/things/container.hpp"

#include <algorithm>

#include "rules/load/site.hpp"
#include "rules/play.hpp"

namespace creak {

void Container::declare(Fields& fields) {
  fields.add("holds", holds_, "Things that exist only while it is open. They need no `at`.");
  declare_latch(fields, "drawer_open", "drawer_close");
  Prop::declare(fields);
  fields["model"].preset("nightstand");
}

void Container::link(GameReader& reader) {
  lock_.link(reader);
  for (const Thing* held : holds_) {
    if (held != nullptr) reader.demands_on(*held).holder = this;
  }
}

void Container::place(Site& site) {
  Prop::place(site);
  site.activate(*this);
  for (const Thing* held : holds_) {
    if (dynamic_cast<const Prop*>(held) == nullptr) {
      site.report("holds",
                  fmt::format("`{}` is a {}, which cannot be held.", held->name, held->type));
    } else if (held->demands.holder != this) {
      site.report("holds",
                  fmt::format("`{}` also holds `{}`.", held->demands.holder->name, held->name));
    }
  }
}

void Container::allot(Variables& variables) {
  Prop::allot(variables);
  allot_latch(variables, variable(""), 1);
}

void Container::tick(const Play& play) const {
  Tween swing = play.get(swing_);
  swing.tick();
  play.set(swing_, swing);
}

void Container::settle(const Play& play) const {
  play.set(swing_, Tween::still(play.get(swing_).to));
}

float Container::openness(const View& view) const {
  return std::min(std::abs(view.get(swing_).eased()), 1.0F);
}

Posture Container::posture(const View& view) const {
  return model_->posture("open", openness(view));
}

vec3 Container::inside_at(float openness) const {
  if (model_ == nullptr) return box_.centre();
  const vec3 on_top = raised(plan(model_->bounds.centre()), model_->bounds.max.y);
  return transformed(matrix(),
                     model_->locate("inside", model_->posture("open", openness)).value_or(on_top));
}

Pose Container::slot_of(const Thing& held) const {
  const float spacing_m =
      std::min(0.16F, 0.5F * box_.local.size().x / static_cast<float>(holds_.size()));
  const auto index = static_cast<float>(std::ranges::find(holds_, &held) - holds_.begin());
  const float offset_m = (index - static_cast<float>(holds_.size() - 1) / 2) * spacing_m;
  return {inside_at(1) + box_.pose.turn({offset_m, 0, 0}), box_.pose.facing_deg};
}

vec3 Container::travel_left(const View& view) const {
  return is_moving(view) ? inside_at(openness(view)) - inside_at(1) : vec3(0);
}

void add_container(Vocabulary& vocabulary) {
  vocabulary.things.add<Container>("container", "A drawer or cupboard.");
}

}  // namespace creak
