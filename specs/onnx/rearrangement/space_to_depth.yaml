op: SpaceToDepth
versions: [1, 13, 28]
summary: Moves square blocks of pixels into channels.
include: [onnx_plain_types]
inputs:
  - {name: input, tensor: T, shape: [N, C, H, W]}
attributes:
  - {use: onnx_depth_blocks, with: {mode: 28}}
outputs:
  - {name: output, tensor: T, shape: [N, C * blocksize * blocksize, height, width], compare: moved}
let:
  height: H // blocksize
  width: W // blocksize
rules:
  whole-blocks:
    require: H % blocksize == 0 and W % blocksize == 0
    says: the size of a block divides the height and the width
    violate: {input.shape: "[N, C, H, W + 1]"}
sample:
  draw:
    H: extent(1, 3) * blocksize
    W: extent(1, 3) * blocksize
  special_values: [nan, infinity, signed_zeros]
notes:
  - Before version 28 the standard gives the order of the channels only by calling DepthToSpace the reverse, whose default is DCR.
examples:
  - name: default_order
    source: ONNX Runtime and onnx.reference
    inputs: {input: [[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]]}
    attributes: {blocksize: 2}
    outputs: {output: [[[[1]], [[5]], [[2]], [[6]], [[3]], [[7]], [[4]], [[8]]]]}
    types: [float32, float64]
  - name: channel_slowest
    source: NumPy and ONNX Runtime
    since: 28
    inputs: {input: [[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]]}
    attributes: {blocksize: 2, mode: CRD}
    outputs: {output: [[[[1]], [[2]], [[3]], [[4]], [[5]], [[6]], [[7]], [[8]]]]}
