#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/text.hpp"

namespace creak {

/// Values found by name, whatever its letter case, and kept in the order of their declaration.
template <class T>
class Named {
 public:
  /// Returns false, and adds nothing, if the name is taken.
  bool add(std::string_view name, T value) {
    if (!indices_.emplace(folded(name), values_.size()).second) return false;
    names_.emplace_back(name);
    values_.push_back(std::move(value));
    return true;
  }

  std::optional<std::size_t> index_of(std::string_view name) const {
    const auto found = indices_.find(folded(name));
    return found == indices_.end() ? std::nullopt : std::optional(found->second);
  }

  const T* find(std::string_view name) const {
    const auto index = index_of(name);
    return index ? &values_[*index] : nullptr;
  }

  const std::vector<std::string>& names() const { return names_; }
  std::size_t size() const { return values_.size(); }
  T& operator[](std::size_t index) { return values_[index]; }
  const T& operator[](std::size_t index) const { return values_[index]; }
  auto begin() { return values_.begin(); }
  auto end() { return values_.end(); }
  auto begin() const { return values_.begin(); }
  auto end() const { return values_.end(); }

 private:
  std::vector<std::string> names_;
  std::vector<T> values_;
  std::unordered_map<std::string, std::size_t> indices_;
};

}  // namespace creak
