op: SPLIT
code: 87
summary: Cuts a tensor into equal consecutive pieces along an axis.
include: [movable_types, drawn_dims]
inputs:
  - {name: input, tensor: T, shape: ["*S"]}
  - {name: axis, scalar: int32, min: -input.rank, max: input.rank - 1}
  - {name: count, scalar: int32, doc: The number of pieces.}
outputs:
  - name: pieces
    tensor: T
    variadic: true
    enforced: {count: never}
    shape: replace(S, axis, S[axis] // len(pieces))
    quantized_like: input
    compare: moved
let:
  dim: wrap(axis, input.rank)
rules:
  one-output-each:
    require: count == len(pieces)
    says: there is one output for each piece
    violate: {pieces.count: count + 1}
  equal-pieces:
    require: S[axis] % count == 0
    says: the number of pieces divides the extent of the axis
    violate: {input.shape: "replace(S, axis, S[axis] + 1)"}
unsettled:
  negative-axis:
    when: axis < 0
    says: what a negative axis means
sample:
  draw:
    count: len(pieces)
    axis: pick(0, rank - 1)
    S: replace(dims, axis, dims[axis] * count)
  special_values: [nan, infinity, signed_zeros]
harmless_faults:
  "*.count": It only repeats the number of outputs, and any other value is refused.
notes:
  - The documentation gives no range for the axis. A negative one counts from the end, as in
    Android's reference.
examples:
  - name: middle_axis
    doc: The number of pieces differs from their length.
    source: NumPy
    inputs:
      input:
        [[[-2.25, -2], [-1.75, -1.5], [-1.25, -1], [-0.75, -0.5], [-0.25, 0.25], [0.5, 0.75]],
         [[1, 1.25], [1.5, 1.75], [2, 2.25], [2.5, 2.75], [3, 3.25], [3.5, 3.75]]]
      axis: 1
      count: 3
    outputs:
      pieces:
        - [[[-2.25, -2], [-1.75, -1.5]], [[1, 1.25], [1.5, 1.75]]]
        - [[[-1.25, -1], [-0.75, -0.5]], [[2, 2.25], [2.5, 2.75]]]
        - [[[-0.25, 0.25], [0.5, 0.75]], [[3, 3.25], [3.5, 3.75]]]
    types:
      - float32
      - float16
      - {row: quant8, quantization: {input: {scale: 0.25, zero_point: 100}}}
      - {row: quant8_signed, quantization: {input: {scale: 0.125, zero_point: -9}}}
  - name: negative_axis
    source: NumPy
    inputs:
      input:
        [[[[-2.25, -2, -1.75, -1.5, -1.25, -1], [-0.75, -0.5, -0.25, 0.25, 0.5, 0.75]]],
         [[[1, 1.25, 1.5, 1.75, 2, 2.25], [2.5, 2.75, 3, 3.25, 3.5, 3.75]]]]
      axis: -1
      count: 2
    outputs:
      pieces:
        - [[[[-2.25, -2, -1.75], [-0.75, -0.5, -0.25]]], [[[1, 1.25, 1.5], [2.5, 2.75, 3]]]]
        - [[[[-1.5, -1.25, -1], [0.25, 0.5, 0.75]]], [[[1.75, 2, 2.25], [3.25, 3.5, 3.75]]]]
  - name: rank_5
    doc: Pieces of length 1 keep their axis.
    source: NumPy
    inputs:
      input:
        [[[[[-1.25, -1, -0.75]], [[-0.5, -0.25, 0.25]]]],
         [[[[0.5, 0.75, 1]], [[1.25, 1.5, 1.75]]]]]
      axis: 0
      count: 2
    outputs:
      pieces:
        - [[[[[-1.25, -1, -0.75]], [[-0.5, -0.25, 0.25]]]]]
        - [[[[[0.5, 0.75, 1]], [[1.25, 1.5, 1.75]]]]]
  - name: one_piece
    source: NumPy
    inputs:
      input: [-0.5, -0.25, 0.25]
      axis: 0
      count: 1
    outputs:
      pieces:
        - [-0.5, -0.25, 0.25]
  - name: integers
    doc: Values that float32 could not hold exactly.
    source: NumPy
    inputs:
      input: [[1, 16777217, 3, -4], [5, -6, -2147483648, 2147483647]]
      axis: 1
      count: 2
    outputs:
      pieces:
        - [[1, 16777217], [5, -6]]
        - [[3, -4], [-2147483648, 2147483647]]
    types: [int32]
