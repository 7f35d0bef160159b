op: DEPTH_TO_SPACE
code: 5
summary: Spreads the channels of each pixel over a square block of pixels.
doc: The channels are ordered by row of the block, then column, then output channel, in either
  layout. SPACE_TO_DEPTH is the inverse.
include: [float_and_quant8]
inputs:
  - {name: input, tensor: T, shape: [N, H, W, C], layout: nchw}
  - {name: block, scalar: int32, min: 1, doc: The side of a block.}
  - use: nchw
outputs:
  - name: output
    tensor: T
    shape: [N, H * block, W * block, out_channels]
    layout: nchw
    quantized_like: input
    compare: moved
let:
  out_channels: C // (block * block)
rules:
  whole-blocks:
    require: C % (block * block) == 0
    says: the area of a block divides the number of channels
    violate: {input.shape: [N, H, W, C + block]}
sample:
  draw:
    N: extent(1, 2)
    block: pick(1, 4)
    C: extent(1, 4) * block * block
  cases:
    either_layout: {nchw: 1, block: 2, W: 8} # Still valid if it is read as NHWC.
  special_values: [nan, infinity, signed_zeros]
notes:
  - One sentence of the documentation derives the output's width from the input's depth, by mistake.
examples:
  - name: two_channels
    doc: With several output channels, the order within a pixel matters.
    source: ONNX Runtime 1.32
    inputs:
      input:
        [[[[-2.75, -2.5, -2.25, -2, -1.75, -1.5, -1.25, -1],
           [-0.75, -0.5, -0.25, 0.25, 0.5, 0.75, 1, 1.25]]],
         [[[1.5, 1.75, 2, 2.25, 2.5, 2.75, 3, 3.25], [3.5, 3.75, 4, 4.25, 4.5, 4.75, 5, 5.25]]]]
      block: 2
    outputs:
      output:
        [[[[-2.75, -2.5], [-2.25, -2], [-0.75, -0.5], [-0.25, 0.25]],
          [[-1.75, -1.5], [-1.25, -1], [0.5, 0.75], [1, 1.25]]],
         [[[1.5, 1.75], [2, 2.25], [3.5, 3.75], [4, 4.25]],
          [[2.5, 2.75], [3, 3.25], [4.5, 4.75], [5, 5.25]]]]
    types:
      - float32
      - float16
      - {row: quant8, quantization: {input: {scale: 0.25, zero_point: 100}}}
      - {row: quant8_signed, quantization: {input: {scale: 0.125, zero_point: -9}}}
  - name: block_of_3
    source: ONNX Runtime 1.32
    inputs:
      input:
        [[[[-1.75, -1.5, -1.25, -1, -0.75, -0.5, -0.25, 0.25, 0.5]],
          [[0.75, 1, 1.25, 1.5, 1.75, 2, 2.25, 2.5, 2.75]]]]
      block: 3
      nchw: false
    outputs:
      output:
        [[[[-1.75], [-1.5], [-1.25]],
          [[-1], [-0.75], [-0.5]],
          [[-0.25], [0.25], [0.5]],
          [[0.75], [1], [1.25]],
          [[1.5], [1.75], [2]],
          [[2.25], [2.5], [2.75]]]]
  - name: nchw
    doc: The channels have the same order as in NHWC.
    source: ONNX Runtime 1.32
    inputs:
      input:
        [[[[-4.25, -4, -3.75], [-3.5, -3.25, -3]],
          [[-2.75, -2.5, -2.25], [-2, -1.75, -1.5]],
          [[-1.25, -1, -0.75], [-0.5, -0.25, 0.25]],
          [[0.5, 0.75, 1], [1.25, 1.5, 1.75]],
          [[2, 2.25, 2.5], [2.75, 3, 3.25]],
          [[3.5, 3.75, 4], [4.25, 4.5, 4.75]],
          [[5, 5.25, 5.5], [5.75, 6, 6.25]],
          [[6.5, 6.75, 7], [7.25, 7.5, 7.75]]]]
      block: 2
      nchw: true
    outputs:
      output:
        [[[[-4.25, -1.25, -4, -1, -3.75, -0.75],
           [2, 5, 2.25, 5.25, 2.5, 5.5],
           [-3.5, -0.5, -3.25, -0.25, -3, 0.25],
           [2.75, 5.75, 3, 6, 3.25, 6.25]],
          [[-2.75, 0.5, -2.5, 0.75, -2.25, 1],
           [3.5, 6.5, 3.75, 6.75, 4, 7],
           [-2, 1.25, -1.75, 1.5, -1.5, 1.75],
           [4.25, 7.25, 4.5, 7.5, 4.75, 7.75]]]]
    types:
      - float32
      - float16
      - {row: quant8, quantization: {input: {scale: 0.25, zero_point: 100}}}
      - {row: quant8_signed, quantization: {input: {scale: 0.125, zero_point: -9}}}
