op: GlobalLpPool
versions: [2, 22]
summary: Takes the p-norm of each channel of each image.
heavy: true
include: [onnx_floats, onnx_global_pool, onnx_lp_pool]
examples:
  - name: third_order
    inputs:
      x: [[[[0.5, 0.75], [1.75, -1]], [[-0.5, -2], [0, -1.25]]]]
    attributes: {p: 3}
    outputs:
      y: [[[[1.9043529]], [[2.16003065]]]]
    source: NumPy and onnx.reference
