op: LpPool
versions: [2, 11, 18, 22]
summary: Takes the p-norm of each window of an image, channel by channel.
heavy: true
include:
  - onnx_floats
  - {use: onnx_pool, with: {ceil_mode: 18, dilations: 18}}
  - onnx_lp_pool
outputs:
  - {name: y, tensor: T, shape: "[N, C] + steps", compare: sum}
let:
  cells: product(taps)
examples:
  - name: padded
    inputs:
      x: [[[1.5, 0.25, -1.25, -1.75, -0.25]]]
    attributes: {kernel_shape: [3], auto_pad: NOTSET, pads: [0, 0], strides: [2], p: 3}
    outputs:
      y: [[[1.74829766, 1.9423655]]]
    source: onnx.reference and ONNX Runtime
  - name: euclidean
    inputs:
      x: [[[[1, -1.75, -1], [-1.25, -0.75, 0.5], [-1.5, 0.25, -0.5]]]]
    attributes: {kernel_shape: [2, 2]}
    outputs:
      y: [[[[2.48746859, 2.20794022], [2.10653744, 1.06066017]]]]
    source: NumPy, onnx.reference and ONNX Runtime
  - name: dilated
    inputs: {x: [[[1, -2, 3, 0.5, 4]]]}
    attributes: {kernel_shape: [2], dilations: [2]}
    outputs:
      y: [[[3.16227766, 2.06155281, 5]]]
    source: onnx.reference and ONNX Runtime
