#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/json/json_view.h"
#include "harness/runner/result.h"

namespace nnconform::reports {

// What the baseline makes of a result. A changed one differs from it, but is no worse.
enum class Outcome : uint8_t { None, Regression, Expected, UnexpectedPass, Changed };

inline constexpr std::array<std::string_view, 5> kOutcomeNames = {"", "regression", "expected",
                                                                  "unexpected_pass", "changed"};

struct Entry {
  std::string_view name;
  Status status = Status::Pass;
  std::string_view kind;  // Of a failure.
  std::string_view op;
  std::string_view type;
  std::string_view origin;
  std::string_view message;
  std::string_view log;
  std::string_view rerun;
  const Json* detail = nullptr;

  bool flaky = false;
  std::string attempts;  // "crash, pass"
  Outcome outcome = Outcome::None;
  std::string_view expected;  // What the baseline allows, its reason and link.
  std::string_view reason;
  std::string_view link;
  ModelPlace place;

  bool fails_the_run() const {
    return outcome == Outcome::Regression || (is_failure(status) && outcome == Outcome::None);
  }
  bool fails_if_strict() const {
    return outcome == Outcome::UnexpectedPass || outcome == Outcome::Changed;
  }
};

// An entry of the baseline that is no longer needed.
struct StaleEntry {
  std::string text;  // With its line number.
  std::string_view reason;
  std::string_view link;
};

// What `run --json` writes, checked. It points into the JSON, which must outlive it.
struct Document {
  std::string source;     // The file's path, if it came from one.
  std::string driver;     // With its version.
  std::string op_set;     // Empty for the default one.
  std::string precision;  // Empty for full precision.
  std::string shard;
  std::vector<Entry> entries;
  Tally tally;
  std::vector<std::string_view> errors;
  std::optional<std::string_view> baseline;
  bool strict = false;
  std::vector<StaleEntry> stale;
  std::optional<int> exit_status;
};

// Throws FormatError, which names the place.
Document read_document(const Json& json);

// "stride_width = 2", for each operand of each operation in an entry's detail.
std::vector<std::string> parameter_lines(const Entry& entry);

}  // namespace nnconform::reports
