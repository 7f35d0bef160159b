op: MIRROR_PAD
code: 104
summary: Surrounds a tensor with its mirror images.
doc: Each axis is mirrored on its own, so a corner is mirrored along several.
types:
  - {T: [float32, float16, quant8, quant8_signed, int32], since: 7}
include: [same_rank]
inputs:
  - {name: input, tensor: T, shape: ["*S"]}
  - {use: paddings, with: {enforced: validation}}
  - name: mode
    scalar: int32
    doc: With `symmetric` the mirror image repeats the edge cell, and with `reflect` it does not.
    one_of: {reflect: 0, symmetric: 1}
outputs:
  - name: output
    tensor: T
    shape: padded_shape
    quantized_like: input
    compare: moved
    enforced: {scale: validation, zero_point: validation}
let:
  skipped: 1 if mode == 'reflect' else 0 # Edge cells that the mirror image leaves out.
rules:
  within-mirror-image:
    require: all(max(before[i], after[i]) <= S[i] - skipped for i in range(input.rank))
    says: no padding is longer than the mirror image
    violate: {paddings: "replace(paddings, -1, S[-1] - skipped + 1)"}
sample:
  draw:
    S_rank: pick(1, 4)
    paddings: reversed([pick(0, S[-1 - i // 2] - skipped) for i in range(2 * input.rank)])
  special_values: [nan, infinity, signed_zeros]
examples:
  - name: reflect
    doc: Each axis has the longest padding that it may on one side.
    source: NumPy
    inputs:
      input: [[-1.25, -1, -0.75, -0.5], [-0.25, 0.25, 0.5, 0.75], [1, 1.25, 1.5, 1.75]]
      paddings: [[2, 0], [1, 3]]
      mode: reflect
    outputs:
      output:
        [[1.25, 1, 1.25, 1.5, 1.75, 1.5, 1.25, 1],
         [0.25, -0.25, 0.25, 0.5, 0.75, 0.5, 0.25, -0.25],
         [-1, -1.25, -1, -0.75, -0.5, -0.75, -1, -1.25],
         [0.25, -0.25, 0.25, 0.5, 0.75, 0.5, 0.25, -0.25],
         [1.25, 1, 1.25, 1.5, 1.75, 1.5, 1.25, 1]]
    types:
      - float32
      - float16
      - {row: quant8, quantization: {input: {scale: 0.25, zero_point: 100}}}
      - {row: quant8_signed, quantization: {input: {scale: 0.125, zero_point: -9}}}
  - name: symmetric
    doc: Here the padding may be as long as the axis.
    source: NumPy
    inputs:
      input: [[-0.75, -0.5, -0.25], [0.25, 0.5, 0.75]]
      paddings: [[1, 2], [3, 0]]
      mode: symmetric
    outputs:
      output:
        [[-0.25, -0.5, -0.75, -0.75, -0.5, -0.25],
         [-0.25, -0.5, -0.75, -0.75, -0.5, -0.25],
         [0.75, 0.5, 0.25, 0.25, 0.5, 0.75],
         [0.75, 0.5, 0.25, 0.25, 0.5, 0.75],
         [-0.25, -0.5, -0.75, -0.75, -0.5, -0.25]]
    types:
      - float32
      - float16
      - {row: quant8, quantization: {input: {scale: 0.25, zero_point: 100}}}
      - {row: quant8_signed, quantization: {input: {scale: 0.125, zero_point: -9}}}
  - name: rank_5
    source: NumPy
    inputs:
      input: [[[[[-0.5, -0.25]]]], [[[[0.25, 0.5]]]]]
      paddings: [[0, 1], [0, 0], [1, 0], [0, 0], [0, 2]]
      mode: symmetric
    outputs:
      output:
        [[[[[-0.5, -0.25, -0.25, -0.5]], [[-0.5, -0.25, -0.25, -0.5]]]],
         [[[[0.25, 0.5, 0.5, 0.25]], [[0.25, 0.5, 0.5, 0.25]]]],
         [[[[0.25, 0.5, 0.5, 0.25]], [[0.25, 0.5, 0.5, 0.25]]]]]
  - name: integers
    doc: Values that float32 could not hold exactly.
    source: NumPy
    inputs:
      input: [1, 16777217, -2147483648, 2147483647]
      paddings: [[3, 2]]
      mode: reflect
    outputs:
      output:
        [2147483647, -2147483648, 16777217, 1, 16777217, -2147483648, 2147483647, -2147483648,
         16777217]
    types: [int32]
