#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace nnconform {

enum class Severity : uint8_t { Error, Warning };

// When a driver has to refuse a model that fails a check.
enum class Enforced : uint8_t { Validation, Run, Never };

struct Diagnostic {
  Severity severity;
  std::string rule;     // A stable id, such as ROI_ALIGN.rois.rank.
  std::string message;  // The place, what was found and what was wanted.
  Enforced enforced = Enforced::Validation;
};

using Diagnostics = std::vector<Diagnostic>;

inline bool has_error(const Diagnostics& diagnostics) {
  return std::any_of(diagnostics.begin(), diagnostics.end(),
                     [](const Diagnostic& d) { return d.severity == Severity::Error; });
}

inline bool has_rule(const Diagnostics& diagnostics, std::string_view rule) {
  return std::any_of(diagnostics.begin(), diagnostics.end(),
                     [&](const Diagnostic& d) { return d.rule == rule; });
}

inline std::string to_string(Severity severity) {
  return severity == Severity::Error ? "error" : "warning";
}

inline std::string to_string(const Diagnostic& diagnostic) {
  return to_string(diagnostic.severity) + ": " + diagnostic.message + " [" + diagnostic.rule + "]";
}

// One a line.
inline std::string to_string(const Diagnostics& diagnostics) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) {
    text += (text.empty() ? "" : "\n") + to_string(diagnostic);
  }
  return text;
}

}  // namespace nnconform
