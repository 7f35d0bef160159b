#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "suite/sample/sampler.h"

namespace nnconform::usage {

using Pins = std::map<std::string, int64_t>;

// Draws further executions for the model of a computed case. The spec's draws know which shapes and
// values go together, so each execution is a draw that repeats most of the case's choices.
class Redraws {
 public:
  // `test` comes from that recipe, and may since have had constants turned into inputs.
  Redraws(Case test, Recipe recipe, const Choices& choices);

  // The case's choices, but for those that make the values of its inputs.
  const Pins& pins() const { return pins_; }

  // Takes a new seed for what is not pinned.
  Recipe recipe(Pins pins);

  // The draw, if the case's model could be fed its inputs with other extents declared.
  std::optional<Case> fitting(const Pins& pins);

  // The pins without those of each draw in turn that can be left to chance while `allowed` holds.
  Pins loosened(const std::function<bool(const Pins&)>& allowed) const;

  // Feeds the model such a draw's inputs, or only those that are `taken`, and computes its outputs.
  std::optional<Bindings> execution(const Pins& pins);
  std::optional<Bindings> execution(Case drawn, const std::function<bool(int)>& taken);

  // The case, with these executions before its own. It declares the extents that all of them share.
  Case after(std::vector<Bindings> earlier) const;

 private:
  Case test_;
  Case open_;  // It declares no extent of an input or an output.
  Recipe recipe_;
  Pins pins_;
  int level_;  // The highest feature level that a draw has needed.
};

}  // namespace nnconform::usage
