op: GATHER
code: 51
summary: Picks slices of a tensor along an axis, by index.
doc: In the output, the whole shape of the indices takes the place of the axis.
include: [movable_types]
inputs:
  - {name: input, tensor: T, shape: ["*S"]}
  - {name: axis, scalar: int32, min: -input.rank, max: input.rank - 1}
  - {name: indices, tensor: int32, constant: true, min: 0, max: "S[axis] - 1"}
outputs:
  - name: output
    tensor: T
    shape: >-
      [S[i] if i < dim else indices.shape[i - dim] if i < dim + indices.rank
       else S[i - indices.rank + 1] for i in range(input.rank + indices.rank - 1)]
    quantized_like: input
    compare: moved
    enforced: {scale: never, zero_point: never}
let:
  dim: wrap(axis, input.rank)
sample:
  draw:
    S_rank: pick(1, 4)
    indices_rank: pick(1, min(3, 6 - S_rank))
  special_values: [nan, infinity, signed_zeros]
notes:
  - Android's reference does not check the output's quantization.
examples:
  - name: middle_axis
    doc: The indices are out of order, one is repeated and one is missing.
    source: NumPy
    inputs:
      input:
        [[[-1.5, -1.25], [-1, -0.75], [-0.5, -0.25], [0.25, 0.5]],
         [[0.75, 1], [1.25, 1.5], [1.75, 2], [2.25, 2.5]]]
      axis: 1
      indices: [3, 0, 3, 1, 0]
    outputs:
      output:
        [[[0.25, 0.5], [-1.5, -1.25], [0.25, 0.5], [-1, -0.75], [-1.5, -1.25]],
         [[2.25, 2.5], [0.75, 1], [2.25, 2.5], [1.25, 1.5], [0.75, 1]]]
    types:
      - float32
      - float16
      - {row: quant8, quantization: {input: {scale: 0.25, zero_point: 100}}}
      - {row: quant8_signed, quantization: {input: {scale: 0.125, zero_point: -9}}}
  - name: matrix_of_indices
    doc: Their shape takes the place of a negative axis.
    source: NumPy
    inputs:
      input: [[-1, -0.75, -0.5, -0.25, 0.25], [0.5, 0.75, 1, 1.25, 1.5]]
      axis: -1
      indices: [[4, 0, 2], [1, 1, 3]]
    outputs:
      output: [[[0.25, -1, -0.5], [-0.75, -0.75, -0.25]], [[1.5, 0.5, 1], [0.75, 0.75, 1.25]]]
  - name: one_index
    doc: The axis stays, with extent 1.
    source: NumPy
    inputs:
      input: [[-0.75, -0.5], [-0.25, 0.25], [0.5, 0.75]]
      axis: 0
      indices: [2]
    outputs:
      output: [[0.5, 0.75]]
  - name: rank_5
    source: NumPy
    inputs:
      input:
        [[[[-1.25, -1], [-0.75, -0.5], [-0.25, 0.25]]], [[[0.5, 0.75], [1, 1.25], [1.5, 1.75]]]]
      axis: -2
      indices: [[2], [0]]
    outputs:
      output: [[[[[-0.25, 0.25]], [[-1.25, -1]]]], [[[[1.5, 1.75]], [[0.5, 0.75]]]]]
  - name: integers
    doc: Values that float32 could not hold exactly.
    source: NumPy
    inputs:
      input: [1, 16777217, 3, -2147483648, 2147483647]
      axis: 0
      indices: [4, 1, 3, 0]
    outputs:
      output: [2147483647, 16777217, -2147483648, 1]
    types: [int32]
