#include "app/command_line.hpp"

int main(int argc, char** argv) {
  return creak::run_command_line(argc, argv, creak::Vocabulary::standard());
}
