#pragma once

#include <map>
#include <string>
#include <vector>

#include "harness/runner/result.h"
#include "model/case.h"

namespace nnconform {

// Tells a misspelt operation from a vendor's own. Neither has a spec, but the driver runs the
// vendor's in some case.
class UnknownOps {
 public:
  struct Complaint {
    std::string origin;
    std::string cause;
  };

  void note(const Case& test, size_t batch, const Verdict& verdict);
  // One for each operation that made a case unsupported, and that the driver never accepted.
  std::vector<Complaint> complaints() const;

 private:
  struct Use {
    bool accepted = false;
    std::map<size_t, std::string> skipped;  // The origins of its unsupported cases, by batch.
  };

  std::map<std::string, Use> uses_;
};

}  // namespace nnconform
