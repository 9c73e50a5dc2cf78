#pragma once

#include <span>
#include <string>
#include <string_view>

namespace creak {

/// Names are compared in this form, so the case of their ASCII letters never matters.
std::string folded(std::string_view name);
bool same_name(std::string_view a, std::string_view b);

/// "Did you mean ...?" for the nearest of `names`; failing that, a short list of them.
std::string suggestion(std::string_view typed, std::span<const std::string> names);

/// The number of Unicode code points in UTF-8 text.
std::size_t count_characters(std::string_view text);

/// The first `count` code points of UTF-8 text.
std::string_view first_characters(std::string_view text, std::size_t count);

}  // namespace creak
