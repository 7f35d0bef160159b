op: TILE
code: 89
summary: Repeats a whole tensor along each axis.
include: [movable_types]
inputs:
  - {name: input, tensor: T}
  - name: multiples
    tensor: int32
    doc: The number of copies along each axis.
    shape: [input.rank]
    constant: true
    min: 1
    enforced: {rank: never, shape: never, min: never}
outputs:
  - name: output
    tensor: T
    shape: "[input.shape[i] * multiples[i] for i in range(input.rank)]"
    quantized_like: input
    compare: moved
sample:
  draw:
    input_rank: pick(1, 4)
  special_values: [nan, infinity, signed_zeros]
notes:
  - The documentation gives no range for the multiples, and Android's reference does not check them.
    This spec refuses those below 1.
examples:
  - name: both_axes
    doc: The whole axis is repeated, not each element.
    source: NumPy
    inputs:
      input: [[-0.75, -0.5, -0.25], [0.25, 0.5, 0.75]]
      multiples: [3, 2]
    outputs:
      output:
        [[-0.75, -0.5, -0.25, -0.75, -0.5, -0.25],
         [0.25, 0.5, 0.75, 0.25, 0.5, 0.75],
         [-0.75, -0.5, -0.25, -0.75, -0.5, -0.25],
         [0.25, 0.5, 0.75, 0.25, 0.5, 0.75],
         [-0.75, -0.5, -0.25, -0.75, -0.5, -0.25],
         [0.25, 0.5, 0.75, 0.25, 0.5, 0.75]]
    types:
      - float32
      - float16
      - {row: quant8, quantization: {input: {scale: 0.25, zero_point: 100}}}
      - {row: quant8_signed, quantization: {input: {scale: 0.125, zero_point: -9}}}
  - name: rank_5
    source: NumPy
    inputs:
      input: [[[[[-0.75, -0.5]], [[-0.25, 0.25]]]], [[[[0.5, 0.75]], [[1, 1.25]]]]]
      multiples: [1, 2, 2, 1, 1]
    outputs:
      output:
        [[[[[-0.75, -0.5]], [[-0.25, 0.25]], [[-0.75, -0.5]], [[-0.25, 0.25]]],
          [[[-0.75, -0.5]], [[-0.25, 0.25]], [[-0.75, -0.5]], [[-0.25, 0.25]]]],
         [[[[0.5, 0.75]], [[1, 1.25]], [[0.5, 0.75]], [[1, 1.25]]],
          [[[0.5, 0.75]], [[1, 1.25]], [[0.5, 0.75]], [[1, 1.25]]]]]
  - name: integers
    doc: Values that float32 could not hold exactly.
    source: NumPy
    inputs:
      input: [1, 16777217, -2147483648, 2147483647]
      multiples: [2]
    outputs:
      output: [1, 16777217, -2147483648, 2147483647, 1, 16777217, -2147483648, 2147483647]
    types: [int32]
