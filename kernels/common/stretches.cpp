#include "kernels/common/stretches.h"

namespace nnconform::kernels {

Stretches::Stretches(const Extents& shape, const std::vector<Extents>& strides)
    : stretches_(strides.size(), {0, 0}), is_empty_(element_count(shape) == 0) {
  for (size_t axis = is_empty_ ? 0 : shape.size(); axis-- > 0;) {
    if (shape[axis] == 1) continue;
    bool continues = outer_.empty();
    for (size_t tensor = 0; tensor < strides.size(); ++tensor) {
      if (length_ == 1) stretches_[tensor].step = strides[tensor][axis];
      continues = continues && strides[tensor][axis] == length_ * stretches_[tensor].step;
    }
    if (continues) {
      length_ *= shape[axis];
    } else {
      outer_.push_back({shape[axis]});
      for (const Extents& own : strides) outer_.back().strides.push_back(own[axis]);
    }
  }
}

bool Stretches::next() {
  if (is_empty_) return false;
  if (first_ < 0) {
    first_ = 0;
    return true;
  }
  first_ += length_;
  for (Axis& axis : outer_) {
    const int64_t steps = axis.index + 1 < axis.extent ? 1 : -axis.index;
    axis.index += steps;
    for (size_t tensor = 0; tensor < stretches_.size(); ++tensor) {
      stretches_[tensor].start += steps * axis.strides[tensor];
    }
    if (steps == 1) return true;
  }
  first_ = -1;
  return false;
}

}  // namespace nnconform::kernels
