#pragma once

#include <span>

#include "kernels/common/strided.h"
#include "kernels/onnx/indexing/wrapped_index.h"

namespace nnconform::kernels::onnx {

// Which elements of `data` the indices of a gather or a scatter name. An address is a flat index.

// For a spec that uses the fragment `onnx_element_indices`.
template <class Args>
Extents element_addresses(const Args& args) {
  Extents strides = row_major_strides(args.data.shape());
  const Index stride = std::exchange(strides[args.along], 0);
  StridedWalk walk(args.indices.shape(), strides);
  Extents addresses;
  for (const Index index : args.indices) {
    addresses.push_back(walk.next() + wrapped_index(index, args.length) * stride);
  }
  return addresses;
}

// Each row of the indices names a slice within its batch. The data is not empty.
inline Extents slice_addresses(const Extents& data_shape, Input<int64_t> indices,
                               Index batch_axes) {
  const Index width = indices.extent(-1);
  const Index rows = element_count(std::span(indices.shape()).first(indices.rank() - 1));
  const Index batches = element_count(std::span(data_shape).first(batch_axes));
  const Index slice_size = element_count(std::span(data_shape).subspan(batch_axes + width));
  Extents addresses;
  for (Index row = 0; row < rows; ++row) {
    Index slice = row / (rows / batches);
    for (Index j = 0; j < width; ++j) {
      const Index extent = data_shape[batch_axes + j];
      slice = slice * extent + wrapped_index(indices[row * width + j], extent);
    }
    for (Index i = 0; i < slice_size; ++i) addresses.push_back(slice * slice_size + i);
  }
  return addresses;
}

template <class Real>
void gather_from(Input<Real> data, const Extents& addresses, Output<Real> output) {
  for (Index i = 0; i < output.size(); ++i) output[i] = data[addresses[i]];
}

}  // namespace nnconform::kernels::onnx
