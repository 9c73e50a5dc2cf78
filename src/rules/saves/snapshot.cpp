#include "rules/saves/snapshot.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <bit>
#include <span>

#include "rules/instances.hpp"

namespace creak {
namespace {

using Json = nlohmann::json;

constexpr int format = 1;

/// Values that are nothing but floats, and are written as a list of them.
template <class T>
concept FloatList = std::same_as<T, vec2> || std::same_as<T, vec3> || std::same_as<T, quat> ||
                    std::same_as<T, Pose> || std::same_as<T, Tween> || std::same_as<T, Mime> ||
                    std::same_as<T, Flight>;

template <class T>
using FloatsOf = typename MotionVar<T>::Floats;

template <class T, template <class...> class Template>
constexpr bool is_a = false;
template <class... Arguments, template <class...> class Template>
constexpr bool is_a<Template<Arguments...>, Template> = true;

const Variables& variables_of(const Game& game, LevelId level) {
  return level ? game[level].variables : game.variables;
}

class Writer {
 public:
  explicit Writer(const Game& game) : game_(game) {}

  template <class T>
  Json write(const T& value) const {
    if constexpr (FloatList<T>) {
      return std::bit_cast<FloatsOf<T>>(value);
    } else if constexpr (std::same_as<T, LevelId>) {
      return value ? game_[value].name : "";
    } else if constexpr (std::same_as<T, ScriptId>) {
      return game_.scripts.names()[value.index()];
    } else if constexpr (std::same_as<T, InstanceId>) {
      return value.value;
    } else if constexpr (is_a<T, std::optional> || is_a<T, std::shared_ptr>) {
      return value ? write(*value) : Json();
    } else if constexpr (is_a<T, std::vector>) {
      Json list = Json::array();
      for (const auto& item : value) list.push_back(write(item));
      return list;
    } else if constexpr (std::is_scalar_v<T> || std::same_as<T, std::string>) {
      return value;
    } else {
      Json object = Json::object();
      const auto field = [&](const char* name, const auto&... member) {
        object[name] = write(member...);
      };
      T::list(value, field);
      return object;
    }
  }

  Json write(const Store& store, LevelId level) const {
    Json object = Json::object();
    if (store.progress.empty() && store.motion.empty()) return object;
    const auto& progress = variables_of(game_, level).progress_list();
    for (std::size_t i = 0; i < progress.size(); ++i) {
      const int value = store.progress[i];
      object[progress.names()[i]] =
          progress[i].empty() ? Json(value) : Json(progress[i][static_cast<std::size_t>(value)]);
    }
    const auto& motion = variables_of(game_, level).motion_list();
    for (std::size_t i = 0; i < motion.size(); ++i) {
      object[motion.names()[i]] =
          std::span(store.motion).subspan(motion[i].offset, motion[i].count);
    }
    return object;
  }

 private:
  const Game& game_;
};

bool exists(const State& state, InstanceId instance) {
  return instance && instance.index() < state.instances.size() && state[instance].level;
}

void drop_lost_tasks(std::vector<Task>& tasks, const State& state) {
  std::erase_if(tasks, [&](const Task& task) {
    return !task.script || !exists(state, task.instance) || task.next < 0;
  });
  for (Task& task : tasks) drop_lost_tasks(task.children, state);
}

/// Removes what refers to parts of the game that have gone, so that the rules can trust the rest.
void mend(const Game& game, State& state) {
  if (state.globals.progress.empty()) state.globals = game.variables.initial();
  for (Instance& instance : state.instances) {
    if (!instance.level) {
      instance = {.hallway = instance.hallway};
    } else if (instance.store.progress.empty()) {
      instance.store = game[instance.level].variables.initial();
    }
    std::erase_if(instance.joints, [&](const Joint& joint) { return !exists(state, joint.to); });
    std::erase(instance.course.story_left, LevelId{});
    std::erase_if(instance.course.segments, [&](InstanceId each) { return !exists(state, each); });
    if (!exists(state, instance.course.present)) instance.course.present = {};
    if (instance.joints.size() > most_joints) throw Fault("This save is damaged.");
  }
  if (!exists(state, state.player.instance)) {
    throw Fault("This save was made in a level that the game no longer has.");
  }
  const InstanceId hallway = state[state.player.instance].hallway;
  const bool is_segment = game[state[state.player.instance].level].ends.entry != nullptr;
  if (hallway && (!is_segment || !exists(state, hallway) || !game[state[hallway].level].hallway)) {
    throw Fault("This save was made in a hallway that the game no longer has.");
  }
  if (state.engagement &&
      (state.engagement->instance != state.player.instance ||
       game[state[state.player.instance].level].things.find(state.engagement->thing) == nullptr)) {
    state.engagement.reset();
  }
  if (!state.engagement) {
    state.picking.reset();
    state.dial.reset();
  }
  drop_lost_tasks(state.tasks, state);
}

class Restorer {
 public:
  explicit Restorer(const Game& game) : game_(game) {}

