#pragma once

#include <cstddef>
#include <cstring>
#include <limits>
#include <memory>
#include <new>
#include <span>
#include <vector>

#include "kernels/fast/shapes.h"

// The convolutions, products and pools of loops/, as a table of functions for each instruction set.
// They work on tensors as they are stored: float32, or 8-bit codes.
namespace nnconform::fast {

inline constexpr Index kCacheLine = 64;

constexpr Index round_up(Index count, Index step) { return (count + step - 1) / step * step; }

// Working memory that starts on a cache line. A cache line of zeros follows it, so that a vector
// may be loaded from any element, or stored there. The elements themselves start out undefined.
template <class T>
class Scratch {
 public:
  explicit Scratch(Index count)
      : data_(static_cast<T*>(operator new(count * sizeof(T) + kCacheLine, kAlignment))) {
    std::memset(at(count), 0, kCacheLine);
  }

  T* at(Index index) const { return data_.get() + index; }

 private:
  static constexpr std::align_val_t kAlignment{kCacheLine};
  struct Free {
    void operator()(T* data) const { operator delete(data, kAlignment); }
  };

  std::unique_ptr<T, Free> data_;
};

// A dense matrix to read. An image has a row for each pixel.
struct Source {
  const void* data;
  int32_t zero_point = 0;
  bool is_signed = false;
};

// A dense matrix to write, and what happens to a result on its way there.
struct Sink {
  void* data;
  // For each column, and only after a sum of products. The bias of codes is int32. It may be null.
  const void* bias = nullptr;
  // From a sum of codes to steps of the result, which round to the nearest, and halves to even.
  // With none, the sums themselves are written, as int32.
  std::span<const float> multipliers;
  // The fused activation. For codes it is in steps from the zero point, and also saturates.
  float lowest = -std::numeric_limits<float>::infinity();
  float highest = std::numeric_limits<float>::infinity();
  int32_t zero_point = 0;
};

// The filters of a convolution as they are stored, one for each column of the results. Those of a
// matrix product have one tap.
struct Weights {
  struct Axis {
    Index size;
    Index stride;
  };

  const void* data;
  Axis columns;
  Axis taps;
  Axis channels;  // Of one group.
  Index groups = 1;
  std::vector<int32_t> zero_points;  // Of codes, one for all columns or for each. Floats have none.
  bool is_signed = false;

  bool has_codes() const { return !zero_points.empty(); }
  Index terms() const { return taps.size * channels.size; }
  int32_t zero_point(Index column) const {
    return zero_points[zero_points.size() > 1 ? column : 0];
  }
  Index offset(Index column, Index tap, Index channel) const {
    return column * columns.stride + tap * taps.stride + channel * channels.stride;
  }
  int32_t code(Index offset) const {
    const uint8_t byte = static_cast<const uint8_t*>(data)[offset];
    return is_signed ? static_cast<int8_t>(byte) : byte;
  }
};

// Weights in the order in which the loops of one instruction set read them.
struct Panels {
  Scratch<std::byte> bytes;
  // Only where codes are multiplied as they are. For each column, the sum of its weights less their
  // zero points, and that zero point. No zero point is listed if all are 0.
  std::vector<int32_t> sums;
  std::vector<int32_t> zero_points;
};

inline constexpr Index kLargestCodeProduct = 255 * 255;
// A depthwise convolution sums codes as floats, which hold every whole number up to 2^24. Half of
// that is left for the bias.
inline constexpr Index kLargestDepthwiseBias = 1 << 23;
inline constexpr Index kMostDepthwiseTaps = kLargestDepthwiseBias / kLargestCodeProduct;
// With more, a float could not tell a mean that lies halfway between two codes from its neighbours.
inline constexpr Index kMostCodesInMean = 4096;

// For NHWC images of one type of storage. Their callers check what they need: that sums of codes
// fit int32, and that an image's padding is not out of all proportion.
struct PixelRoutines {
  Panels (*pack)(const Weights&);
  void (*convolve)(const Window&, Index groups, const Source& image, const Panels&, const Sink&);
  // The window has as many channels as results. `filter` is [taps, channels], less its zero points.
  void (*depthwise)(const Window&, const Source& image, const float* filter, const Sink&);
  // The window has no dilation, and no result is all padding.
  void (*average)(const Window&, const Source& image, const Sink&);
  // False if some window has nothing above -inf: it may hold only NaN, and is then wrong.
  bool (*maximum)(const Window&, const Source& image, const Sink&);
  void (*resample)(const Grids&, const Source& maps, const Sink&);
};

// For NCHW images of floats, with ONNX's filters. A bias may be null.
struct PlaneRoutines {
  void (*convolve)(const Window&, Index groups, const float* image, const float* filters,
                   const float* bias, float* results);
  // The window slides over `results`, with a step for each pixel of `image`.
  void (*convolve_transposed)(const Window&, Index groups, const float* image, const float* filters,
                              const float* bias, float* results);
  // `divisors` has one for each result of a plane.
  void (*average)(const Window&, const float* image, const float* divisors, float* results);
  bool (*maximum)(const Window&, const float* image, float* results);  // False as above.
};

struct Routines {
  PixelRoutines floats;
  PixelRoutines codes;
  PlaneRoutines planes;
  // A product of floats that packs its weights piece by piece, for those that are used once.
  void (*multiply)(Index rows, const float* values, const Weights&, const Sink&);
  Index (*largest_bias)(const Sink& of_codes, Index columns);  // In magnitude.
};

// Those of the instruction set in use.
const Routines& routines();

}  // namespace nnconform::fast
