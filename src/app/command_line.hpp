#pragma once

#include "rules/vocabulary.hpp"

namespace creak {

/// The whole `creak` program, with whatever words the vocabulary has. Returns its exit status.
int run_command_line(int argc, char** argv, const Vocabulary& vocabulary);

}  // namespace creak
