op: GlobalMaxPool
versions: [1, 22]
summary: Takes the largest element of each channel of each image.
include:
  - onnx_floats
  - {use: onnx_global_pool, with: {compare: moved}}
sample:
  special_values: [infinity, zeros]
examples:
  - name: two_channels
    inputs:
      x: [[[[0, -2], [1.5, 1]], [[-1.5, 1.25], [-1, -0.25]]]]
    outputs:
      y: [[[[1.5]], [[1.25]]]]
    source: NumPy, onnx.reference and ONNX Runtime
