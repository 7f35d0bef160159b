op: SPACE_TO_BATCH_ND
code: 33
summary: Pads an image with zeros, and deals the pixels of each block out to separate batches.
doc: The batches are ordered by row of the block, then column, then input batch. Padding is real
  zero. Despite the name there are exactly two spatial axes.
include:
  - {use: float_and_quant8, with: {since: 2}}
  - zero_fill
inputs:
  - {name: input, tensor: T, shape: [N, H, W, C], layout: nchw}
  - use: batch_block
  - name: paddings
    tensor: int32
    doc: "[[top, bottom], [left, right]]"
    shape: [2, 2]
    constant: true
    min: 0
    enforced: {min: never}
  - use: nchw
outputs:
  - name: output
    tensor: T
    shape: [N * block_height * block_width, out_height, out_width, C]
    layout: nchw
    quantized_like: input
    compare: moved
let:
  padded_height: paddings[0] + H + paddings[1]
  padded_width: paddings[2] + W + paddings[3]
  out_height: padded_height // block_height
  out_width: padded_width // block_width
rules:
  whole-rows:
    require: padded_height % block_height == 0
    says: the block's height divides the padded height
    violate: {input.shape: [N, H + 1, W, C]}
  whole-columns:
    require: padded_width % block_width == 0
    says: the block's width divides the padded width
    violate: {input.shape: [N, H, W + 1, C]}
sample:
  draw:
    N: extent(1, 2)
    top: pick(0, 4)
    left: pick(0, 4)
    # What completes the last block, and perhaps a whole block more.
    bottom: (ceil_div(top + H, block_height) + pick(0, 1)) * block_height - top - H
    right: (ceil_div(left + W, block_width) + pick(0, 1)) * block_width - left - W
    paddings: [top, bottom, left, right]
  special_values: [nan, infinity, signed_zeros]
examples:
  - name: padded
    doc: The block is not square, and quantized padding is the zero point.
    source: NumPy, from the formula
    inputs:
      input:
        [[[[-2.25], [-2], [-1.75], [-1.5]],
          [[-1.25], [-1], [-0.75], [-0.5]],
          [[-0.25], [0.25], [0.5], [0.75]]],
         [[[1], [1.25], [1.5], [1.75]],
          [[2], [2.25], [2.5], [2.75]],
          [[3], [3.25], [3.5], [3.75]]]]
      block: [2, 3]
      paddings: [[1, 0], [0, 2]]
    outputs:
      output:
        [[[[0], [0]], [[-1.25], [-0.5]]],
         [[[0], [0]], [[2], [2.75]]],
         [[[0], [0]], [[-1], [0]]],
         [[[0], [0]], [[2.25], [0]]],
         [[[0], [0]], [[-0.75], [0]]],
         [[[0], [0]], [[2.5], [0]]],
         [[[-2.25], [-1.5]], [[-0.25], [0.75]]],
         [[[1], [1.75]], [[3], [3.75]]],
         [[[-2], [0]], [[0.25], [0]]],
         [[[1.25], [0]], [[3.25], [0]]],
         [[[-1.75], [0]], [[0.5], [0]]],
         [[[1.5], [0]], [[3.5], [0]]]]
    types:
      - float32
      - float16
      - {row: quant8, quantization: {input: {scale: 0.25, zero_point: 100}}}
      - {row: quant8_signed, quantization: {input: {scale: 0.125, zero_point: -9}}}
  - name: unpadded
    doc: A zero point of 0 needs only feature level 2.
    source: NumPy, from the formula
    inputs:
      input:
        [[[[1, 1.25], [1.5, 1.75], [2, 2.25], [2.5, 2.75]],
          [[3, 3.25], [3.5, 3.75], [4, 4.25], [4.5, 4.75]]],
         [[[5, 5.25], [5.5, 5.75], [6, 6.25], [6.5, 6.75]],
          [[7, 7.25], [7.5, 7.75], [8, 8.25], [8.5, 8.75]]]]
      block: [1, 2]
      paddings: [[0, 0], [0, 0]]
    outputs:
      output:
        [[[[1, 1.25], [2, 2.25]], [[3, 3.25], [4, 4.25]]],
         [[[5, 5.25], [6, 6.25]], [[7, 7.25], [8, 8.25]]],
         [[[1.5, 1.75], [2.5, 2.75]], [[3.5, 3.75], [4.5, 4.75]]],
         [[[5.5, 5.75], [6.5, 6.75]], [[7.5, 7.75], [8.5, 8.75]]]]
    types:
      - float32
      - {row: quant8, quantization: {input: {scale: 0.25, zero_point: 0}}}
  - name: nhwc
    source: NumPy, from the formula
    inputs:
      input:
        [[[[-1.25, -1], [-0.75, -0.5], [-0.25, 0.25]], [[0.5, 0.75], [1, 1.25], [1.5, 1.75]]]]
      block: [2, 2]
      paddings: [[0, 0], [1, 0]]
      nchw: false
    outputs:
      output:
        [[[[0, 0], [-0.75, -0.5]]],
         [[[-1.25, -1], [-0.25, 0.25]]],
         [[[0, 0], [1, 1.25]]],
         [[[0.5, 0.75], [1.5, 1.75]]]]
  - name: nchw
    doc: Every side has its own padding.
    source: NumPy, from the formula
    inputs:
      input: [[[[-0.75], [-0.5], [-0.25]], [[0.25], [0.5], [0.75]]]]
      block: [3, 2]
      paddings: [[1, 2], [3, 0]]
      nchw: true
    outputs:
      output:
        [[[[0, 0], [0, 0]], [[0, 0], [0, 0]]],
         [[[0, 0], [0, -0.25]], [[0, 0], [0, 0.75]]],
         [[[0, 0], [0, 0]], [[0, 0], [0, 0]]],
         [[[0, -0.75], [0, 0]], [[0, 0.25], [0, 0]]],
         [[[0, 0], [0, 0]], [[0, 0], [0, 0]]],
         [[[0, -0.5], [0, 0]], [[0, 0.5], [0, 0]]]]
    types:
      - float32
      - float16
      - {row: quant8, quantization: {input: {scale: 0.25, zero_point: 100}}}
      - {row: quant8_signed, quantization: {input: {scale: 0.125, zero_point: -9}}}
