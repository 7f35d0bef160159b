#pragma once

#include "harness/check/group_search.h"

namespace nnconform {

struct WholeOutcome {
  Verdict verdict;
  std::optional<FailingGroup>
      group;  // The fewest nodes found that fail, or are declined, as it is.
};

// The driver's run of the untouched model.
class WholeCheck {
 public:
  explicit WholeCheck(Workbench& bench);

  // False only if the driver was sent the model and gave no outputs.
  bool ran() const { return !trial_ || trial_->answer().ran(); }

  // Once the nodes have been judged.
  WholeOutcome judge(const std::vector<NodeOutcome>& outcomes, double seconds);

 private:
  WholeOutcome judge_outputs(GroupTrial& trial, const std::vector<NodeOutcome>& outcomes,
                             GroupSearch& search);
  WholeOutcome blamed_on(FailingGroup group, const std::string& effect) const;
  std::string rounding_text(const GroupTrial::Judgement& judgement) const;

  Workbench& bench_;
  Sizes sizes_ = Sizes::AsDeclared;
  std::optional<GroupTrial> trial_;  // Nothing if the model is too large to send.
};

}  // namespace nnconform
