#include <nlohmann/json.hpp>

#include "app/commands/setup.hpp"
#include "app/display.hpp"

namespace creak {
namespace {

class Shot : public Command {
 public:
  CLI::App* declare(CLI::App& program) override {
    CLI::App* command = program.add_subcommand("shot", "Draw one frame of a game, off-screen");
    add_game(*command, game_);
    command->add_option("--out", file_, "The picture to write")->required()->type_name("F.png");
    add_point(*command, "--at", at_, "Where the camera is: by default, the player's eye");
    command->add_option_function<std::string>(
        "--facing", [this](const std::string& text) { read_facing(text); },
        "A compass word, or degrees clockwise from north");
    command->add_option("--pitch", pitch_deg_, "Degrees up")
        ->check(CLI::Range(-90, 90).description(""));
    add_size(*command, size_);
    fineness_.declare(*command);
    setup_.declare(*command);
    add_json(*command, json_);
    return command;
  }

  Exit run(const Vocabulary& vocabulary) override {
    const Project project(game_, vocabulary);
    if (!project.game) return refuse(project, json_);
    Session session(*project.game, setup_.seed);
    setup_.apply_to(session);
    session.state.speech = {};

    Scene scene = compose_scene(session.view());
    scene.fade = {};
    scene.eye = {at_.value_or(scene.eye.position),
                 rotation_of(facing_deg_.value_or(session.state.player.look_deg.x), pitch_deg_)};
    GlWindow window({.size = size_, .visible = false});
    Display display(*project.game, window, fineness_);
    display.begin(scene, session.view());
    write_png(file_, display.capture(std::move(scene)));
    if (json_) print_json({{"ok", true}, {"file", file_}, {"width", size_.x}, {"height", size_.y}});
    return Exit::fine;
  }

 private:
  void read_facing(const std::string& text) {
    Problems problems;
    Facing facing;
    Reader(problems).read(Node::of_text(text, {}), facing);
    if (!problems.empty()) throw CLI::ValidationError("--facing", problems.list().begin()->message);
    facing_deg_ = facing.degrees;
  }

  std::string game_;
  std::string file_;
  std::optional<vec3> at_;
  std::optional<float> facing_deg_;
  float pitch_deg_ = 0;
  glm::ivec2 size_{1280, 720};
  Fineness fineness_;
  Setup setup_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_shot_command() { return std::make_unique<Shot>(); }

}  // namespace creak
