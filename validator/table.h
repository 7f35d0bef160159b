#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "model/op_set.h"
#include "validator/diagnostic.h"
#include "validator/expr/operand.h"

// An operation's spec as data. The generator fills these in. See docs/reference/spec-keys.md.
namespace nnconform {

class Frame;

template <class T>
using Formula = T (*)(const Frame&);

inline constexpr int kNoSlot = -1;
inline constexpr int kNoCode = -1;
inline constexpr int kAnyRank = INT32_MAX;
inline constexpr uint32_t kAllAxes = UINT32_MAX;
inline constexpr std::array kUnversioned = {0};

struct TypeUse {
  std::optional<OperandType> type;  // Any type if empty.
  std::optional<float> scale;
  std::optional<int32_t> zero_point;
};

// One legal combination of types. Slots that share a type variable share a column.
struct TypeRow {
  std::string_view label;
  int since;  // A feature level.
  std::span<const TypeUse> columns;
  Versions versions;
};

// One legal list of operands, as slots. Attributes go by name, and are in no form.
struct Form {
  std::string_view label;
  int since;  // A feature level.
  std::span<const int> inputs;
  std::span<const int> outputs;
  Versions versions;
};

// How a kernel sees an operand's elements.
enum class View : uint8_t { Real, Stored, Bytes };

// How a driver's output is compared with the expected one.
enum class Compare : uint8_t { Tolerance, Sum, Exact, Moved, Nonzero, Distribution, Unspecified };

// A named operand of an operation, or a run of them if it is variadic.
struct Slot {
  std::string_view name;
  int column;
  bool output = false;
  std::string_view attribute;  // What a model calls it, if it is an attribute.
  Versions versions;
  std::span<const std::string_view> choices;  // Of a string, which reads as its place among them.
  bool may_be_wide = false;                   // Floats in some rows and 64-bit integers in others.
  bool optional = false;
  bool variadic = false;
  int min_count = 1;
  bool constant = false;     // Cases make it a constant.
  bool constrained = false;  // A check or an output shape reads its value.
  int layout = kNoSlot;      // The flag that makes it NCHW.

  int min_rank = 0;
  int max_rank = kAnyRank;
  uint32_t empty_axes = 0;  // A bit for each axis whose extent may be 0.
  std::string_view shape_text;
  Formula<expr::List<expr::Int>> shape = nullptr;
  bool sized_by_kernel = false;

  Formula<expr::Real> scale = nullptr;
  Formula<expr::Int> zero_point = nullptr;
  std::array<int, 2> bias_of = {kNoSlot, kNoSlot};  // It is in units of these two's scales.

  View view = View::Real;
  Compare compare = Compare::Tolerance;
  int unordered_within = kNoSlot;
  int counted_by = kNoSlot;
  int drawn_from = kNoSlot;
};

// One step in turning a valid example into a rule's negative test.
struct Edit {
  enum class Target : uint8_t { Value, Shape, Scale, ZeroPoint, ChannelDim, Present, Count, Graph };

  int slot;
  Target target;
  Formula<expr::Numbers> value;
};

struct Check {
  enum class Kind : uint8_t {
    InputCount,
    OutputCount,
    Type,
    Required,
    Rank,
    Empty,
    Shape,
    Scale,
    ZeroPoint,
    Rule,
  };

  std::string_view id;
  Kind kind;
  int slot = kNoSlot;
  Versions versions;
  Enforced enforced = Enforced::Run;
  Severity severity = Severity::Error;
  // Space-separated aspects of operands, such as "batch input.shape". A check stays silent if it
  // reads something that a failed one blames.
  std::string_view reads;
  std::string_view blames;
  std::string_view says;
  Formula<expr::Bool> holds = nullptr;
  std::span<const Edit> violate;
  std::string_view origin;  // "file:line" in the specs.
};

struct LevelCondition {
  int since;
  Formula<expr::Bool> when;
};

struct OpTable {
  std::string_view name;
  int code = kNoCode;
  const OpSet* op_set = &kNnapi;
  std::string_view domain;
  // Those in which it changed, oldest first. An operation that has none has only the version 0.
  std::span<const int> versions = kUnversioned;
  int until = Versions().until;  // The last version of the op set that has it.
  std::string_view summary;
  std::span<const Slot> slots;
  std::span<const Form> forms;
  std::span<const TypeRow> rows;
  std::span<const Check> checks;  // In the order in which they run.
  std::span<const LevelCondition> levels;
  int fused_activation = kNoSlot;
  bool discontinuous = false;  // A tiny change in an input can make an output jump.
  std::span<const std::string_view> skipped_variations;

  // The version that is in effect in a model that states this one, where 0 asks for the newest.
  std::optional<int> version_at(int stated) const {
    if (stated == 0 || versions.front() == 0) return versions.back();
    const bool too_new = domain.empty() && op_set->versions && stated > op_set->versions->until;
    if (stated < versions.front() || stated > until || too_new) return std::nullopt;
    return *(std::upper_bound(versions.begin(), versions.end(), stated) - 1);
  }

  // The oldest version that a model can state to get this one.
  int stated_for(int version) const {
    return domain.empty() && op_set->versions ? std::max(version, op_set->versions->since)
                                              : version;
  }
};

}  // namespace nnconform
