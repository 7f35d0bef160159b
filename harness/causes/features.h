#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "harness/runner/result.h"

// What terms can ask of cases, as numbers, so that thousands of terms can be tried on each.
namespace nnconform::causes {

struct Feature {
  uint32_t column;
  int64_t value;  // A number, or the position of a label.
};

using Row = std::vector<Feature>;  // Of one case, in the order of the columns.

// One term of harness/terms.
struct Test {
  enum class Relation : uint8_t { Is, IsNot, Above, Below, NoMultipleOf, Absent };

  uint32_t column;
  Relation relation;
  std::vector<int64_t> values;
  double bits = 0;  // What it costs to say. Terms that seldom are a cause cost more.

  bool accepts(int64_t value) const;
  bool holds(const Row& row) const;
  bool operator==(const Test&) const = default;
};

// The cases that have one value in a column.
struct Bin {
  int64_t value;
  size_t failed = 0;
  size_t passed = 0;
};

class Columns {
 public:
  enum class Kind : uint8_t { Type, Name, Label, Number, With, Family, Pair };

  Row row_of(std::string_view name, const CaseFacts& facts);

  size_t size() const { return columns_.size(); }
  Kind kind(const Test& test) const { return columns_[test.column].kind; }
  // It asks for a type, a variation, a label or an empty tensor, which operations can well have in
  // common.
  bool is_plain(const Test& test) const;
  // The operation that a test of Kind::With asks for.
  std::string_view other_op(const Test& test) const;

  // The tests that are worth trying on a column with these bins, which are sorted.
  std::vector<Test> tests_for(uint32_t column, std::span<const Bin> bins) const;
  std::string text(const Test& test) const;

 private:
  struct Column {
    Kind kind;
    std::string name;  // "option.C", "option.pad_*", "*/second_run", "option.H!=option.W"
    double bits;       // Of its plainest test.
  };

  void add(Row& row, Kind kind, std::string name, double bits, int64_t value);
  void add_name(Row& row, std::string_view name, std::string_view type);
  int64_t label(std::string_view text);
  std::vector<Test> label_tests(uint32_t column, std::span<const Bin> bins) const;
  std::vector<Test> number_tests(uint32_t column, std::span<const Bin> bins) const;

  std::vector<Column> columns_;
  std::unordered_map<std::string, uint32_t> positions_;
  std::vector<std::string> labels_;
  std::unordered_map<std::string, int64_t> label_positions_;
};

}  // namespace nnconform::causes
