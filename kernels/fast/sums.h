#pragma once

#include <optional>

#include "kernels/fast/code_product.h"
#include "kernels/fast/routines.h"

// What the fast sums of products of both op sets share: which loop runs, and on what packed
// weights.
namespace nnconform::fast {

inline const float* floats_of(const StoredInput& input) {
  return reinterpret_cast<const float*>(input.data.data());
}

inline bool is_signed(const Operand& operand) {
  return info(operand.type).element == Element::Int8;
}

struct Filters {
  Weights weights;
  PackedConstant* packed;  // Null if they may differ in the next execution.
};

// With its operand's zero point. It starts `offset` elements into the tensor.
Source source_of(const StoredInput& input, Index offset = 0);
Filters filters_of(const StoredInput& tensor, Weights layout);
// One of its matrices.
Filters filters_of(const Factor& factor, Index batch, Index columns, Index depth);

// Nothing unless these are 8-bit integers, with one zero point or one for each column.
std::optional<Filters> filters_of(const Codes& codes, Weights layout);

// Packs constant filters now, and not in their first sum.
void pack_ahead(const Filters& filters);

// The pixels that a loop may write out, padding included. Dilation can make them any number.
double padded_area(const Window& window);
bool has_modest_padding(const Window& window);

// Both are false if a sum of codes could overflow, or if there is nothing to sum.
bool sum_windows(const Window& window, const Source& image, const Filters& filters,
                 const Sink& sink);
bool sum_rows(Index rows, const Source& values, const Filters& filters, const Sink& sink);

// Likewise for `batches` matrices, which meet one matrix of weights or one each.
bool sum_batches(Index batches, const ProductShape& shape, const Factor& values,
                 const Factor& weights, Sink sink);

// What the loops take of a product of ONNX's, beside its weights.
class CodeOperands {
 public:
  CodeOperands(const CodeProduct& product, Index columns);
  CodeOperands(const CodeOperands&) = delete;
  CodeOperands& operator=(const CodeOperands&) = delete;

  // False if the input has several zero points or scales, if some codes are no 8-bit integers, or
  // if a float cannot hold a multiplier.
  bool suit_the_loops() const { return suit_; }

  Source source(const void* data) const { return {data, source_.zero_point, source_.is_signed}; }
  Sink sink(void* data) const {
    Sink sink = sink_;
    sink.data = data;
    return sink;
  }

 private:
  bool requantize(const Requantization& scales, OperandType type, Index columns);

  bool suit_ = false;
  Source source_ = {};
  Sink sink_ = {};
  std::vector<float> multipliers_;
};

}  // namespace nnconform::fast
