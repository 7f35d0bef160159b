op: ARGMIN
code: 40
summary: Finds the index of the smallest element along an axis.
discontinuous: true
include:
  - {use: arg_extreme, with: {best: 0, second: 1}}
examples:
  - name: inner_axis
    doc: The quantized codes lie on both sides of the sign bit.
    source: NumPy
    inputs:
      input:
        [[[1.5, -5, 1, 5.5], [-2, -4, 2, 4], [4.5, 3.5, -6, -1.5]],
         [[0.5, -0.5, -4.5, 2.5], [-1, 5, 0, -5.5], [3, -3.5, -2.5, -3]]]
      axis: 1
    outputs:
      output: [[1, 0, 2, 2], [1, 2, 0, 1]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.125, zero_point: 120}
      - row: quant8_signed
        quantization:
          input: {scale: 0.125, zero_point: -9}
  - name: all_positive
    doc: A start at zero would win every time.
    source: NumPy
    inputs:
      input: [[6, 7, 1.5, 8, 4], [5.5, 2.5, 2, 8.5, 3.5], [5, 6.5, 7.5, 3, 4.5]]
      axis: -1
    outputs:
      output: [2, 2, 3]
  - name: five_axes
    doc: There is no limit on the rank. Other extents of 1 stay.
    source: NumPy
    inputs:
      input:
        [[[[[-0.5, 1.5]], [[0, 0.5]]]],
         [[[[-2, 1]], [[2.5, -3]]]],
         [[[[2, -2.5]], [[-1.5, -1]]]]]
      axis: -5
    outputs:
      output: [[[[1, 2]], [[2, 1]]]]
  - name: vector
    doc: With no axis left, the shape is [1].
    source: NumPy
    inputs:
      input:
        [-4, 0, 4.5, -2.5, -3, 0.5, -1.5, -1, 2.5, 4, -3.5, 3, -4.5, 3.5, 1.5, 2, 1, -0.5, -2]
      axis: 0
    outputs:
      output: [12]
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
      output: [2, 2, 2]
    types: [int32]
