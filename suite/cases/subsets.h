#pragma once

#include <optional>
#include <string>
#include <string_view>

// Parts of a suite. A case's name alone decides, so adding cases moves no other.
namespace nnconform {

inline constexpr int kMostShards = 100'000;

// What `--quick` takes of case files, which come with no plan to choose from.
bool is_in_quick_tenth(std::string_view name);

struct Shard {
  int index = 1;  // From 1.
  int count = 1;

  // Nothing unless the text is "I/N", with I from 1 to N.
  static std::optional<Shard> parse(std::string_view text);
  std::string text() const;
  bool holds(std::string_view name) const;
};

}  // namespace nnconform
