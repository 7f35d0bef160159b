#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "validator/table.h"

// A spec's `sample`, `accuracy` and `harmless_faults` as data. See docs/reference/spec-keys.md.
namespace nnconform {

class Chooser;

namespace expr {

// For `accuracy.magnitudes` alone. A rule's verdict must not hang on the order of a float sum.
inline Real sum(const List<Real>& list) { return fold(list, Real(0), std::plus<>()); }

}  // namespace expr

struct Draw {
  enum class Target : uint8_t {
    Variable,
    Count,
    Present,
    Shape,
    Range,
    Scale,
    ZeroPoint,
    ChannelDim,
    Value,
    Constant,
  };

  std::string_view name;
  Target target;
  int index;  // Of the variable, or of the slot.
  // Unknown until what it reads has been drawn. Null for data that the recipe's style fills in.
  expr::Numbers (*value)(const Frame&, Chooser&) = nullptr;
  Formula<expr::Numbers> symbol = nullptr;  // What a shape symbol is already bound to.
};

struct CasePin {
  std::string_view case_name;
  std::string_view key;
  int64_t value;
};

// Values beside the ordinary numbers, for which an op set may define an operation's result.
enum class Special : uint8_t {
  Nan,
  Infinity,          // Of both signs.
  NegativeInfinity,  // Alone, as in a mask, and only where no result is NaN.
  Zeros,             // Of both signs.
  SignedZeros,       // The same, and a result of zero must have the right sign.
};

struct ValueLabel {
  std::string_view key;
  int64_t value;
  std::string_view label;
};

// A whole number or flag of an operation: a scalar input, a shape symbol or `name.present`.
struct Feature {
  std::string_view name;
  Formula<expr::Numbers> value;
};

// Of an input: what stands for its absolute values when the terms of a sum are sized.
// Of an output: the sum of its terms' sizes. Either has one number, or one for each element.
struct Magnitude {
  int slot;
  Formula<expr::Numbers> value;
};

struct HarmlessFault {
  std::string_view glob;
  std::string_view reason;
};

// Legal operands for which the expected answer is only this project's reading.
struct Unsettled {
  std::string_view id;
  std::string_view says;  // Completes "nobody specifies ...".
  Formula<expr::Bool> when;
};

// Legal models that the standard's own checker refuses.
struct Dispute {
  std::string_view says;  // Completes "the standard's own checker refuses ...".
  Formula<expr::Bool> when;
};

struct Sampling {
  const OpTable* table;
  std::string_view origin;
  std::span<const Draw> draws;  // None if the op has no computed cases.
  std::span<const Formula<expr::Bool>> requirements;
  std::span<const CasePin> case_pins;
  std::span<const CasePin> sweep_pins;  // A key is repeated for each value that it takes.
  std::span<const CasePin> layer_pins;
  std::span<const Special> special_values;
  std::span<const int> special_slots;  // The inputs that get those values.
  std::span<const ValueLabel> labels;
  std::span<const Feature> features;

  Formula<expr::Int> terms = nullptr;
  Formula<expr::Real> roundoff = nullptr;
  Formula<expr::Real> extra = nullptr;
  Formula<expr::Bool> exact_when = nullptr;
  std::span<const Magnitude> magnitudes;
  std::span<const int> close_calls;
  bool may_truncate = false;

  std::span<const HarmlessFault> harmless_faults;
  std::span<const Unsettled> unsettled;
  std::span<const Dispute> disputed;
};

// Defined by the generated samples.
std::span<const Sampling* const> built_in_samplings();
// Those and the ones of op packs.
std::span<const Sampling* const> all_samplings();

inline const Sampling& sampling_of(const OpTable& table) {
  const auto all = all_samplings();
  return **std::find_if(all.begin(), all.end(),
                        [&](const Sampling* s) { return s->table == &table; });
}

}  // namespace nnconform
