#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace nnconform {

// In what way a case failed, from the mildest to the gravest. See docs/concepts/verdicts.md.
enum class FailureKind : uint8_t {
  None,  // Also that of a crash or a timeout, whose status says it all.
  Bias,
  Values,
  NotFinite,  // NaN or an infinity where a number was due.
  Unwritten,
  Shape,
  Accepted,  // What it had to refuse.
  Required,  // Unsupported, although --require names it.
  Refused,   // A valid model.
  Execution,
  BadCase,   // The fault is the case's own.
  Declined,  // A model that it accepted earlier in the run.
  Protocol,
  Memory,  // A write outside an output buffer, or to an input or a constant.
};

inline constexpr std::array<std::string_view, 14> kFailureKindNames = {
    "none",     "bias",    "values",    "not-finite", "unwritten", "shape",    "accepted",
    "required", "refused", "execution", "bad-case",   "declined",  "protocol", "memory"};

inline std::string_view to_string(FailureKind kind) {
  return kFailureKindNames[static_cast<size_t>(kind)];
}

struct Failure {
  FailureKind kind = FailureKind::None;
  // The worst error as a multiple of the allowed error: finite, and at least 1 if any value is
  // wrong, or else 0. A graver kind keeps the size of the wrong values that came with it.
  double size = 0;

  void worsen(const Failure& other) {
    kind = std::max(kind, other.kind);
    size = std::max(size, other.size);
  }

  bool operator==(const Failure&) const = default;
};

}  // namespace nnconform