  template <class T>
  void read(const Json& json, T& value) const {
    if constexpr (FloatList<T>) {
      value = std::bit_cast<T>(json.get<FloatsOf<T>>());
    } else if constexpr (std::same_as<T, LevelId>) {
      value = id_in<LevelId>(game_.levels, json);
    } else if constexpr (std::same_as<T, ScriptId>) {
      value = id_in<ScriptId>(game_.scripts, json);
    } else if constexpr (std::same_as<T, InstanceId>) {
      json.get_to(value.value);
    } else if constexpr (is_a<T, std::optional>) {
      if (!json.is_null()) read(json, value.emplace());
    } else if constexpr (is_a<T, std::shared_ptr>) {
      if (!json.is_null()) value = std::make_shared<const State>(read_state(json));
    } else if constexpr (is_a<T, std::vector>) {
      for (const Json& item : json.get_ref<const Json::array_t&>()) {
        read(item, value.emplace_back());
      }
    } else if constexpr (std::is_scalar_v<T> || std::same_as<T, std::string>) {
      json.get_to(value);
    } else {
      const auto field = [&](const char* name, auto&&... member) {
        if (json.contains(name)) read(json.at(name), member...);
      };
      T::list(value, field);
    }
  }

  State read_state(const Json& json) const {
    State state;
    read(json, state);
    mend(game_, state);
    return state;
  }

  void read(const Json& json, Store& store, LevelId level) const {
    const Variables& variables = variables_of(game_, level);
    store = variables.initial();
    for (const auto& [name, value] : json.items()) {
      if (const auto index = variables.progress_list().index_of(name)) {
        read_progress(value, variables.progress_list()[*index], store.progress[*index]);
      } else if (const auto* extent = variables.motion_list().find(name)) {
        if (value.size() != extent->count) continue;
        std::ranges::copy(value.get<std::vector<float>>(), &store.motion[extent->offset]);
      }
    }
  }

 private:
  template <class Handle, class T>
  static Handle id_in(const Named<T>& table, const Json& name) {
    const auto index = table.index_of(name.get<std::string>());
    return index ? Handle::at(*index) : Handle{};
  }

  static void read_progress(const Json& json, const Variables::Labels& labels, int& value) {
    if (labels.empty()) {
      json.get_to(value);
    } else if (const auto found = std::ranges::find(labels, json.get<std::string>());
               found != labels.end()) {
      value = static_cast<int>(found - labels.begin());
    }
  }

  const Game& game_;
};

}  // namespace

std::string write_snapshot(const Game& game, const State& state) {
  Json json = Writer(game).write(state);
  json["format"] = format;
  return json.dump();
}

State read_snapshot(const Game& game, std::string_view text) {
  constexpr int deepest = 256;
  const auto limit_depth = [](int depth, Json::parse_event_t /*event*/, Json& /*parsed*/) {
    if (depth > deepest) throw Fault("This save is damaged: it is nested too deep.");
    return true;
  };
  try {
    const Json json = Json::parse(text, limit_depth);
    if (json.at("format") != format) throw Fault("This save is from a newer version of Creak.");
    return Restorer(game).read_state(json);
  } catch (const Json::exception& error) {
    throw Fault(fmt::format("This save is damaged: {}.", error.what()));
  }
}

std::string hash_of(const Game& game, const State& state) {
  return fmt::format("{:016x}", Hash().add(write_snapshot(game, state)).value());
}

}  // namespace creak
