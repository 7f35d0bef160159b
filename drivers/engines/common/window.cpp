#include "drivers/engines/common/window.h"

#include <algorithm>

namespace nnconform::engines {
namespace {

constexpr int32_t kSamePadding = 1;

// The padding that makes `extent` cells give ceil(extent / stride). It can be negative.
int32_t same_total(const WindowAxis& axis, int64_t extent) {
  const int64_t steps = (extent + axis.stride - 1) / axis.stride;
  const int64_t span = int64_t{axis.dilation} * (axis.size - 1) + 1;
  return static_cast<int32_t>((steps - 1) * axis.stride + span - extent);
}

void share_padding(WindowAxis& axis, int32_t total) {
  axis.pad_before = std::max(total, 0) / 2;
  axis.pad_after = total - axis.pad_before;
}

// Reads an operation's scalars in order. They give width before height.
class WindowReader {
 public:
  WindowReader(const Operation& op, size_t first) : op_(op), next_(first) {}

  int32_t next_int() { return op_.input(next_++).as_int(); }

  void read_padding_and_strides(bool is_explicit) {
    if (is_explicit) {
      for (WindowAxis* axis : {&window_.width, &window_.height}) {
        axis->pad_before = next_int();
        axis->pad_after = next_int();
      }
    } else {
      same_ = next_int() == kSamePadding;
    }
    window_.width.stride = next_int();
    window_.height.stride = next_int();
  }

  void read_size() {
    window_.width.size = next_int();
    window_.height.size = next_int();
  }

  void take_size_from_filter() {
    const Extents filter = op_.input(1).extents();
    window_.height.size = static_cast<int32_t>(filter[1]);
    window_.width.size = static_cast<int32_t>(filter[2]);
  }

  // Reads the activation and whatever follows it, and resolves implicit padding.
  Window finish() {
    read_tail();
    if (!same_) return window_;
    const Extents image = op_.input(0).extents();
    const ImageAxes axes = image_axes(window_.nchw);
    share_padding(window_.height, std::max(same_total(window_.height, image[axes.height]), 0));
    share_padding(window_.width, std::max(same_total(window_.width, image[axes.width]), 0));
    return window_;
  }

  // The same for a transposed convolution, whose padding follows from the shape wanted of it.
  Window finish_transposed() {
    read_tail();
    if (!same_) return window_;
    const std::vector<int32_t> wanted = op_.input(3).as_ints();
    const ImageAxes axes = image_axes(window_.nchw);
    share_padding(window_.height, same_total(window_.height, wanted[axes.height]));
    share_padding(window_.width, same_total(window_.width, wanted[axes.width]));
    return window_;
  }

 private:
  void read_tail() {
    window_.activation = op_.input(next_++).as_activation();
    window_.nchw = op_.flag(next_++);
    window_.width.dilation = op_.int_or(next_++, 1);
    window_.height.dilation = op_.int_or(next_++, 1);
  }

  const Operation& op_;
  size_t next_;
  Window window_;
  bool same_ = false;
};

// The input count is ambiguous. Where the implicit form has its layout flag, or nothing, the
// explicit form has an integer.
bool is_explicit(const Operation& op, size_t implicit_layout) {
  return op.has(implicit_layout) && op.input(implicit_layout).type() == NNC_INT32;
}

WindowReader convolution_reader(const Operation& op, size_t first, bool is_explicit) {
  WindowReader reader(op, first);
  reader.take_size_from_filter();
  reader.read_padding_and_strides(is_explicit);
  return reader;
}

// Depthwise and grouped convolutions have one more integer, before the activation.
Window read_convolution_with(const Operation& op, int32_t Window::*extra) {
  WindowReader reader = convolution_reader(op, 3, is_explicit(op, 8));
  const int32_t value = reader.next_int();
  Window window = reader.finish();
  window.*extra = value;
  return window;
}

}  // namespace

Window read_pool(const Operation& op) {
  WindowReader reader(op, 1);
  reader.read_padding_and_strides(is_explicit(op, 7));
  reader.read_size();
  return reader.finish();
}

Window read_convolution(const Operation& op) {
  return convolution_reader(op, 3, is_explicit(op, 7)).finish();
}

Window read_depthwise_convolution(const Operation& op) {
  return read_convolution_with(op, &Window::depth_multiplier);
}

Window read_grouped_convolution(const Operation& op) {
  return read_convolution_with(op, &Window::groups);
}

Window read_transposed_convolution(const Operation& op) {
  const bool has_padding = is_explicit(op, 8);
  return convolution_reader(op, has_padding ? 3 : 4, has_padding).finish_transposed();
}

}  // namespace nnconform::engines
