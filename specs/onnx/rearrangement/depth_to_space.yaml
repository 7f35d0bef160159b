op: DepthToSpace
versions: [1, 11, 13, 28]
summary: Moves channels into square blocks of pixels.
include: [onnx_plain_types]
inputs:
  - {name: input, tensor: T, shape: [N, C, H, W]}
attributes:
  - use: onnx_depth_blocks
outputs:
  - {name: output, tensor: T, shape: [N, channels, H * blocksize, W * blocksize], compare: moved}
let:
  channels: C // blocksize // blocksize
rules:
  whole-blocks:
    require: channels * blocksize * blocksize == C
    says: the area of a block divides the number of channels
    violate: {input.shape: "[N, C + 1, H, W]"}
sample:
  draw:
    C: extent(1, 3) * blocksize * blocksize
  special_values: [nan, infinity, signed_zeros]
examples:
  - name: default_order
    source: ONNX Runtime and onnx.reference
    inputs: {input: [[[[1]], [[2]], [[3]], [[4]], [[5]], [[6]], [[7]], [[8]]]]}
    attributes: {blocksize: 2}
    outputs: {output: [[[[1, 3], [5, 7]], [[2, 4], [6, 8]]]]}
    types: [float32, float64]
  - name: channel_slowest
    source: ONNX Runtime and onnx.reference
    inputs: {input: [[[[1]], [[2]], [[3]], [[4]], [[5]], [[6]], [[7]], [[8]]]]}
    attributes: {blocksize: 2, mode: CRD}
    outputs: {output: [[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]]}
