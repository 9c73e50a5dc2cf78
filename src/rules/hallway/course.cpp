#include "rules/hallway/course.hpp"

#include <algorithm>
#include <functional>
#include <span>

namespace creak {
namespace {

/// A story segment, and those that follow it directly.
using Stretch = std::span<const Hallway::Chapter>;

std::vector<Stretch> stretches_of(const Hallway& hallway) {
  std::vector<Stretch> stretches;
  for (const Hallway::Chapter& chapter : hallway.story) {
    if (!chapter.directly || stretches.empty()) stretches.emplace_back(&chapter, 0);
    stretches.back() = {stretches.back().data(), stretches.back().size() + 1};
  }
  return stretches;
}

bool can_win(Stretch stretch) {
  return std::ranges::any_of(
      stretch, [](const Hallway::Chapter& chapter) { return chapter.level->can_win; });
}

}  // namespace

void begin_course(const Hallway& hallway, Course& course, Random& dice) {
  std::vector<Stretch> stretches = stretches_of(hallway);
  if (hallway.blind) {
    for (int last = static_cast<int>(stretches.size()) - 1; last > 0; --last) {
      std::iter_swap(stretches.begin() + last, stretches.begin() + dice.whole(0, last));
    }
    std::ranges::stable_partition(stretches, std::not_fn(can_win));
  }
  for (const Stretch stretch : stretches) {
    for (const Hallway::Chapter& chapter : stretch) course.story_left.push_back(chapter.level->id);
  }
}

const Level* next_level(const Hallway& hallway, const Course& course, const Game& game,
                        Random& dice) {
  if (!hallway.regular.empty() && (hallway.story.empty() || course.regulars_left > 0)) {
    return *(hallway.regular.begin() + dice.whole(0, static_cast<int>(hallway.regular.size()) - 1));
  }
  return course.story_left.empty() ? nullptr : &game[course.story_left.front()];
}

void pass_segment(const Hallway& hallway, Course& course, Random& dice) {
  if (course.regulars_left > 0) {
    --course.regulars_left;
    return;
  }
  if (!course.story_left.empty()) course.story_left.erase(course.story_left.begin());
  if (course.story_left.empty() || hallway.regular.empty()) return;
  const bool follows_directly =
      std::ranges::any_of(hallway.story, [&](const Hallway::Chapter& chapter) {
        return chapter.directly && chapter.level->id == course.story_left.front();
      });
  const glm::ivec2 between = hallway.between;
  course.regulars_left = follows_directly ? 0 : dice.whole(between.x, between.y);
}

}  // namespace creak
