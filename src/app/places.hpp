#pragma once

#include "assets/files.hpp"

// Where things are on this computer.
namespace creak {

/// Holds kit/, games/ and fonts/.
Path data_folder();

/// The names of the games that come with Creak.
std::vector<std::string> shipped_games();

/// A game's folder, from a path or a shipped game's name. Throws `Fault`.
Path find_game(const std::string& name);

/// The user's own folder for all of Creak. Throws `Fault`.
Path user_folder();

/// The user's own folder for one game's saves and pictures. Throws `Fault`.
Path user_folder(std::string_view game_title);

/// Text as one harmless file name: separators and the like become dashes.
std::string file_name_for(std::string_view text);

}  // namespace creak
