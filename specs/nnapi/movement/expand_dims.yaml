op: EXPAND_DIMS
code: 50
summary: Inserts an axis of extent 1.
include: [movable_types]
inputs:
  - {name: input, tensor: T, shape: ["*S"]}
  - name: axis
    scalar: int32
    doc: The new axis's place in the output, so -1 appends it.
    min: -input.rank - 1
    max: input.rank
outputs:
  - name: output
    tensor: T
    shape: "[1 if i == dim else S[i if i < dim else i - 1] for i in range(input.rank + 1)]"
    quantized_like: input
    compare: moved
let:
  dim: wrap(axis, input.rank + 1)
sample:
  special_values: [nan, infinity, signed_zeros]
examples:
  - name: middle_axis
    source: NumPy
    inputs:
      input: [[-0.75, -0.5, -0.25], [0.25, 0.5, 0.75]]
      axis: 1
    outputs:
      output: [[[-0.75, -0.5, -0.25]], [[0.25, 0.5, 0.75]]]
    types:
      - float32
      - float16
      - {row: quant8, quantization: {input: {scale: 0.25, zero_point: 100}}}
      - {row: quant8_signed, quantization: {input: {scale: 0.125, zero_point: -9}}}
  - name: appended
    doc: A negative axis counts from the end of the output, not of the input.
    source: NumPy
    inputs:
      input: [[-0.75, -0.5, -0.25], [0.25, 0.5, 0.75]]
      axis: -1
    outputs:
      output: [[[-0.75], [-0.5], [-0.25]], [[0.25], [0.5], [0.75]]]
  - name: lowest_axis
    source: NumPy
    inputs:
      input: [[-0.75, -0.5, -0.25], [0.25, 0.5, 0.75]]
      axis: -3
    outputs:
      output: [[[-0.75, -0.5, -0.25], [0.25, 0.5, 0.75]]]
  - name: highest_axis
    doc: The output has rank 5.
    source: NumPy
    inputs:
      input:
        [[[[-1.25, -1], [-0.75, -0.5], [-0.25, 0.25]]], [[[0.5, 0.75], [1, 1.25], [1.5, 1.75]]]]
      axis: 4
    outputs:
      output:
        [[[[[-1.25], [-1]], [[-0.75], [-0.5]], [[-0.25], [0.25]]]],
         [[[[0.5], [0.75]], [[1], [1.25]], [[1.5], [1.75]]]]]
  - name: integers
    doc: Values that float32 could not hold exactly.
    source: NumPy
    inputs:
      input: [1, 16777217, -2147483648, 2147483647]
      axis: 0
    outputs:
      output: [[1, 16777217, -2147483648, 2147483647]]
    types: [int32]
