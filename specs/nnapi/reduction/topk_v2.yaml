op: TOPK_V2
code: 90
summary: Finds the k largest elements along the last axis, in descending order.
doc: Of equal elements, the one with the higher index comes first.
discontinuous: true
types:
  - {T: [float32, float16, int32, quant8], since: 3}
  - {T: quant8_signed, since: 4}
inputs:
  - {name: input, tensor: T, shape: ["*S", N]}
  - {name: k, scalar: int32, min: 1, max: N}
outputs:
  - {name: values, tensor: T, shape: ["*S", k], quantized_like: input, compare: moved}
  - {name: indices, tensor: int32, shape: ["*S", k], compare: exact}
sample:
  draw:
    S: reversed([extent(1, 3) for each_axis in range(S_rank)])
    N: extent(1, 8)
  cases:
    long_row: {S_rank: 1, N: 1001, k: 37}
    full_sort: {S_rank: 1, N: 130, k: 130}
notes:
  - The documentation and Android's reference agree on the order of ties, which is the opposite of
    TensorFlow's.
  - The place of a NaN is undefined, so no example has one.
examples:
  - name: batched
    doc: The quantized codes lie on both sides of the sign bit.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[2, -3, 6, -2.5, 6.5, 1.5, 4.5], [5.5, -1, 2.5, 0, -5.5, 4, -3.5]],
         [[-2, 0.5, -6, 3, 5, 3.5, -4.5], [-4, -5, -6.5, -0.5, -1.5, -7, 1]]]
      k: 3
    outputs:
      values: [[[6.5, 6, 4.5], [5.5, 4, 2.5]], [[5, 3.5, 3], [1, -0.5, -1.5]]]
      indices: [[[4, 2, 6], [0, 5, 2]], [[4, 5, 3], [6, 3, 4]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.125, zero_point: 120}
      - row: quant8_signed
        quantization:
          input: {scale: 0.125, zero_point: -9}
  - name: whole_vector
    doc: With k at its limit this is a sort, here of negative values.
    source: PyTorch 1.13 in float64
    inputs:
      input: [-4.5, -3.5, -4, -3, -5.5, -5]
      k: 6
    outputs:
      values: [-3, -3.5, -4, -4.5, -5, -5.5]
      indices: [3, 1, 2, 0, 5, 4]
  - name: five_axes
    doc: There is no limit on the rank.
    source: PyTorch 1.13 in float64
    inputs:
      input: [[[[[1, -2.5, 1.5]], [[-1, -1.5, -2]]]], [[[[2.5, -3, 2]], [[0, 0.5, -0.5]]]]]
      k: 1
    outputs:
      values: [[[[[1.5]], [[-1]]]], [[[[2.5]], [[0.5]]]]]
      indices: [[[[[2]], [[0]]]], [[[[0]], [[1]]]]]
  - name: ties
    doc: The higher index comes first, and is the one kept at the cut.
    source: NumPy, as a stable sort reversed
    inputs:
      input: [[2, 5, 2, 5, -1, 2], [-3, -3, -3, -3, -3, -3]]
      k: 3
    outputs:
      values: [[5, 5, 2], [-3, -3, -3]]
      indices: [[3, 1, 5], [5, 4, 3]]
  - name: integers
    doc: Neighbours that float32 could not tell apart.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[16777216, 16777217, -5, 16777215],
         [-2147483647, 2147483646, -2147483648, 2147483647],
         [-16777216, 3, -16777217, 0]]
      k: 3
    outputs:
      values:
        [[16777217, 16777216, 16777215],
         [2147483647, 2147483646, -2147483647],
         [3, 0, -16777216]]
      indices: [[1, 0, 3], [3, 1, 0], [1, 3, 0]]
    types: [int32]
