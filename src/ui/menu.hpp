#pragma once

#include <functional>
#include <optional>

#include "ui/painter.hpp"

namespace creak {

struct MenuItem {
  std::string label;
  std::function<void()> activate;
  std::string value;  ///< Shown beside it.

  /// Makes it a slider, from 0 to 1.
  std::function<void(float)> slide;
  float position = 0;
};

/// A page is made afresh for each frame, from whatever it shows.
struct MenuPage {
  std::string title;
  std::string subtitle;
  std::vector<MenuItem> items;
  std::string footer;
  std::function<void()> back;
};

struct MenuInput {
  int down = 0;
  int right = 0;
  bool confirm = false;
  bool back = false;
  std::optional<vec2> pointer;  ///< As shares of the window, if it has moved or clicked.
  bool click = false;
  bool drag = false;
};

/// Which item of a page is chosen. It works by keys alone, or by the pointer alone.
class Menu {
 public:
  void handle(const MenuPage& page, const MenuInput& input, vec2 size);
  void paint(Painter& painter, const MenuPage& page) const;
  void reset() { chosen_ = 0; }

 private:
  void point(const MenuPage& page, const MenuInput& input, vec2 size);

  int chosen_ = 0;
};

}  // namespace creak
