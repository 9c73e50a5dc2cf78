#pragma once

#include <cstdint>
#include <vector>

#include "assets/files.hpp"

namespace creak {

/// A named sound that has not been decoded. Each play picks one of its takes.
struct Sound {
  std::string name;
  std::vector<Path> takes;
  float length_s = 0;  ///< Of the longest take. It is 0 until it has been measured.
};

/// Interleaved 16-bit samples, mono or stereo.
struct Samples {
  int rate_hz = 44100;
  int channels = 1;
  std::vector<std::int16_t> values;
};

/// All throw `Fault`. `length_of_sound` reads only the file's header.
float length_of_sound(const Path& path);
Samples decode_sound(const Path& path);
void write_wav(const Path& path, const Samples& samples);

}  // namespace creak
