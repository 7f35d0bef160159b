op: ReduceSumSquare
versions: [1, 11, 13, 18]
summary: Sums the squares of a tensor's elements over some axes.
heavy: true
include:
  - onnx_wide_numbers
  - onnx_reduce
  - {use: onnx_terms, with: {count: folded, largest: input.peak * input.peak, more: 1}}
sample:
  special_values: [nan, infinity, zeros]
examples:
  - name: attribute
    source: NumPy and ONNX Runtime
    inputs: {input: [[[1.5, -2], [3, 0.5]], [[-1, 4], [2, -2.5]]]}
    attributes: {old_axes: [0, 2], keepdims: 0}
    outputs: {output: [23.25, 19.5]}
  - name: last_axis
    source: NumPy and ONNX Runtime
    inputs: {input: [[[1.5, -2], [3, 0.5]], [[-1, 4], [2, -2.5]]], axes: [-1]}
    outputs: {output: [[[6.25], [9.25]], [[17], [10.25]]]}
  - name: all_axes
    source: NumPy and ONNX Runtime
    inputs: {input: [[[1.5, -2], [3, 0.5]], [[-1, 4], [2, -2.5]]]}
    attributes: {keepdims: 0}
    outputs: {output: 42.75}
  - name: no_axes
    doc: Each element is a group of its own.
    source: NumPy and ONNX Runtime
    inputs: {input: [[1.5, -2], [3, 0.5]], axes: {shape: [0]}}
    attributes: {noop_with_empty_axes: 1}
    outputs: {output: [[2.25, 4], [9, 0.25]]}
standard_names: {data: input}
