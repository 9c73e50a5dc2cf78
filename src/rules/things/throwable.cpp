#include "rules/things/throwable.hpp"

#include "rules/load/site.hpp"
#include "rules/player/avatar.hpp"
#include "rules/story/is_set.hpp"
#include "rules/vocabulary.hpp"

namespace creak {
namespace {

/// Within the body's own radius, where no wall can be.
vec3 carrying_place(const View& view) {
  const Player& player = view.state().player;
  if (view.game().player.view == Viewpoint::third_person) {
    return Pose{player.feet, player.facing_deg}.to_outer({0.24F, 0.45F * player.eye_m, -0.15F});
  }
  return Pose{player.head(), player.look_deg.x}.to_outer({0.13F, -0.34F, -0.28F});
}

}  // namespace

void Throwable::declare(Fields& fields) {
  fields.add("model", model_, "How it looks.").preset("bottle");
  placement_.declare(fields);
  throw_.declare(fields);
  fields.add("sound", sound_, "Played on picking it up.").preset("pickup");
  Usable::declare(fields);
}

void Throwable::place(Site& site) {
  if (model_ == nullptr) return site.report("model", "It needs a model, to be carried.");
  box_ = {placement_.resolve(site, model_).value_or(Pose{}), model_->bounds};
  site.activate(*this);
  site.level.usables.push_back(this);
  site.level.throwables.push_back(this);
}

void Throwable::allot(Variables& variables) {
  Usable::allot(variables);
  carried = variables.progress(variable("carried"));
  flight_ = variables.motion(variable("flight"), Flight{box_.pose.position});
}

void Throwable::tick(const Play& play) const {
  Flight flight = play.get(flight_);
  if (!play.is(carried)) {
    throw_.fly(play, flight);
  } else if (play.state().player.instance == play.instance()) {
    flight = {carrying_place(play)};
  } else {
    play.intend(Intent::Verb::put_down, id);
  }
  play.set(flight_, flight);
}

bool Throwable::act(const Play& play) const {
  if (const Throwable* other = carried_thing(play)) other->receive(play, {Intent::Verb::put_down});
  play.set(carried, true);
  emit(play, sound_);
  return true;
}

void Throwable::receive(const Play& play, const Intent& intent) const {
  if (intent.verb == Intent::Verb::hurl) {
    play.set(flight_, throw_.launch(play.state().player));
    play.sound({throw_.release});
    gesture(play.state(), Clip::hurl);
  } else if (intent.verb == Intent::Verb::put_down) {
    // It counts as having landed already, so it makes no noise.
    play.set(flight_, Flight{play.get(flight_).position, -up, 1});
  } else {
    return Usable::receive(play, intent);
  }
  play.set(carried, false);
}

void Throwable::show(const View& view, Stage& stage) const {
  if (view.is(carried) && view.state().engagement) return;
  const mat4 turn = Pose{{}, box_.pose.facing_deg}.about_face().matrix();
  stage.actors.push_back({stage.key(id), model_, flight_matrix(view.get(flight_)) * turn});
}

Box Throwable::volume(const View& view) const {
  return {{view.get(flight_).position, box_.pose.facing_deg}, box_.local};
}

bool Throwable::is_near(const View& view, vec3 point, float reach_m) const {
  return !view.is(carried) && volume(view).near(point, reach_m);
}

std::string_view Throwable::verb(const View& view) const { return view.game().texts.take; }

const Throwable* carried_thing(const View& view) {
  const View here = view.with_player();
  for (const Throwable* thing : here.level().throwables) {
    if (here.is(thing->carried)) return thing;
  }
  return nullptr;
}

void add_throwable(Vocabulary& vocabulary) {
  vocabulary.things.add<Throwable>(
      "throwable", "Can be carried, put down, thrown as a distraction, and picked up again.");
  vocabulary.conditions.add<IsSet<Throwable>>("carrying", "The player carries a throwable.",
                                              "carrying", &Throwable::carried);
}

}  // namespace creak
