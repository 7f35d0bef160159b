op: ReduceMin
versions: [1, 11, 12, 13, 18, 20]
summary: Finds the smallest element over some axes.
doc: The smallest of no elements is infinity, or the highest value of a type that has no infinity.
include: [onnx_reduce_extreme]
examples:
  - name: attribute
    source: NumPy and ONNX Runtime
    inputs: {input: [[[1.5, -2], [3, 0.5]], [[-1, 4], [2, -2.5]]]}
    attributes: {old_axes: [0, 2], keepdims: 0}
    outputs: {output: [-2, -2.5]}
  - name: last_axis
    source: NumPy and ONNX Runtime
    inputs: {input: [[[1.5, -2], [3, 0.5]], [[-1, 4], [2, -2.5]]], axes: [-1]}
    outputs: {output: [[[-2], [0.5]], [[-1], [-2.5]]]}
  - name: all_axes
    source: NumPy and ONNX Runtime
    inputs: {input: [[[1.5, -2], [3, 0.5]], [[-1, 4], [2, -2.5]]]}
    attributes: {keepdims: 0}
    outputs: {output: -2.5}
  - name: no_axes
    doc: Each element is a group of its own.
    source: NumPy and ONNX Runtime
    inputs: {input: [[1.5, -2], [3, 0.5]], axes: {shape: [0]}}
    attributes: {noop_with_empty_axes: 1}
    outputs: {output: [[1.5, -2], [3, 0.5]]}
  - name: empty_groups
    source: NumPy and ONNX Runtime
    inputs: {input: {shape: [2, 0]}, axes: [1]}
    outputs: {output: [[.inf], [.inf]]}
standard_names: {data: input}
