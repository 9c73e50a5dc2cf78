#pragma once

#include "rules/vocabulary.hpp"

namespace creak {

/// The reference manual, as Markdown, from the field declarations and the kit.
std::string write_manual(const Vocabulary& vocabulary);

}  // namespace creak
