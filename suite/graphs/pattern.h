#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "model/op_set.h"

// The files of specs/patterns as data. docs/reference/spec-keys.md has the meaning.
namespace nnconform {

template <class T>
using Items = std::span<const T>;

// An operand of a step, by its name or its position. With no name, the step's first result.
struct PatternLink {
  int step;
  std::string_view operand;
};

struct PatternOperand {
  std::string_view name;
  bool absent = false;
  std::optional<PatternLink> from;
  std::optional<PatternLink> shaped_like;
  std::optional<Items<int64_t>> shape;
  Items<double> values;
  std::string_view choice;
  std::optional<Range> range;
  std::optional<bool> constant;
  std::optional<OperandType> type;
};

struct PatternPin {
  std::string_view key;
  int64_t value;
};

struct PatternStep {
  std::string_view name;
  Items<std::string_view> ops;  // None stands for any op.
  std::optional<int> same_op_as;
  std::optional<OperandType> gives;
  int steps_off = 0;
  Items<PatternOperand> operands;
  Items<PatternPin> pins;
};

struct PatternType {
  std::string_view name;
  OperandType type;
  bool relaxed;
};

// A pattern as it is written, or one of its variants.
struct Pattern {
  const OpSet* op_set;
  std::string_view name;
  std::string_view variant;
  std::string_view origin;  // Its file.
  std::string_view reader;  // The op that reads a value a second time.
  Items<int> versions;
  Items<PatternType> types;
  int subject;  // The step whose op the cases are filed under.
  int draws;
  std::string_view variation;
  Items<PatternLink> outputs;
  Items<PatternStep> steps;

  std::string place() const { return std::string(origin) + ": " + std::string(name); }
  bool is_for_any_op() const { return steps[subject].ops.empty(); }
};

// Defined by the generated patterns.
std::span<const Pattern> all_patterns();

}  // namespace nnconform
