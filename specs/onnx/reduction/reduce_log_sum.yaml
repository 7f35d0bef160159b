op: ReduceLogSum
versions: [1, 11, 13, 18, 28]
summary: Takes the natural logarithm of the sum over some axes.
heavy: true
include:
  - {use: onnx_wide_numbers, with: {integers_until: 27}}
  - {use: onnx_reduce, with: {compare: tolerance}}
unsettled:
  integers:
    when: input.is_integer
    says: how a logarithm of integers is computed, and version 28 drops those types
sample:
  draw:
    input.range: [0.25, 4]
accuracy:
  terms: 4
  # The relative error of a sum of positive terms is the absolute error of its logarithm.
  extra: (folded + 4) * input.roundoff
examples:
  - name: attribute
    source: NumPy and ONNX Runtime
    inputs: {input: [[[1.5, 2], [3, 0.5]], [[1, 4], [2, 2.5]]]}
    attributes: {old_axes: [0, 2], keepdims: 0}
    outputs: {output: [2.14006616, 2.07944154]}
  - name: last_axis
    source: NumPy and ONNX Runtime
    inputs: {input: [[[1.5, 2], [3, 0.5]], [[1, 4], [2, 2.5]]], axes: [-1]}
    outputs: {output: [[[1.25276297], [1.25276297]], [[1.60943791], [1.5040774]]]}
  - name: all_axes
    source: NumPy and ONNX Runtime
    inputs: {input: [[[1.5, 2], [3, 0.5]], [[1, 4], [2, 2.5]]]}
    attributes: {keepdims: 0}
    outputs: {output: 2.803360380906535}
  - name: no_axes
    doc: Each element is a group of its own.
    source: NumPy and ONNX Runtime
    inputs: {input: [[1.5, 2], [3, 0.5]], axes: {shape: [0]}}
    attributes: {noop_with_empty_axes: 1}
    outputs: {output: [[0.405465108, 0.693147181], [1.09861229, -0.693147181]]}
  - name: empty_groups
    source: NumPy and ONNX Runtime
    inputs: {input: {shape: [2, 0]}, axes: [1]}
    outputs: {output: [[-.inf], [-.inf]]}
  - name: integers
    doc: Rounding down and rounding to nearest agree here.
    source: NumPy and ONNX Runtime
    inputs: {axes: [1], input: [[8, 2], [20, 2]]}
    outputs: {output: [[2], [3]]}
    types: [int32, int64, uint32, uint64]
standard_names: {data: input}
