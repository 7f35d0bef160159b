op: ARGMAX
code: 39
summary: Finds the index of the largest element along an axis.
discontinuous: true
include:
  - {use: arg_extreme, with: {best: -1, second: -2}}
examples:
  - name: inner_axis
    doc: The quantized codes lie on both sides of the sign bit.
    source: NumPy
    inputs:
      input:
        [[[1, -5, -1, 3], [-3.5, -2.5, 4.5, 3.5], [4, 2.5, -5.5, -2]],
         [[0, 0.5, 1.5, -0.5], [-4, 2, -4.5, -3], [-6, 5, 5.5, -1.5]]]
      axis: 1
    outputs:
      output: [[2, 2, 1, 1], [0, 2, 2, 0]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.125, zero_point: 120}
      - row: quant8_signed
        quantization:
          input: {scale: 0.125, zero_point: -9}
  - name: all_negative
    doc: A start at zero would win every time.
    source: NumPy
    inputs:
      input: [[-5, -5.5, -4.5, -6.5, -3.5], [-7, -4, -6, -8, -2], [-8.5, -2.5, -7.5, -3, -1.5]]
      axis: -1
    outputs:
      output: [4, 4, 4]
  - name: five_axes
    doc: There is no limit on the rank. Other extents of 1 stay.
    source: NumPy
    inputs:
      input:
        [[[[[2.5, 0]], [[0.5, 1]]]],
         [[[[1.5, -1.5]], [[2, -2]]]],
         [[[[-0.5, -2.5]], [[-3, -1]]]]]
      axis: -5
    outputs:
      output: [[[[0, 0]], [[1, 0]]]]
  - name: vector
    doc: With no axis left, the shape is [1].
    source: NumPy
    inputs:
      input:
        [-1, 4.5, -3.5, 1.5, 3.5, 0.5, 2.5, -1.5, -4, -0.5, 0, -2.5, 4, -2, 2, 3, -4.5, -3, 1]
      axis: 0
    outputs:
      output: [1]
  - name: integers
    doc: Neighbours that float32 could not tell apart.
    source: NumPy
    inputs:
      input:
        [[16777216, 16777217, -5, 16777215],
         [-2147483647, 2147483646, -2147483648, 2147483647],
         [-16777216, 3, -16777217, 0]]
      axis: 1
    outputs:
      output: [1, 3, 1]
    types: [int32]
