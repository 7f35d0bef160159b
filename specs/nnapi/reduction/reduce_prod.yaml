op: REDUCE_PROD
code: 79
summary: Multiplies the elements of a tensor over some of its axes.
heavy: true
include:
  - {use: reduce, with: {compare: sum, longest: 255}}
types:
  - {T: [float32, float16], since: 3}
sample:
  draw:
    # Many factors stay so near 1 or -1 that no partial product leaves the range of float16.
    top: 1 + 6 / folded
    input.range: "[-4, 4] if folded <= 4 else [-top, -1 / top] if flip() else [1 / top, top]"
    sizes: "[abs(x) for x in input]"
  require:
    - folded <= 4 or (max(sizes) <= 1.01 * top and min(sizes) >= 0.99 / top)
    - all(x < 1000 for x in sizes) or all(x > 0.001 for x in sizes) # No zero meets an infinity.
accuracy:
  # A relaxed driver rounds each factor too. A factor of 1 or -1 rounds nothing.
  terms: 2 * min(folded, len([x for x in input if abs(x) != 1]))
notes:
  - In Android's reference a zero factor gives zero even beside an infinity or a NaN. The
    documentation is silent, so no example has both, and the kernel follows IEEE 754.
examples:
  - name: inner_axis
    source: NumPy
    inputs:
      input:
        [[[1.5, 2, 0.75, 3], [3, -1, -1.5, 2], [-1, -0.5, 2, -0.5]],
         [[-2, -1.5, 0.75, 3], [0.5, 0.5, 3, 1.5], [-0.5, -0.5, 2, 2]]]
      axes: [1]
      keep_dims: false
    outputs:
      output: [[-4.5, 1, -2.25, -3], [0.5, 0.375, 4.5, 9]]
    types: [float32, float16]
  - name: separate_axes
    doc: The axes are out of order and not adjacent, and they are kept.
    source: NumPy
    inputs:
      input:
        [[[[-2, -0.5, -1], [-2, -1.5, -0.5]],
          [[2, 0.75, 3], [-0.5, -0.5, -1]],
          [[1.5, -2, 0.5], [1.5, -0.5, 3]]],
         [[[0.5, 2, 1.5], [-1.5, 0.75, -1]],
          [[-1.5, 0.75, -0.5], [-1, 0.5, -1.5]],
          [[-1, -0.5, 0.5], [0.75, 0.5, 0.75]]]]
      axes: [-1, 1]
      keep_dims: true
    outputs:
      output: [[[[6.75], [-0.84375]]], [[[0.2109375], [0.23730469]]]]
    types: [float32, float16]
  - name: repeated_axes
    doc: One axis is named three times. An extent of 1 that is not reduced stays.
    source: NumPy
    inputs:
      input: [[[1.5, -0.5, 2, 0.5]], [[1.5, -1, 1.5, 2]], [[0.5, -0.5, 2, 2]]]
      axes: [0, -3, 0]
      keep_dims: false
    outputs:
      output: [[1.125, -0.25, 6, 2]]
  - name: all_axes
    doc: With no axis left, the shape is [1].
    source: NumPy
    inputs:
      input: [[0.5, -2, -1.5], [0.75, -2, -0.5]]
      axes: [1, 0]
      keep_dims: false
    outputs:
      output: [1.125]
  - name: zero_factor
    doc: A zero in any place makes its own product zero, and no other.
    source: NumPy
    inputs:
      input: [[0, 2.5, -3], [1.5, 0, 4], [-2, 3, 0], [-1.5, 2, 2.5]]
      axes: [-1]
      keep_dims: true
    outputs:
      output: [[0], [0], [0], [-7.5]]
