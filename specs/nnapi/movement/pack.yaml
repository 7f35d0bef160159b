op: PACK
code: 103
summary: Stacks tensors of one shape along a new axis.
include:
  - {use: drawn_dims, with: {max_rank: 4}}
types:
  - {T: [float32, float16, quant8, quant8_signed, int32], since: 6}
inputs:
  - {name: axis, scalar: int32, min: 0, max: len(extents), doc: Where the new axis goes.}
  - name: tensors
    tensor: T
    variadic: true
    quantized_like: tensors
    enforced: {scale: validation, zero_point: validation}
outputs:
  - name: output
    tensor: T
    shape: >-
      [len(tensors) if i == axis else extents[i if i < axis else i - 1]
       for i in range(len(extents) + 1)]
    quantized_like: tensors
    compare: moved
    enforced: {scale: validation, zero_point: validation}
let:
  extents: common([t.shape for t in tensors])
rules:
  equal-ranks:
    require: all(t.rank == len(extents) for t in tensors)
    says: the inputs have one rank
    violate: {tensors.shape: "extents + [1]"}
    enforced: validation
  equal-shapes:
    require: all(t.shape == extents for t in tensors)
    says: the inputs have one shape
    violate: {tensors.shape: "replace(extents, 0, extents[0] + 1)"}
  output-rank:
    require: len(output.declared_shape) in [0, len(extents) + 1]
    says: the output has one more axis than the inputs
    violate: {output.shape: "output.declared_shape + [1]"}
    enforced: validation
sample:
  draw:
    axis: pick(0, rank)
    tensors.shape: dims
  special_values: [nan, infinity, signed_zeros]
notes:
  - Android's validator lets an output of rank 1 through, which its reference then refuses.
examples:
  - name: middle_axis
    source: NumPy
    inputs:
      axis: 1
      tensors:
        - [[-3, -2.75, -2.5, -2.25], [-2, -1.75, -1.5, -1.25]]
        - [[1, 1.25, 1.5, 1.75], [2, 2.25, 2.5, 2.75]]
        - [[-8, -7.75, -7.5, -7.25], [-7, -6.75, -6.5, -6.25]]
    outputs:
      output:
        [[[-3, -2.75, -2.5, -2.25], [1, 1.25, 1.5, 1.75], [-8, -7.75, -7.5, -7.25]],
         [[-2, -1.75, -1.5, -1.25], [2, 2.25, 2.5, 2.75], [-7, -6.75, -6.5, -6.25]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          tensors: {scale: 0.25, zero_point: 100}
          output: {scale: 0.25, zero_point: 100}
      - row: quant8_signed
        quantization:
          tensors: {scale: 0.125, zero_point: -9}
          output: {scale: 0.125, zero_point: -9}
  - name: last_axis
    doc: The axis may equal the rank of the inputs, and the output may have rank 5.
    source: NumPy
    inputs:
      axis: 4
      tensors:
        - [[[[-3, -2.75, -2.5]]], [[[-2.25, -2, -1.75]]]]
        - [[[[1, 1.25, 1.5]]], [[[1.75, 2, 2.25]]]]
    outputs:
      output:
        [[[[[-3, 1], [-2.75, 1.25], [-2.5, 1.5]]]], [[[[-2.25, 1.75], [-2, 2], [-1.75, 2.25]]]]]
  - name: one_input
    source: NumPy
    inputs:
      axis: 0
      tensors:
        - [-0.5, -0.25, 0.25]
    outputs:
      output: [[-0.5, -0.25, 0.25]]
  - name: integers
    doc: Values that float32 could not hold exactly.
    source: NumPy
    inputs:
      axis: 0
      tensors:
        - [1, -2147483648, 2147483647]
        - [4, -5, 6]
    outputs:
      output: [[1, -2147483648, 2147483647], [4, -5, 6]]
    types: [int32]
  - name: first_axis
    source: worked out from the formula
    inputs:
      axis: 0
      tensors: [[[1, -2, 3], [0.5, 5, -6]], [[7, 8, -9], [-1.5, 0, 2]]]
    outputs:
      output: [[[1, -2, 3], [0.5, 5, -6]], [[7, 8, -9], [-1.5, 0, 2]]]
