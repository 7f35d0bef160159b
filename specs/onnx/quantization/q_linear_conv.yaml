op: QLinearConv
versions: [10]
summary: Convolves quantized tensors as Conv does, and quantizes the result.
discontinuous: true
include:
  - {use: onnx_requantize, with: {first: x, second: w, count: G * product(K)}}
types:
  - {X: [uint8, int8], W: [uint8, int8], Y: [uint8, int8]}
inputs:
  - {name: x, tensor: X, shape: [N, C, "*S"], min_rank: 3}
  - {name: x_scale, tensor: float32, constant: true}
  - {name: x_zero_point, tensor: X, constant: true}
  - {name: w, tensor: W, doc: The filters., shape: [M, G, "*K"], min_rank: 3, constant: true}
  - {name: w_scale, tensor: float32, constant: true}
  - {name: w_zero_point, tensor: W, constant: true}
  - {name: y_scale, tensor: float32, constant: true}
  - {name: y_zero_point, tensor: Y, constant: true}
  - name: bias
    tensor: int32
    doc: Its scale is the product of those of the input and the filter.
    shape: [M]
    optional: true
    trailing: true
    constant: true
attributes:
  - {use: onnx_quantized_conv, with: {per_filter: bias}}
outputs:
  - {name: y, tensor: Y, shape: "[N, M] + steps", compare: exact}
let:
  channels: M
sample:
  draw:
    bias.range: [-8000, 8000]
notes:
  - The standard does not say how a tie is rounded, so no case has one.
examples:
  - name: one_scale
    source: NumPy and ONNX Runtime
    inputs:
      x: [[[207, 21, 45, 60], [46, 205, 222, 149]]]
      x_scale: 0.5
      x_zero_point: 100
      w: [[[10, 24, 85]], [[110, 159, 122]]]
      w_scale: 0.25
      w_zero_point: 120
      y_scale: 21
      y_zero_point: 128
    attributes: {group: 2, pads: [1, 0], strides: [1], dilations: [1]}
    outputs: {y: [[[83, 115, 219], [117, 157, 151]]]}
  - name: each_filter
    source: NumPy and ONNX Runtime
    inputs:
      x: [[[207, 21, 45, 60], [46, 205, 222, 149]]]
      x_scale: 0.5
      x_zero_point: 100
      w: [[[10, 24, 85]], [[110, 159, 122]]]
      w_scale: [0.25, 0.125]
      w_zero_point: 120
      y_scale: 21
      y_zero_point: 128
      bias: [1000, -3000]
    attributes: {group: 2, pads: [1, 0], strides: [1], dilations: [1]}
    outputs: {y: [[[89, 120, 225], [113, 134, 130]]]}
standard_names: {B: bias}
