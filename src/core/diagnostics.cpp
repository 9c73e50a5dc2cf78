#include "core/diagnostics.hpp"

#include <fmt/format.h>

namespace creak {

std::string Problem::text() const {
  return fmt::format("{}:{}:{}: {}", file, line, column, message);
}

void Problems::add(const Source& at, std::string message) {
  distinct_.insert({at.file ? *at.file : "", at.line, at.column, std::move(message)});
  ++reports_;
}

void Problems::add(const Problems& others) {
  distinct_.insert(others.distinct_.begin(), others.distinct_.end());
  reports_ += others.reports_;
}

}  // namespace creak
