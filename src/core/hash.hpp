#pragma once

#include <cstdint>
#include <string_view>

namespace creak {

/// 64-bit FNV-1a. Unlike `std::hash` it is the same everywhere, so saves can hold its results.
class Hash {
 public:
  constexpr Hash& add(std::uint64_t value) {
    for (int shift = 0; shift < 64; shift += 8) add_byte(static_cast<std::uint8_t>(value >> shift));
    return *this;
  }

  constexpr Hash& add(std::string_view text) {
    for (const char byte : text) add_byte(static_cast<std::uint8_t>(byte));
    return add(text.size());
  }

  constexpr std::uint64_t value() const { return value_; }

 private:
  constexpr void add_byte(std::uint8_t byte) { value_ = (value_ ^ byte) * 0x100000001b3; }

  std::uint64_t value_ = 0xcbf29ce484222325;
};

}  // namespace creak
