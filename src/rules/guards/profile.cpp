#include "rules/guards/profile.hpp"

#include <algorithm>

#include "rules/load/inheritance.hpp"

namespace creak {
namespace {

constexpr std::string_view plainest_profile = "watchman";

/// The kit's are read only if they are named, since each brings a model and many sounds.
const Profile* read_profile(const Node& entry, GameReader& reader) {
  auto profile = std::make_shared<Profile>();
  reader.loading().profiles.add(entry.key, profile);
  Node record = inherit(entry, reader.profile_records, "profile", reader);
  const std::vector<Node>& records = reader.profile_records.children;
  const auto plainest = std::find_if(records.rbegin(), records.rend(),
                                     [](const Node& each) { return each.key == plainest_profile; });
  if (plainest != records.rend() && record.is_map()) fill_in(record, *plainest);

  Name ignored;
  Fields fields;
  profile->declare(fields);
  fields.add("like", ignored, "");
  reader.read_fields(record, fields);

  profile->figure = Figure(profile->model, 0.75F);
  // Within his own radius, where no wall can be.
  constexpr vec3 held(-0.15F, 1.15F, -0.24F);
  const auto lens = profile->model != nullptr ? profile->model->locate("light") : std::nullopt;
  profile->lantern_place = raised(plan(held), lens.value_or(held).y);
  return profile.get();
}

}  // namespace

void Bark::declare(Fields& fields) {
  fields.add("text", text, "Shown over him.").required();
  fields.add("clip", clip, "His voice.");
}

void Barks::declare(Fields& fields) {
  auto& [suspicious, search, alert, lost, calm, dark, body] = by_occasion;
  fields.add("suspicious", suspicious, "Each is a list of `{text, clip}`. He notices something.");
  fields.add("search", search, "He starts to search.");
  fields.add("alert", alert, "He shouts for the others.");
  fields.add("lost", lost, "He has lost the player.");
  fields.add("calm", calm, "He gives up.");
  fields.add("dark", dark, "He sees a light put out.");
  fields.add("body", body, "He finds a fallen guard.");
}

void NoiseWeights::declare(Fields& fields) {
  auto& [thing, step, clatter, snap, shot, shout] = by_noise;
  fields.add("step", step, "A footstep.").range(0, 100);
  fields.add("door", thing, "A door or a drawer.").range(0, 100);
  fields.add("clatter", clatter, "Something thrown.").range(0, 100);
  fields.add("snap", snap, "A pick breaking.").range(0, 100);
  fields.add("shot", shot, "A gun.").range(0, 100);
  fields.add("shout", shout, "Another guard.").range(0, 100);
}

void Profile::declare(Fields& fields) {
  fields.add("model", model, "How he looks.");
  vision.declare(fields);
  fields.add("touch", touch_m, "He feels a player this near, in any light.").metres(0, 3);
  fields.add("weights", weights, "Suspicion from each kind of noise, at full strength.");
  fields.add("suspicious_at", suspicious_at, "The suspicion at which he stops.").range(0.01, 1);
  fields.add("search_at", search_at, "That at which he searches. At 1 he is alert.").range(0.01, 1);
  fields.add("decay", decay_per_s, "How fast it fades.").unit("1/s").range(0.001, 10);
  fields.add("memory", memory_s, "How long before it starts to.").seconds();
  fields.add("walk_speed", walk_speed, "On his round.").unit("m/s").range(0.1, 8);
  fields.add("search_speed", search_speed, "Searching.").unit("m/s").range(0.1, 8);
  fields.add("run_speed", run_speed, "Alert.").unit("m/s").range(0.1, 8);
  fields.add("turn_speed", turn_speed, "How fast he turns.").unit("°/s").range(30, 3600);
  fields.add("search_range", search_m, "How far from a lead he searches.").metres(1, 30);
  fields.add("thoroughness", thoroughness, "The chance that he looks into a hideout there.")
      .range(0, 1);
  fields.add("shout", shout_m, "How far his shout carries.").metres(0, 200);
  fields.add("reach", reach_m, "How near he comes to strike.").metres(0.8, 5);
  fields.add("blow_time", blow_s, "How long a blow takes. It lands half-way.")
      .unit("s")
      .range(0.1, 10);
  fields.add("lantern", lantern, "A light that he carries. Give it a `cone`.");
  fields.add("footsteps", footsteps, "The sound of a step.").preset("step_boot");
  fields.add("swing_sound", swing, "Played as he strikes.").preset("swing");
  fields.add("fall_sound", fall, "Played as he is shot.").preset("body_fall");
  fields.add("barks", barks, "What he says.");
}

void Codec<const Profile*>::read(const Node& node, const Profile*& value, Reader& reader) {
  GameReader& context = GameReader::of(reader);
  if (!reader.expect(node, Node::Kind::text, "a profile's name")) return;
  if (const auto* known = context.game.profiles.find(node.text)) {
    value = known->get();
  } else if (const Node* entry = look_up_record(node, context.profile_records, "profile", reader)) {
    value = read_profile(*entry, context);
  }
}

}  // namespace creak
