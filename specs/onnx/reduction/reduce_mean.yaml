op: ReduceMean
versions: [1, 11, 13, 18]
summary: Averages a tensor over some axes.
heavy: true
include:
  - onnx_wide_numbers
  - onnx_reduce
  # An engine may divide each term, so that even small whole numbers round.
  - {use: onnx_terms, with: {count: folded, more: 2, exact: false}}
unsettled:
  empty-group:
    when: folded == 0
    says: the mean of no elements
sample:
  draw:
    input: >-
      [folded * round(uniform(max(input.lowest, -100), 100))
       for i in range(input.size if input.is_integer else 0)]
  special_values: [nan, infinity, zeros]
notes:
  - The standard does not say how a mean of integers is rounded, so in every case it is whole.
    Otherwise the reference rounds towards zero.
examples:
  - name: attribute
    source: NumPy and ONNX Runtime
    inputs: {input: [[[1.5, -2], [3, 0.5]], [[-1, 4], [2, -2.5]]]}
    attributes: {old_axes: [0, 2], keepdims: 0}
    outputs: {output: [0.625, 0.75]}
  - name: last_axis
    source: NumPy and ONNX Runtime
    inputs: {input: [[[1.5, -2], [3, 0.5]], [[-1, 4], [2, -2.5]]], axes: [-1]}
    outputs: {output: [[[-0.25], [1.75]], [[1.5], [-0.25]]]}
  - name: all_axes
    source: NumPy and ONNX Runtime
    inputs: {input: [[[1.5, -2], [3, 0.5]], [[-1, 4], [2, -2.5]]]}
    attributes: {keepdims: 0}
    outputs: {output: 0.6875}
  - name: no_axes
    doc: Each element is a group of its own.
    source: NumPy and ONNX Runtime
    inputs: {input: [[1.5, -2], [3, 0.5]], axes: {shape: [0]}}
    attributes: {noop_with_empty_axes: 1}
    outputs: {output: [[1.5, -2], [3, 0.5]]}
standard_names: {data: input}
