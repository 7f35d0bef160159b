#pragma once

#include <map>
#include <vector>

#include "generated/onnx/args/einsum.h"

namespace nnconform::kernels::onnx {

// One index of the equation.
struct EinsumLoop {
  Index extent = 1;
  Index position = 0;
  Extents strides;  // In each input, and then in the output.
};

// An index that a term repeats steps along all of its axes at once, and so along their diagonal.
inline std::vector<EinsumLoop> einsum_loops(const Extents& labels,
                                            const std::vector<Extents>& shapes) {
  std::map<Index, EinsumLoop> by_label;
  auto label = labels.rbegin();
  for (size_t tensor = shapes.size(); tensor-- > 0;) {
    Index stride = 1;
    for (auto extent = shapes[tensor].rbegin(); extent != shapes[tensor].rend(); ++extent) {
      EinsumLoop& loop = by_label[*label++];
      loop.strides.resize(shapes.size());
      if (*extent == 1) continue;
      loop.extent = *extent;
      loop.strides[tensor] += stride;
      stride *= *extent;
    }
  }
  std::vector<EinsumLoop> loops;
  loops.reserve(by_label.size());
  for (auto& entry : by_label) loops.push_back(std::move(entry.second));
  return loops;
}

// False after the last combination of positions.
inline bool einsum_step(std::vector<EinsumLoop>& loops, Extents& offsets) {
  for (size_t innermost = loops.size(); innermost-- > 0;) {
    EinsumLoop& loop = loops[innermost];
    const Index move = loop.position + 1 < loop.extent ? 1 : -loop.position;
    loop.position += move;
    for (size_t i = 0; i < offsets.size(); ++i) offsets[i] += move * loop.strides[i];
    if (move == 1) return true;
  }
  return false;
}

template <class Real>
void einsum(const EinsumArgs<Real>& args) {
  std::vector<Extents> shapes;
  for (const auto& factor : args.factors) {
    if (factor.size() == 0) return;
    shapes.push_back(factor.shape());
  }
  shapes.push_back(args.output.shape());
  Extents labels = args.labels;
  labels.insert(labels.end(), args.kept.begin(), args.kept.end());
  std::vector<EinsumLoop> loops = einsum_loops(labels, shapes);
  Extents offsets(shapes.size());
  for (bool more = true; more; more = einsum_step(loops, offsets)) {
    Real product = 1;
    for (size_t i = 0; i < args.factors.size(); ++i) product *= args.factors[i][offsets[i]];
    args.output[offsets.back()] += product;
  }
}

}  // namespace nnconform::kernels::onnx
