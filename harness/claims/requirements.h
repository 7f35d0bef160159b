#pragma once

#include <string>
#include <vector>

#include "formats/json/json_view.h"
#include "harness/claims/claims.h"

namespace nnconform {

// What became of the cases of one claim.
struct ClaimOutcome {
  std::string place;
  std::string text;
  bool supported = true;
  size_t passed = 0;
  size_t failed = 0;
  size_t declined = 0;
  size_t waived = 0;                      // Only --all-rules sends these.
  std::vector<std::string> untested_ops;  // Those that it names, and that none of its cases has.

  // "118 passed, 2 failed, 3 declined"
  std::string summary() const;
};

// The cases that a driver must not decline: those of --claims and of --require.
class Requirements {
 public:
  // A pattern is a list of operations, a glob, or terms. Throws FormatError.
  Requirements(const std::vector<std::string>& patterns, const ClaimsFile& file);

  const Claims& of_file() const { return of_file_; }

  // Makes a failure of a required case that is unsupported. True if it did.
  bool enforce(Result& result, const RunRecord& record) const;

  // Those of the file come first.
  std::vector<ClaimOutcome> outcomes(const RunRecord& record) const;

 private:
  Claims of_file_;
  Claims of_patterns_;
};

// Names a claim that the run should have tested and did not. A line of a file need have cases only
// in a run of the whole suite, since the file describes the engine and not the run.
std::optional<std::string> untested_claim(const std::vector<ClaimOutcome>& outcomes,
                                          const RunRecord& record, bool is_fuzzed);

// The key `claims` of a results file.
Json claims_json(const std::vector<ClaimOutcome>& outcomes);

}  // namespace nnconform
