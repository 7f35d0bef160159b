#include "harness/compare/rows.h"

#include <algorithm>

namespace nnconform {
namespace {

constexpr size_t kUnmatched = SIZE_MAX;

// Rows that may be permuted among themselves.
struct Block {
  size_t first;
  size_t count;
};

// Outputs whose rows belong together.
struct RowSet {
  std::vector<ComparedOutput*> outputs;
  size_t rows = 0;

  size_t width(const ComparedOutput& output) const { return output.expected.size() / rows; }

  bool fits(size_t expected_row, size_t actual_row) const {
    return std::all_of(outputs.begin(), outputs.end(), [&](const ComparedOutput* output) {
      const size_t n = width(*output);
      for (size_t i = 0; i < n; ++i) {
        if (!output->accepts(expected_row * n + i, output->actual[actual_row * n + i]))
          return false;
      }
      return true;
    });
  }
};

// Maximum bipartite matching. Taking the first row that fits could fail a right answer, because
// under a tolerance one row may fit several.
class Matcher {
 public:
  Matcher(const RowSet& set, Block block)
      : set_(set), block_(block), owner_(block.count, kUnmatched) {}

  // For each expected row of the block, the actual row to compare it with.
  std::vector<size_t> match() {
    std::vector<size_t> displaced;
    for (size_t row = 0; row < block_.count; ++row) {
      if (fits(row, row)) {
        owner_[row] = row;
      } else {
        displaced.push_back(row);
      }
    }
    std::vector<size_t> hopeless;
    for (const size_t row : displaced) {
      visited_.assign(block_.count, false);
      if (!claim(row)) hopeless.push_back(row);
    }
    std::vector<size_t> source(block_.count);
    auto next_hopeless = hopeless.begin();
    for (size_t row = 0; row < block_.count; ++row) {
      source[owner_[row] == kUnmatched ? *next_hopeless++ : owner_[row]] = block_.first + row;
    }
    return source;
  }

 private:
  bool fits(size_t expected, size_t actual) const {
    return set_.fits(block_.first + expected, block_.first + actual);
  }

  bool claim(size_t expected) {
    for (size_t actual = 0; actual < block_.count; ++actual) {
      if (visited_[actual] || !fits(expected, actual)) continue;
      visited_[actual] = true;
      if (owner_[actual] == kUnmatched || claim(owner_[actual])) {
        owner_[actual] = expected;
        return true;
      }
    }
    return false;
  }

  const RowSet& set_;
  Block block_;
  std::vector<size_t> owner_;  // The expected row that each actual one is matched with.
  std::vector<bool> visited_;
};

void align_block(const RowSet& set, Block block) {
  const std::vector<size_t> source = Matcher(set, block).match();
  for (ComparedOutput* output : set.outputs) {
    const size_t width = set.width(*output);
    std::vector<Wide> aligned;
    for (const size_t row : source) {
      aligned.insert(aligned.end(), output->actual.data() + row * width,
                     output->actual.data() + (row + 1) * width);
    }
    std::copy(aligned.begin(), aligned.end(), output->actual.data() + block.first * width);
  }
}

// `keys` is null if the output that groups the rows cannot be seen.
void align_groups(RowSet set, const ComparedOutput* keys) {
  set.rows = (keys != nullptr ? keys : set.outputs.front())->shape().front();
  std::erase_if(set.outputs, [&](const ComparedOutput* output) {
    return output->shape().front() != static_cast<int64_t>(set.rows);
  });
  for (size_t first = 0, end = 0; first < set.rows; first = end) {
    while (end < set.rows && (keys == nullptr || keys->expected[end] == keys->expected[first])) {
      ++end;
    }
    align_block(set, {first, end - first});
  }
}

// The outputs are [batches, capacity, ...].
void align_prefixes(RowSet set, const ComparedOutput* counts) {
  const Extents& shape = set.outputs.front()->shape();
  const size_t capacity = shape.at(1);
  set.rows = shape[0] * capacity;
  for (size_t batch = 0; batch * capacity < set.rows; ++batch) {
    const auto limit = static_cast<Wide>(capacity);
    const auto count = static_cast<size_t>(
        counts != nullptr ? std::clamp<Wide>(counts->expected.at(batch), 0, limit) : limit);
    align_block(set, {batch * capacity, count});
    for (ComparedOutput* output : set.outputs) {
      const size_t width = set.width(*output);
      for (size_t i = count * width; i < capacity * width; ++i) {
        output->counts[batch * capacity * width + i] = false;
      }
    }
  }
}

}  // namespace

void align_rows(std::map<int, ComparedOutput>& outputs) {
  std::map<int, RowSet> grouped;
  std::map<int, RowSet> counted;
  for (auto& [index, output] : outputs) {
    if (output.shape().empty()) continue;
    if (const auto count = output.plan->counted_by) {
      counted[*count].outputs.push_back(&output);
    } else if (const auto keys = output.plan->unordered_within) {
      grouped[*keys].outputs.push_back(&output);
    }
  }
  const auto find = [&](int index) {
    return outputs.contains(index) ? &outputs.at(index) : nullptr;
  };
  for (const auto& [keys, set] : grouped) align_groups(set, find(keys));
  for (const auto& [count, set] : counted) align_prefixes(set, find(count));
}

}  // namespace nnconform
