op: ReduceSum
versions: [1, 11, 13]
summary: Sums a tensor over some axes.
heavy: true
include:
  - onnx_wide_numbers
  - {use: onnx_reduce, with: {attribute_until: 12, input_since: 13}}
  - {use: onnx_terms, with: {count: folded}}
sample:
  special_values: [nan, infinity, zeros]
examples:
  - name: attribute
    source: NumPy and ONNX Runtime
    inputs: {input: [[[1.5, -2], [3, 0.5]], [[-1, 4], [2, -2.5]]]}
    attributes: {old_axes: [0, 2], keepdims: 0}
    outputs: {output: [2.5, 3]}
  - name: last_axis
    source: NumPy and ONNX Runtime
    inputs: {input: [[[1.5, -2], [3, 0.5]], [[-1, 4], [2, -2.5]]], axes: [-1]}
    outputs: {output: [[[-0.5], [3.5]], [[3], [-0.5]]]}
  - name: all_axes
    source: NumPy and ONNX Runtime
    inputs: {input: [[[1.5, -2], [3, 0.5]], [[-1, 4], [2, -2.5]]]}
    attributes: {keepdims: 0}
    outputs: {output: 5.5}
  - name: no_axes
    doc: Each element is a group of its own.
    source: NumPy and ONNX Runtime
    inputs: {input: [[1.5, -2], [3, 0.5]], axes: {shape: [0]}}
    attributes: {noop_with_empty_axes: 1}
    outputs: {output: [[1.5, -2], [3, 0.5]]}
standard_names: {data: input}
