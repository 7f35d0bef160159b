op: REDUCE_SUM
code: 80
summary: Sums a tensor over some of its axes.
heavy: true
include:
  - {use: reduce, with: {compare: sum, longest: 4096}}
types:
  - {T: [float32, float16], since: 3}
sample:
  special_values: [nan, infinity, zeros]
accuracy:
  terms: folded
  exact_when: true
examples:
  - name: inner_axis
    source: NumPy
    inputs:
      input:
        [[[3.25, 3.25, 5.25, 5.25], [-3, -0.25, -5.5, -1.75], [5.5, -5.25, 4.25, -4.25]],
         [[-5.75, 5.25, 2.75, -1.5], [-1.5, 3.5, -3, -2], [-4.5, 0.75, 5.5, 5.25]]]
      axes: [1]
      keep_dims: false
    outputs:
      output: [[5.75, -2.25, 4, -0.75], [-11.75, 9.5, 5.25, 1.75]]
    types: [float32, float16]
  - name: separate_axes
    doc: The axes are out of order and not adjacent, and they are kept.
    source: NumPy
    inputs:
      input:
        [[[[-1.5, -0.25, -2], [2.5, -0.25, 1]],
          [[1.25, 3.5, 1], [4.5, 5.5, -4.5]],
          [[-1.5, -1.5, 0.25], [-1.75, -0.25, 4.75]]],
         [[[1, -3.5, -1], [5, -3.25, 2.75]],
          [[2.75, -1.5, 0], [3.75, 5.75, 1.75]],
          [[-5.75, 4.5, 0.75], [4.75, 5.75, 0]]]]
      axes: [-1, 1]
      keep_dims: true
    outputs:
      output: [[[[-0.75], [11.5]]], [[[-2.75], [26.25]]]]
    types: [float32, float16]
  - name: repeated_axes
    doc: One axis is named three times. An extent of 1 that is not reduced stays.
    source: NumPy
    inputs:
      input: [[[-0.25, 4.75, -4.75, 0]], [[-1.25, -4.25, 0.25, -5.25]], [[3.25, 4.5, -3.75, -5]]]
      axes: [0, -3, 0]
      keep_dims: false
    outputs:
      output: [[1.75, 5, -8.25, -10.25]]
  - name: all_axes
    doc: With no axis left, the shape is [1].
    source: NumPy
    inputs:
      input: [[-1, -4.25, 0], [-5.5, -1.5, -3.75]]
      axes: [1, 0]
      keep_dims: false
    outputs:
      output: [-16]
  - name: beyond_float16
    doc: A running sum in float16 would overflow or stall.
    source: NumPy
    inputs:
      input: [[70000.5, 0.25, 1.75, 3], [2048, 1, 1, 1.5]]
      axes: [1]
      keep_dims: true
    outputs:
      output: [[70005.5], [2051.5]]
