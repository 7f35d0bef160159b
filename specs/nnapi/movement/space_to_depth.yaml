op: SPACE_TO_DEPTH
code: 26
summary: Gathers each square block of pixels into the channels of one pixel.
doc: The channels are ordered by row of the block, then column, then input channel, in either
  layout. DEPTH_TO_SPACE is the inverse.
include: [float_and_quant8]
inputs:
  - {name: input, tensor: T, shape: [N, H, W, C], layout: nchw}
  - {name: block, scalar: int32, min: 1, doc: The side of a block.}
  - use: nchw
outputs:
  - name: output
    tensor: T
    shape: [N, out_height, out_width, C * block * block]
    layout: nchw
    quantized_like: input
    compare: moved
let:
  out_height: H // block
  out_width: W // block
rules:
  whole-rows:
    require: H % block == 0
    says: the side of a block divides the height
    violate: {input.shape: [N, H + 1, W, C]}
  whole-columns:
    require: W % block == 0
    says: the side of a block divides the width
    violate: {input.shape: [N, H, W + 1, C]}
sample:
  draw:
    N: extent(1, 2)
    block: pick(1, 4)
    H: extent(1, 3) * block
    W: extent(1, 3) * block
  special_values: [nan, infinity, signed_zeros]
examples:
  - name: two_channels
    doc: With several input channels, the order within a pixel matters.
    source: ONNX Runtime 1.32
    inputs:
      input:
        [[[[-2.75, -2.5], [-2.25, -2], [-1.75, -1.5], [-1.25, -1]],
          [[-0.75, -0.5], [-0.25, 0.25], [0.5, 0.75], [1, 1.25]]],
         [[[1.5, 1.75], [2, 2.25], [2.5, 2.75], [3, 3.25]],
          [[3.5, 3.75], [4, 4.25], [4.5, 4.75], [5, 5.25]]]]
      block: 2
    outputs:
      output:
        [[[[-2.75, -2.5, -2.25, -2, -0.75, -0.5, -0.25, 0.25],
           [-1.75, -1.5, -1.25, -1, 0.5, 0.75, 1, 1.25]]],
         [[[1.5, 1.75, 2, 2.25, 3.5, 3.75, 4, 4.25], [2.5, 2.75, 3, 3.25, 4.5, 4.75, 5, 5.25]]]]
    types:
      - float32
      - float16
      - {row: quant8, quantization: {input: {scale: 0.25, zero_point: 100}}}
      - {row: quant8_signed, quantization: {input: {scale: 0.125, zero_point: -9}}}
  - name: block_of_3
    source: ONNX Runtime 1.32
    inputs:
      input:
        [[[[-1.75], [-1.5], [-1.25]],
          [[-1], [-0.75], [-0.5]],
          [[-0.25], [0.25], [0.5]],
          [[0.75], [1], [1.25]],
          [[1.5], [1.75], [2]],
          [[2.25], [2.5], [2.75]]]]
      block: 3
      nchw: false
    outputs:
      output:
        [[[[-1.75, -1.5, -1.25, -1, -0.75, -0.5, -0.25, 0.25, 0.5]],
          [[0.75, 1, 1.25, 1.5, 1.75, 2, 2.25, 2.5, 2.75]]]]
  - name: nchw
    doc: The channels have the same order as in NHWC.
    source: ONNX Runtime 1.32
    inputs:
      input:
        [[[[-4.25, -4, -3.75, -3.5, -3.25, -3],
           [-2.75, -2.5, -2.25, -2, -1.75, -1.5],
           [-1.25, -1, -0.75, -0.5, -0.25, 0.25],
           [0.5, 0.75, 1, 1.25, 1.5, 1.75]],
          [[2, 2.25, 2.5, 2.75, 3, 3.25],
           [3.5, 3.75, 4, 4.25, 4.5, 4.75],
           [5, 5.25, 5.5, 5.75, 6, 6.25],
           [6.5, 6.75, 7, 7.25, 7.5, 7.75]]]]
      block: 2
      nchw: true
    outputs:
      output:
        [[[[-4.25, -3.75, -3.25], [-1.25, -0.75, -0.25]],
          [[2, 2.5, 3], [5, 5.5, 6]],
          [[-4, -3.5, -3], [-1, -0.5, 0.25]],
          [[2.25, 2.75, 3.25], [5.25, 5.75, 6.25]],
          [[-2.75, -2.25, -1.75], [0.5, 1, 1.5]],
          [[3.5, 4, 4.5], [6.5, 7, 7.5]],
          [[-2.5, -2, -1.5], [0.75, 1.25, 1.75]],
          [[3.75, 4.25, 4.75], [6.75, 7.25, 7.75]]]]
    types:
      - float32
      - float16
      - {row: quant8, quantization: {input: {scale: 0.25, zero_point: 100}}}
      - {row: quant8_signed, quantization: {input: {scale: 0.125, zero_point: -9}}}
