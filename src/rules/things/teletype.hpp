#pragma once

#include "rules/scene.hpp"

namespace creak {

/// What a terminal types, and when. What is on its screen follows from the time alone.
class Teletype {
 public:
  struct Entry {
    std::string text;
    float pause_s = 0.7F;
    float letters_per_s = 22;
    Test only_if;
    std::optional<float> distortion;
    std::optional<float> reflection;

    void declare(Fields& fields);
  };

  struct Moment {
    std::vector<std::string> rows;
    std::size_t letters = 0;  ///< Typed so far.
    float distortion = 0;
    float reflection = 0;
    bool is_over = false;  ///< All is typed, and the screen has filled.
    float over_for_s = 0;
  };

  void declare(Fields& fields);
  Moment at(const View& view, float time_s) const;

 private:
  void fill(Moment& moment, float time_s) const;

  std::vector<Entry> entries_;
  std::string last_line_;
  float fill_s_ = 4;
};

}  // namespace creak
