op: ReduceLogSumExp
versions: [1, 11, 13, 18, 28]
summary: Takes the natural logarithm of the sum of exponentials over some axes.
include:
  - {use: onnx_wide_numbers, with: {integers_until: 27}}
  - {use: onnx_reduce, with: {compare: tolerance}}
unsettled:
  integers:
    when: input.is_integer
    says: how a logarithm of integers is computed, and version 28 drops those types
sample:
  special_values: [negative_infinity]
accuracy:
  terms: 4
  # The relative error of the exponentials and their sum is the absolute error of the logarithm.
  # In float64 the reference's own error counts too, and it rounds the running result at each element.
  extra: (folded + 8) * input.roundoff * (input.peak + log2(folded + 1) + 1 if input.bits == 64 else 1)
examples:
  - name: attribute
    source: NumPy and ONNX Runtime
    inputs: {input: [[[1.5, -2], [3, 0.5]], [[-1, 4], [2, -2.5]]]}
    attributes: {old_axes: [0, 2], keepdims: 0}
    outputs: {output: [4.0873712, 3.3743536]}
  - name: last_axis
    source: NumPy and ONNX Runtime
    inputs: {input: [[[1.5, -2], [3, 0.5]], [[-1, 4], [2, -2.5]]], axes: [-1]}
    outputs: {output: [[[1.52975042], [3.07888973]], [[4.00671535], [2.01104774]]]}
  - name: all_axes
    source: NumPy and ONNX Runtime
    inputs: {input: [[[1.5, -2], [3, 0.5]], [[-1, 4], [2, -2.5]]]}
    attributes: {keepdims: 0}
    outputs: {output: 4.4862566091032265}
  - name: no_axes
    doc: Each element is a group of its own.
    source: NumPy and ONNX Runtime
    inputs: {input: [[1.5, -2], [3, 0.5]], axes: {shape: [0]}}
    attributes: {noop_with_empty_axes: 1}
    outputs: {output: [[1.5, -2], [3, 0.5]]}
  - name: empty_groups
    source: NumPy and ONNX Runtime
    inputs: {input: {shape: [2, 0]}, axes: [1]}
    outputs: {output: [[-.inf], [-.inf]]}
  - name: integers
    doc: Rounding down and rounding to nearest agree here.
    source: NumPy and ONNX Runtime
    inputs: {axes: [1], input: [[13, 12], [0, 15]]}
    outputs: {output: [[13], [15]]}
    types: [int32, int64, uint32, uint64]
standard_names: {data: input}
