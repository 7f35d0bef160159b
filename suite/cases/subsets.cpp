#include "suite/cases/subsets.h"

#include <charconv>

#include "suite/common/random.h"

namespace nnconform {

bool is_in_quick_tenth(std::string_view name) {
  constexpr int kQuickShare = 10;
  return Random(0, name).next() % kQuickShare == 0;
}

std::optional<Shard> Shard::parse(std::string_view text) {
  const auto read = [](std::string_view digits, int& number) {
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return error == std::errc() && end == digits.data() + digits.size();
  };
  const size_t slash = text.find('/');
  Shard shard;
  if (slash == std::string_view::npos || !read(text.substr(0, slash), shard.index) ||
      !read(text.substr(slash + 1), shard.count) || shard.index < 1 || shard.index > shard.count ||
      shard.count > kMostShards) {
    return std::nullopt;
  }
  return shard;
}

std::string Shard::text() const { return std::to_string(index) + "/" + std::to_string(count); }

// Another seed than the quick tenth's, or the quick cases would all fall in a few shards.
bool Shard::holds(std::string_view name) const {
  return static_cast<int>(Random(1, name).next() % count) == index - 1;
}

}  // namespace nnconform
