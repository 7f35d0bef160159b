#pragma once

#include <string>
#include <vector>

#include "harness/terms/selector.h"

namespace nnconform {

// A line of a claims file, or a pattern on the command line.
struct Claim {
  std::string place;  // "acme.claims:3", or the option.
  std::string text;
  bool supported = true;
  std::vector<Selector> selectors;  // Any of them will do: a list of names gives one for each.
};

// A set of cases: those in which a `supported` claim matches each operation, and no other claim
// matches any. A claims file, --require and the terms of --filter are each one of these.
struct Claims {
  // Which operations of a case count.
  enum class Reach : uint8_t {
    Subject,  // The one that it is filed under.
    Suite,    // Also those that the built-in suite puts beside that one in a graph.
    Model,    // All, in subgraphs too.
  };

  std::vector<Claim> all;
  Reach reach = Reach::Subject;
  const OpSet* op_set = nullptr;  // If a file names one.
  int version = 0;                // Of that op set, if it names one. No later version is claimed.

  // The positions of the claims that match an operation of the case, those of its subject first.
  // None if the case is not in the set.
  std::vector<size_t> behind(const Result& result, const RunRecord& record) const;
  bool contain(const Result& result, const RunRecord& record) const {
    return !behind(result, record).empty();
  }
  // False only if no such case is in the set.
  bool may_contain(const CaseSketch& sketch, const RunRecord& record) const;
};

// One for each name in a list, or else one. Throws FormatError.
std::vector<Selector> selectors_in(std::vector<std::string> words);

// The same for the value of an option. None if it is a plain glob.
std::vector<Selector> selectors_in_option(const std::string& value);

// Leaves only their cases selected.
void narrow(Selection& selection, Claims claims);

// Lets --filter select by its terms, if it has any. Throws FormatError.
void apply_filter_terms(Selection& selection);

}  // namespace nnconform
