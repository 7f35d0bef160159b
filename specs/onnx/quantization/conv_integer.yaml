op: ConvInteger
versions: [10]
summary: Convolves 8-bit integers, less their zero points, as Conv does.
types:
  - {X: [uint8, int8], W: [uint8, int8]}
inputs:
  - {name: x, tensor: X, shape: [N, C, "*S"], min_rank: 3}
  - {name: w, tensor: W, doc: The filters., shape: [M, G, "*K"], min_rank: 3, constant: true}
  - {name: x_zero_point, tensor: X, doc: 0 by default., optional: true, trailing: true}
  - {name: w_zero_point, tensor: W, doc: 0 by default., optional: true, trailing: true, constant: true}
attributes:
  - {use: onnx_quantized_conv, with: {per_filter: w_zero_point}}
outputs:
  - {name: y, tensor: int32, shape: "[N, M] + steps", compare: exact}
sample:
  draw:
    x_zero_point.range: "[x.lowest, x.highest]"
    w_zero_point.range: "[w.lowest, w.highest]"
examples:
  - name: plain
    source: NumPy and ONNX Runtime
    inputs: {x: [[[207, 21, 45, 60], [46, 205, 222, 149]]], w: [[[10, 24, 85]], [[110, 159, 122]]]}
    attributes: {group: 2}
    outputs: {y: [[[6399, 6390], [64739, 76026]]]}
  - name: padded
    doc: Padding reads as the zero point.
    source: NumPy and ONNX Runtime
    inputs:
      x: [[[207, 21, 45, 60], [46, 205, 222, 149]]]
      w: [[[10, 24, 85]], [[110, 159, 122]]]
      x_zero_point: 100
    attributes: {group: 2, pads: [1, 0], strides: [1], dilations: [1]}
    outputs: {y: [[[-4147, -5501, -5510], [4224, 25639, 36926]]]}
  - name: zero_points
    source: NumPy and ONNX Runtime
    inputs:
      x: [[[207, 21, 45, 60], [46, 205, 222, 149]]]
      w: [[[10, 24, 85]], [[110, 159, 122]]]
      x_zero_point: 100
      w_zero_point: 7
    attributes: {group: 2, pads: [1, 0], strides: [1], dilations: [1]}
    outputs: {y: [[[-4343, -5312, -4292], [3867, 24428, 34994]]]}
