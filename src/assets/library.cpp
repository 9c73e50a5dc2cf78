#include "assets/library.hpp"

#include <algorithm>

#include "assets/gltf.hpp"

namespace creak {
namespace {

/// `creak_2.ogg` is a take of the sound `creak`.
std::string sound_name(const Path& file) {
  const std::string stem = file.stem().string();
  const std::size_t end = stem.find_last_not_of("0123456789");
  const bool is_take = end != std::string::npos && end + 1 < stem.size() && stem[end] == '_';
  return is_take ? stem.substr(0, end) : stem;
}

void measure(Sound& sound) {
  if (sound.length_s > 0) return;
  for (const Path& take : sound.takes) {
    sound.length_s = std::max(sound.length_s, length_of_sound(take));
  }
}

}  // namespace

Library::Library(const std::vector<Path>& folders) {
  for (const Path& folder : folders) {
    for (const Path& file : list_files(folder, "models", {".glb", ".gltf"})) {
      model_files_.add(file.stem().string(), file);
    }
    for (const Path& file : list_files(folder, "materials", {".png", ".jpg", ".jpeg"})) {
      images_.add(file.stem().string(), std::make_shared<ImageFile>(ImageFile{file, {}}));
    }
    add_sounds(folder);
    if (&folder == folders.data()) own_sounds_ = sounds_.size();
  }
}

void Library::add_sounds(const Path& folder) {
  std::map<std::string, std::vector<Path>> found;
  for (const Path& file : list_files(folder, "sounds", {".ogg", ".wav", ".flac"})) {
    found[folded(sound_name(file))].push_back(file);
    const std::string take = folded(file.stem().string());
    if (take != folded(sound_name(file))) found[take].push_back(file);
  }
  for (auto& [name, takes] : found) sounds_.add(name, {name, std::move(takes)});
}

const Model* Library::model(std::string_view name) {
  if (const auto* known = read_models_.find(name)) return *known;
  const Path* file = model_files_.find(name);
  if (file == nullptr) return nullptr;
  const Model* model = adopt(read_gltf(*file, materials));
  read_models_.add(name, model);
  return model;
}

const Sound* Library::sound(std::string_view name) {
  const auto index = sounds_.index_of(name);
  if (!index) return nullptr;
  Sound& sound = sounds_[*index];
  if (*index < own_sounds_) measure(sound);  // That finds a damaged file. The kit's are trusted.
  if (std::ranges::count(sounds_in_use_, &sound) == 0) sounds_in_use_.push_back(&sound);
  return &sound;
}

const Sound* Library::timed_sound(std::string_view name) {
  if (const auto index = sounds_.index_of(name)) measure(sounds_[*index]);
  return sound(name);
}

const ImageFile* Library::emblem(std::string_view name) {
  const ImageFile* file = image(name).get();
  if (file != nullptr) emblems_.insert(file);
  return file;
}

std::shared_ptr<const ImageFile> Library::image(std::string_view name) {
  const auto* found = images_.find(name);
  return found != nullptr ? *found : nullptr;
}

}  // namespace creak
