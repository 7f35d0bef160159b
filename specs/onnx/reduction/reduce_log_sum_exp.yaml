op: ReduceLogSumExp
versions: [1, 11, 13, 18, 28]
summary: Takes the natural logarithm of the sum of exponentials over some axes.
include:
  - {use: onnx_wide_numbers, with: {integers_until: 27}}
  - {use: onnx_reduce, with: {compare: tolerance}}
  - {use: onnx_reduce_pairs, with: {first: 12 + k % 8, last: 11 + k % 8}}
unsettled:
  empty-group:
    when: input.is_integer and folded == 0
    says: what an empty group of integers gives
accuracy:
  terms: 4
  # The relative error of the exponentials and their sum is the absolute error of the logarithm.
  # In float64 the reference's own error counts too, and it rounds the running result at each element.
  extra: (folded + 8) * input.roundoff * (input.peak + log2(folded + 1) + 1 if input.bits == 64 else 1)
notes:
  - The standard does not say how a result is rounded to an integer. In every case it is whole or
    lies just above a whole number, so that rounding down and rounding to nearest agree.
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
