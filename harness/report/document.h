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

  bool waived = false;  // Unsupported only because the suite did not send it. Set only by a file.
  bool flaky = false;
  std::string attempts;  // "crash, pass"
  Outcome outcome = Outcome::None;
  std::string_view expected;  // What the baseline allows, its reason and link.
  std::string_view reason;
  std::string_view link;
  ModelPlace place;
  int64_t microseconds = 0;
  std::optional<size_t> group;

  bool fails_the_run() const {
    return outcome == Outcome::Regression || (is_failure(status) && outcome == Outcome::None);
  }
  bool fails_if_strict() const {
    return outcome == Outcome::UnexpectedPass || outcome == Outcome::Changed;
  }
};

// Failures that seem to have one cause.
struct Group {
  std::vector<std::string_view> ops;
  std::string_view condition;  // In words.
  std::vector<std::string_view> cases;
  Entry smallest;  // One of the cases, or a reproducer that was shrunk from one.
  bool shrunk = false;
  std::optional<int64_t> input_elements;
  std::vector<std::string_view> operations;  // Of the smallest case, a line for each.
  std::string_view save;                     // The command that writes a reproducer.
  std::string_view reproducer;               // Or the one that was written.
  std::vector<std::string_view> baseline;    // The entries that would excuse the cases.
};

// A line of a claims file or a --require, and how the driver did on it.
struct ClaimOutcome {
  std::string_view place;
  std::string_view text;
  std::string_view outcome;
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
  std::string options;    // The driver's, as "KEY=VALUE KEY=VALUE".
  std::string op_set;     // Empty for the default one.
  std::string precision;  // Empty for full precision.
  std::string shard;
  std::string selection;  // Which cases ran, in words. Empty if the file does not say.
  bool partial = false;   // The run was interrupted.
  std::vector<ClaimOutcome> claims;
  std::vector<Entry> entries;
  std::vector<Group> groups;
  Tally tally;
  std::vector<std::string_view> errors;
  std::optional<std::string_view> baseline;
  bool strict = false;
  std::vector<StaleEntry> stale;
  std::optional<int> exit_status;
};

// Throws FormatError, which names the place.
Document read_document(const Json& json);

// The key `groups` of that file.
std::vector<Group> read_groups(const Json& groups);
// Tells each entry its group. read_document has done so.
void link_groups(Document& document);

// "stride_width = 2", for each operand of each operation in an entry's detail.
std::vector<std::string> parameter_lines(const Entry& entry);
// The inputs behind the worst element under a heading, or nothing.
std::vector<std::string> behind_lines(const Entry& entry);
// The model as the driver gave it to its engine, or empty.
std::string_view lowered_model(const Entry& entry);

}  // namespace nnconform::reports
