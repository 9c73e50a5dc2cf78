#pragma once

#include <deque>
#include <map>
#include <set>

#include "assets/model.hpp"
#include "core/names.hpp"

namespace creak {

/// The assets that a game can name, from its own folder and then the kit. It owns those that are
/// asked for, at fixed addresses, so that they can all be prepared before play.
class Library {
 public:
  /// Earlier folders hide later ones.
  explicit Library(const std::vector<Path>& folders);

  /// These give null for an unknown name. The first two throw `Fault` for an unusable file.
  const Model* model(std::string_view name);
  const Sound* sound(std::string_view name);
  std::shared_ptr<const ImageFile> image(std::string_view name);

  /// The same, with its `length_s` measured, as is always so for a sound of the first folder.
  const Sound* timed_sound(std::string_view name);

  /// The same for an image that is shown flat, over the picture.
  const ImageFile* emblem(std::string_view name);
  const Sound* find_sound(std::string_view name) const { return sounds_.find(name); }

  /// Takes in a model that was built rather than read.
  const Model* adopt(Model model) { return &models_.emplace_back(std::move(model)); }

  const std::vector<std::string>& model_names() const { return model_files_.names(); }
  const std::vector<std::string>& sound_names() const { return sounds_.names(); }
  const std::vector<std::string>& image_names() const { return images_.names(); }

  const std::deque<Model>& models_in_use() const { return models_; }
  const std::vector<const Sound*>& sounds_in_use() const { return sounds_in_use_; }

  const std::set<const ImageFile*>& emblems_in_use() const { return emblems_; }

  Named<Material> materials;

 private:
  void add_sounds(const Path& folder);

  std::size_t own_sounds_ = 0;
  Named<Path> model_files_;
  Named<Sound> sounds_;
  Named<std::shared_ptr<const ImageFile>> images_;
  Named<const Model*> read_models_;
  std::deque<Model> models_;
  std::vector<const Sound*> sounds_in_use_;
  std::set<const ImageFile*> emblems_;
};

}  // namespace creak
