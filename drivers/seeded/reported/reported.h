#pragma once

#include <initializer_list>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "drivers/seeded/seeded_driver.h"

// Faults from the public bug reports and fixes of real drivers and engines. Each acts only on the
// inputs that showed the original.
namespace nnconform::reported {

using Values = Site::Values;
using Faults = std::vector<Fault>;
using Change = std::function<void(Values&)>;

void add_pooling_faults(Faults& faults);
void add_convolution_faults(Faults& faults);
void add_tensor_faults(Faults& faults);
void add_region_faults(Faults& faults);
void add_box_faults(Faults& faults);
void add_state_faults(Faults& faults);
void add_validation_faults(Faults& faults);
void add_shipped_faults(Faults& faults);
void add_blind_graph_faults(Faults& faults);
void add_blind_kernel_faults(Faults& faults);

void add(Faults& faults, const char* id, std::initializer_list<const char*> ops,
         const std::function<void(Site&)>& change);

// For a fault that the op also gets from its spec, under the name `derived`.
void add_derived(Faults& faults, const char* id, std::initializer_list<const char*> ops,
                 std::string_view derived);

// Runs the kernel again with these operands' real values changed: an input's after every rule, and
// an output's before the fused activation and the rounding.
void recompute_with(Site& site, const std::map<std::string_view, Change>& changes);

// Adds `wrong - right` to the output, which therefore stays exact wherever the two agree.
void add_difference(Site& site, const Values& wrong, const Values& right);

inline int64_t integer(const Site& site, std::string_view name) {
  return static_cast<int64_t>(site.scalar(name));
}

// A place in a tensor of rank 4.
struct Cell {
  int64_t n;
  int64_t y;
  int64_t x;
  int64_t c;

  static Cell at(int64_t offset, const Extents& shape) {
    const int64_t pixel = offset / shape[3];
    return {pixel / shape[2] / shape[1], pixel / shape[2] % shape[1], pixel % shape[2],
            offset % shape[3]};
  }

  int64_t offset(const Extents& shape) const {
    return ((n * shape[1] + y) * shape[2] + x) * shape[3] + c;
  }

  bool inside(const Extents& shape) const {
    return 0 <= y && y < shape[1] && 0 <= x && x < shape[2];
  }
};

// The value of `compute` for each cell.
Values tabulate(const Extents& shape, const std::function<double(Cell)>& compute);

}  // namespace nnconform::reported
