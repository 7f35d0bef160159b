op: REVERSE
code: 105
summary: Reverses a tensor along one axis.
types:
  - {T: [float32, float16, quant8, quant8_signed, int32], since: 7}
include: [same_rank]
inputs:
  - {name: input, tensor: T, max_rank: 8}
  - name: axis
    tensor: int32
    shape: [1]
    constant: true
    min: 0
    max: input.rank - 1
    enforced: {rank: validation, shape: validation}
outputs:
  - name: output
    tensor: T
    shape: input.shape
    quantized_like: input
    compare: moved
    enforced: {scale: validation, zero_point: validation}
sample:
  draw:
    input_rank: pick(1, 8)
    input.shape: reversed([extent(1, 4) if i < 3 else pick(1, 2) for i in range(input_rank)])
  special_values: [nan, infinity, signed_zeros]
examples:
  - name: middle_axis
    source: NumPy
    inputs:
      input:
        [[[-2.25, -2, -1.75, -1.5], [-1.25, -1, -0.75, -0.5], [-0.25, 0.25, 0.5, 0.75]],
         [[1, 1.25, 1.5, 1.75], [2, 2.25, 2.5, 2.75], [3, 3.25, 3.5, 3.75]]]
      axis: [1]
    outputs:
      output:
        [[[-0.25, 0.25, 0.5, 0.75], [-1.25, -1, -0.75, -0.5], [-2.25, -2, -1.75, -1.5]],
         [[3, 3.25, 3.5, 3.75], [2, 2.25, 2.5, 2.75], [1, 1.25, 1.5, 1.75]]]
    types:
      - float32
      - float16
      - {row: quant8, quantization: {input: {scale: 0.25, zero_point: 100}}}
      - {row: quant8_signed, quantization: {input: {scale: 0.125, zero_point: -9}}}
  - name: last_axis
    source: NumPy
    inputs:
      input: [[-1.25, -1, -0.75, -0.5], [-0.25, 0.25, 0.5, 0.75], [1, 1.25, 1.5, 1.75]]
      axis: [1]
    outputs:
      output: [[-0.5, -0.75, -1, -1.25], [0.75, 0.5, 0.25, -0.25], [1.75, 1.5, 1.25, 1]]
  - name: rank_8
    source: NumPy
    inputs:
      input:
        [[[[[[[[-1.25, -1, -0.75]], [[-0.5, -0.25, 0.25]]]]]]],
         [[[[[[[0.5, 0.75, 1]], [[1.25, 1.5, 1.75]]]]]]]]
      axis: [5]
    outputs:
      output:
        [[[[[[[[-0.5, -0.25, 0.25]], [[-1.25, -1, -0.75]]]]]]],
         [[[[[[[1.25, 1.5, 1.75]], [[0.5, 0.75, 1]]]]]]]]
  - name: integers
    doc: Values that float32 could not hold exactly.
    source: NumPy
    inputs:
      input: [[1, 16777217], [3, -4], [-2147483648, 2147483647]]
      axis: [0]
    outputs:
      output: [[-2147483648, 2147483647], [3, -4], [1, 16777217]]
    types: [int32]
