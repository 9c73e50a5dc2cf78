#include "support/trial.hpp"

#include <functional>
#include <random>

#include "assets/yaml.hpp"
#include "rules/load/load_game.hpp"
#include "rules/saves/snapshot.hpp"
#include "rules/story/speech.hpp"

namespace creak {
namespace {

void require_none(const Problems& problems) {
  if (!problems.empty()) throw std::runtime_error(problems.list().begin()->text());
}

}  // namespace

Path source_folder() { return CREAK_SOURCE; }

Scratch::Scratch(const Files& files)
    : folder_(std::filesystem::temp_directory_path() /
              fmt::format("creak-{:x}{:x}", std::random_device()(), std::random_device()())) {
  for (const auto& [name, text] : files) write_file(folder_ / name, text);
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

Files one_level(std::string_view level, std::string_view more) {
  constexpr std::string_view common = R"(title: Trial
start: here
flags: {a: false, b: false, c: false}
counters: {n: 0}
endings: {won: {title: Won}, lost: {title: Lost, fail: true}}
items:
  key: {model: key}
)";
  return {{"game.yaml", fmt::format("{}{}", common, more)},
          {"levels/here.yaml", std::string(level)}};
}

std::vector<std::string> problems_in(const Files& files) {
  const Scratch scratch(files);
  const Vocabulary vocabulary = Vocabulary::standard();
  Problems problems;
  const auto game = load_game(scratch.folder(), source_folder() / "kit", vocabulary, problems);
  if (game) read_walkthroughs(*game, vocabulary, problems);
  std::vector<std::string> texts;
  for (const Problem& each : problems.list()) {
    texts.push_back(each.text().substr(scratch.folder().string().size() + 1));
  }
  return texts;
}

Trial::Trial(const Files& files, std::uint64_t seed, Vocabulary words)
    : vocabulary_(std::move(words)), scratch_(std::make_unique<Scratch>(files)) {
  load(scratch_->folder(), seed);
}

Trial::Trial(const Path& folder, std::uint64_t seed) : vocabulary_(Vocabulary::standard()) {
  load(folder, seed);
}

void Trial::load(const Path& folder, std::uint64_t seed) {
  Problems problems;
  game_ = load_game(folder, source_folder() / "kit", vocabulary_, problems);
  require_none(problems);
  session_ = std::make_unique<Session>(*game_, seed);
}

Walkthrough Trial::read(std::string_view steps) const {
  Problems problems;
  const Node root = parse_yaml(steps, "steps", problems).value_or(Node{});
  Walkthrough walkthrough = read_walkthrough("steps", root, *game_, vocabulary_, problems);
  require_none(problems);
  return walkthrough;
}

std::string Trial::attempt(std::string_view steps, const Audience& audience) {
  const Outcome outcome = run_walkthrough(read(steps), *session_, audience);
  return outcome.error ? outcome.error->text() : "";
}

void Trial::play(std::string_view steps, const Audience& audience) {
  const std::string error = attempt(steps, audience);
  if (!error.empty()) throw std::runtime_error(error);
}

Outcome Trial::replay(const std::string& name, const Audience& audience) {
  return run_walkthrough(read(read_file(game_->folder / "tests" / (name + ".yaml"))), *session_,
                         audience);
}

void Trial::pass(float seconds, const Input& input) {
  for (int tick = 0; tick < ticks_in(seconds); ++tick) session_->tick(input);
}

void Trial::press(bool Buttons::* button) { Pilot(*session_, {}).press(button); }

int Trial::ticks_until(const std::function<bool()>& done, const Input& input) {
  int ticks = 0;
  for (; !done(); ++ticks) {
    if (ticks == 60 * ticks_per_second) throw std::runtime_error("it never happened");
    session_->tick(input);
  }
  return ticks;
}

int Trial::ticks_until(std::string_view condition, const Input& input) {
  return ticks_until([&] { return holds(condition); }, input);
}

const Thing& Trial::thing(std::string_view name) {
  const auto* found = view().level().things.find(name);
  if (found == nullptr) throw std::runtime_error(fmt::format("no thing `{}`", name));
  return **found;
}

std::string Trial::hash() { return hash_of(*game_, state()); }

std::string Trial::line() {
  const auto caption = caption_of(view());
  return caption ? caption->line->text : "";
}

Input Fidget::next() {
  if (--ticks_left_ <= 0) {
    ticks_left_ = random_.whole(5, 70);
    whim_ = {.move = {random_.between(-1, 1), random_.between(-0.5F, 1.5F)},
             .look_deg =
                 vec2(random_.between(-4, 4), random_.between(-0.5F, 0.5F)) * random_.between(0, 1),
             .sprint = random_.whole(0, 1) == 0,
             .crouch = random_.whole(0, 5) == 0};
  }
  whim_.buttons = {random_.whole(0, 12) == 0, random_.whole(0, 200) == 0,
                   random_.whole(0, 200) == 0};
  return whim_;
}

}  // namespace creak
