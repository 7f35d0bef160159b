op: GlobalAveragePool
versions: [1, 22]
summary: Takes the mean of each channel of each image.
heavy: true
include: [onnx_floats, onnx_global_pool]
sample:
  special_values: [nan, infinity, zeros]
accuracy:
  terms: min(cells, len([v for v in x if v != 0])) + 1
examples:
  - name: two_channels
    inputs:
      x: [[[[0.5, 1.75], [0, 1.5]], [[-0.75, -1.5], [-0.25, 1.25]]]]
    outputs:
      y: [[[[0.9375]], [[-0.3125]]]]
    source: onnx.reference and ONNX Runtime
