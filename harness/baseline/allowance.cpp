#include "harness/baseline/allowance.h"

#include <algorithm>
#include <cmath>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/terms/words.h"
#include "model/decimal.h"
#include "model/format_error.h"
#include "suite/common/letter_case.h"

namespace nnconform {
namespace {

constexpr double kLeastErrorLimit = 10;
constexpr double kErrorHeadroom = 3;

// The first of 10, 30, 100, 300... that leaves the headroom.
double error_limit_for(double size) {
  const double least = std::max(kLeastErrorLimit, kErrorHeadroom * size);
  const double power = std::pow(10, std::floor(std::log10(least)));
  if (least <= power) return power;
  return least <= 3 * power ? 3 * power : 10 * power;
}

// Beside the other kinds, the values may be whatever the memory held.
bool has_steady_size(FailureKind kind) {
  return kind == FailureKind::Values || kind == FailureKind::NotFinite;
}

size_t position_of_kind(std::string_view name) {
  const std::span names = std::span(kFailureKindNames).subspan(1);
  const auto found = std::find(names.begin(), names.end(), name);
  if (found != names.end()) return found - names.begin() + 1;
  throw FormatError(
      fmt::format("there is no kind '{}'; the kinds are {}", name, fmt::join(names, ", ")));
}

double parse_error_limit(std::string_view text) {
  if (const auto limit = parse_decimal(text); limit && *limit > 1) return *limit;
  throw FormatError(
      fmt::format("'{}' is not a number above 1, a multiple of the allowed error", text));
}

}  // namespace

std::string StatusSet::text() const {
  std::string text;
  for (size_t status = 0; status < bits.size(); ++status) {
    if (bits[status]) text.append(text.empty() ? "" : "|").append(kStatusNames[status]);
  }
  return text;
}

StatusSet parse_statuses(const std::string& word) {
  const std::string lower = lower_case(word);
  StatusSet statuses;
  if (lower == "flaky") return statuses;
  for (const std::string_view name : split_at('|', lower)) {
    const auto* const found = std::find(kStatusNames.begin(), kStatusNames.end(), name);
    if (found == kStatusNames.end()) {
      throw FormatError(
          fmt::format("'{}' is no status; an entry starts with {} or flaky, and other lines with "
                      "reason: or link:",
                      word, fmt::join(kStatusNames, ", ")));
    }
    statuses.bits.set(found - kStatusNames.begin());
  }
  return statuses;
}

bool must_be_named(FailureKind kind) {
  return kind == FailureKind::Memory || kind == FailureKind::Declined ||
         kind == FailureKind::Required;
}

Allowance Allowance::recording(Status status, const Failure& failure) {
  Allowance allowance{StatusSet::of(status)};
  // An earlier attempt of a flaky case may have done this.
  if (must_be_named(failure.kind)) allowance.statuses.bits |= StatusSet::of(Status::Fail).bits;
  if (!allowance.statuses.has(Status::Fail) || failure.kind == FailureKind::None) return allowance;
  allowance.kinds.set(static_cast<size_t>(failure.kind));
  if (has_steady_size(failure.kind)) allowance.error_below = error_limit_for(failure.size);
  return allowance;
}

bool Allowance::excuses(const Failure& failure) const {
  if (!statuses.has(Status::Fail) || failure.size >= error_below) return false;
  if (kinds.none()) return !must_be_named(failure.kind);
  // The results of the first release give no kind.
  if (failure.kind == FailureKind::None) return !names(FailureKind::Required);
  // A bias is what is left of wrong values that another processor brings within their bound.
  return names(failure.kind) || (failure.kind == FailureKind::Bias && names(FailureKind::Values));
}

bool Allowance::is_loose_for(const Failure& failure) const {
  if (!statuses.is_only(Status::Fail) || failure.kind == FailureKind::None) return false;
  return kinds.none() || (kinds.count() == 1 && std::isfinite(error_below) &&
                          error_below > kLooseLimitRatio * error_limit_for(failure.size));
}

bool Allowance::read_term(std::string_view word) {
  const std::string lower = lower_case(word);
  const size_t sign = lower.find_first_of("!=<>");
  if (sign == std::string::npos) return false;
  const std::string_view key = std::string_view(lower).substr(0, sign);
  const std::string_view value = std::string_view(lower).substr(sign + 1);
  if (lower == "upgrade=pending") {
    awaits_upgrade = true;
    return true;
  }
  if (key != "kind" && key != "error") return false;
  try {
    if (!statuses.has(Status::Fail)) throw FormatError("only a 'fail' has a kind and an error");
    if (lower[sign] != (key == "kind" ? '=' : '<')) {
      throw FormatError("write kind=KIND or error<NUMBER");
    }
    if (key == "error") {
      error_below = std::min(error_below, parse_error_limit(value));
    } else {
      for (const std::string_view name : split_at(',', value)) kinds.set(position_of_kind(name));
    }
  } catch (const FormatError& error) {
    throw FormatError(fmt::format("in '{}': {}", word, error.what()));
  }
  return true;
}

std::string Allowance::terms_text() const {
  std::string text;
  for (size_t kind = 0; kind < kinds.size(); ++kind) {
    if (kinds[kind]) text.append(text.empty() ? " kind=" : ",").append(kFailureKindNames[kind]);
  }
  if (std::isfinite(error_below)) text += fmt::format(" error<{:g}", error_below);
  return awaits_upgrade ? text + " upgrade=pending" : text;
}

}  // namespace nnconform
