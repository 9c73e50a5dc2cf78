#include "app/places.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>

#include "core/diagnostics.hpp"
#include "core/text.hpp"

namespace creak {
namespace {

namespace fs = std::filesystem;

Path take_path(char* from_sdl) {
  const std::unique_ptr<char, decltype(&SDL_free)> text(from_sdl, SDL_free);
  if (!text) throw Fault(fmt::format("Cannot find a folder that Creak needs: {}.", SDL_GetError()));
  return text.get();
}

}  // namespace

Path data_folder() { return take_path(SDL_GetBasePath()) / "share" / "creak"; }

std::vector<std::string> shipped_games() {
  std::vector<std::string> names;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(data_folder() / "games", error)) {
    if (entry.is_directory()) names.push_back(entry.path().filename().string());
  }
  std::ranges::sort(names);
  return names;
}

Path find_game(const std::string& name) {
  std::error_code error;
  Path path(name);
  if (same_name(path.filename().string(), "game.yaml")) {
    return path.has_parent_path() ? path.parent_path() : ".";
  }
  if (fs::is_directory(path, error)) return path;
  const auto shipped = shipped_games();
  for (const std::string& game : shipped) {
    if (same_name(game, name)) return fs::canonical(data_folder() / "games" / game);
  }
  throw Fault(fmt::format("`{}` is neither a folder nor a game that comes with Creak. {}", name,
                          suggestion(name, shipped)));
}

Path user_folder() { return take_path(SDL_GetPrefPath(nullptr, "creak")); }

Path user_folder(std::string_view game_title) {
  return user_folder() / "games" / file_name_for(game_title);
}

std::string file_name_for(std::string_view text) {
  constexpr std::size_t most_characters = 60;
  constexpr std::string_view reserved = R"(/\:*?"<>|. )";
  std::string name(first_characters(text, most_characters));
  const auto is_unsafe = [&](char byte) {
    return static_cast<unsigned char>(byte) < ' ' || reserved.find(byte) != std::string_view::npos;
  };
  std::ranges::replace_if(name, is_unsafe, '-');
  return name.empty() ? "-" : name;
}

}  // namespace creak
