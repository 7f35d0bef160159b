#pragma once

#include <span>
#include <vector>

#include "harness/compare/error_map.h"
#include "model/case.h"

namespace nnconform {

// The part of an input or a constant that one element of an output depends on.
struct InputRegion {
  struct Interval {
    int64_t first;
    int64_t last;
  };

  int operand;
  std::vector<Interval> box;  // The smallest that holds the part, by axis.
  std::vector<Wide> values;   // All in the box.
};

// What the worst element of the first map depends on. This changes parts of each input and runs the
// reference, so it needs to know no operation. Its work is bounded, and in a large case it may miss
// inputs. It takes any model, valid or not.
std::vector<InputRegion> inputs_behind(const Case& test, std::span<const ErrorMap> maps);

}  // namespace nnconform
