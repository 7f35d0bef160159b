op: NEG
code: 67
summary: Changes the sign of each element.
include: [unary]
types:
  - {T: [float32, float16, int32], since: 3}
sample:
  special_values: [nan, infinity, signed_zeros]
notes:
  - The int32 -2^31 has no defined result. The kernel saturates.
examples:
  - name: both_signs
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[[-7.5, -3, -1.25]], [[-0.5, -0.25, 0]]]], [[[[0.25, 0.75, 1]], [[2.5, 4, 6.25]]]]]
    outputs:
      output:
        [[[[[7.5, 3, 1.25]], [[0.5, 0.25, 0]]]], [[[[-0.25, -0.75, -1]], [[-2.5, -4, -6.25]]]]]
    types: [float32, float16]
  - name: integers
    doc: Values that float32 could not hold exactly.
    source: PyTorch 1.13
    inputs:
      input: [[16777217, -16777217, 0], [2147483647, -2147483647, -5]]
    outputs:
      output: [[-16777217, 16777217, 0], [-2147483647, 2147483647, 5]]
    types: [int32]
