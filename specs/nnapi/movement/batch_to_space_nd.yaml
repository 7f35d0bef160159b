op: BATCH_TO_SPACE_ND
code: 29
summary: Interleaves the pixels of several batches into the blocks of one image.
doc: The batches are ordered by row of the block, then column, then output batch. This is the
  inverse of SPACE_TO_BATCH_ND, except that nothing is cropped.
include:
  - {use: float_and_quant8, with: {since: 2}}
inputs:
  - {name: input, tensor: T, shape: [N, H, W, C], layout: nchw}
  - use: batch_block
  - use: nchw
outputs:
  - name: output
    tensor: T
    shape: [out_batches, H * block_height, W * block_width, C]
    layout: nchw
    quantized_like: input
    compare: moved
let:
  out_batches: N // (block_height * block_width)
rules:
  whole-blocks:
    require: N % (block_height * block_width) == 0
    says: the area of a block divides the number of batches
    violate: {input.shape: [N + 1, H, W, C]}
sample:
  draw:
    N: extent(1, 2) * block_height * block_width
  special_values: [nan, infinity, signed_zeros]
examples:
  - name: two_batches
    doc: The block is not square, and the output batch varies fastest.
    source: NumPy, from the formula
    inputs:
      input:
        [[[[-2.25], [-2]]],
         [[[-1.75], [-1.5]]],
         [[[-1.25], [-1]]],
         [[[-0.75], [-0.5]]],
         [[[-0.25], [0.25]]],
         [[[0.5], [0.75]]],
         [[[1], [1.25]]],
         [[[1.5], [1.75]]],
         [[[2], [2.25]]],
         [[[2.5], [2.75]]],
         [[[3], [3.25]]],
         [[[3.5], [3.75]]]]
      block: [2, 3]
    outputs:
      output:
        [[[[-2.25], [-1.25], [-0.25], [-2], [-1], [0.25]],
          [[1], [2], [3], [1.25], [2.25], [3.25]]],
         [[[-1.75], [-0.75], [0.5], [-1.5], [-0.5], [0.75]],
          [[1.5], [2.5], [3.5], [1.75], [2.75], [3.75]]]]
    types:
      - float32
      - float16
      - {row: quant8, quantization: {input: {scale: 0.25, zero_point: 100}}}
      - {row: quant8_signed, quantization: {input: {scale: 0.125, zero_point: -9}}}
  - name: channels
    source: NumPy, from the formula
    inputs:
      input:
        [[[[-2.25, -2, -1.75]], [[-1.5, -1.25, -1]]],
         [[[-0.75, -0.5, -0.25]], [[0.25, 0.5, 0.75]]],
         [[[1, 1.25, 1.5]], [[1.75, 2, 2.25]]],
         [[[2.5, 2.75, 3]], [[3.25, 3.5, 3.75]]]]
      block: [2, 2]
      nchw: false
    outputs:
      output:
        [[[[-2.25, -2, -1.75], [-0.75, -0.5, -0.25]],
          [[1, 1.25, 1.5], [2.5, 2.75, 3]],
          [[-1.5, -1.25, -1], [0.25, 0.5, 0.75]],
          [[1.75, 2, 2.25], [3.25, 3.5, 3.75]]]]
  - name: nchw
    source: NumPy, from the formula
    inputs:
      input:
        [[[[-1.75], [-1.5], [-1.25]], [[-1], [-0.75], [-0.5]]],
         [[[-0.25], [0.25], [0.5]], [[0.75], [1], [1.25]]],
         [[[1.5], [1.75], [2]], [[2.25], [2.5], [2.75]]]]
      block: [1, 3]
      nchw: true
    outputs:
      output:
        [[[[-1.75, -0.25, 1.5], [-1.5, 0.25, 1.75], [-1.25, 0.5, 2]],
          [[-1, 0.75, 2.25], [-0.75, 1, 2.5], [-0.5, 1.25, 2.75]]]]
    types:
      - float32
      - float16
      - {row: quant8, quantization: {input: {scale: 0.25, zero_point: 100}}}
      - {row: quant8_signed, quantization: {input: {scale: 0.125, zero_point: -9}}}
