op: ReduceProd
versions: [1, 11, 13, 18]
summary: Multiplies the elements of a tensor over some axes.
heavy: true
include:
  - onnx_wide_numbers
  - {use: onnx_reduce, with: {longest: 127}}
  - {use: onnx_factors, with: {count: folded}}
sample:
  special_values: [nan]
examples:
  - name: attribute
    source: NumPy and ONNX Runtime
    inputs: {input: [[[1.5, -2], [3, 0.5]], [[-1, 4], [2, -2.5]]]}
    attributes: {old_axes: [0, 2], keepdims: 0}
    outputs: {output: [12, -7.5]}
  - name: last_axis
    source: NumPy and ONNX Runtime
    inputs: {input: [[[1.5, -2], [3, 0.5]], [[-1, 4], [2, -2.5]]], axes: [-1]}
    outputs: {output: [[[-3], [1.5]], [[-4], [-5]]]}
  - name: all_axes
    source: NumPy and ONNX Runtime
    inputs: {input: [[[1.5, -2], [3, 0.5]], [[-1, 4], [2, -2.5]]]}
    attributes: {keepdims: 0}
    outputs: {output: -90.0}
  - name: no_axes
    doc: Each element is a group of its own.
    source: NumPy and ONNX Runtime
    inputs: {input: [[1.5, -2], [3, 0.5]], axes: {shape: [0]}}
    attributes: {noop_with_empty_axes: 1}
    outputs: {output: [[1.5, -2], [3, 0.5]]}
  - name: empty_groups
    source: NumPy and ONNX Runtime
    inputs: {input: {shape: [2, 0]}, axes: [1]}
    outputs: {output: [[1], [1]]}
standard_names: {data: input}
