op: AveragePool
versions: [7, 10, 11, 19, 22]
summary: Takes the mean of each window of an image, channel by channel.
heavy: true
include:
  - onnx_floats
  - {use: onnx_pool, with: {dilations: 19}}
attributes:
  - {name: count_include_pad, scalar: int64, doc: "If not 0, padding counts in the divisor.", default: 0}
outputs:
  - {name: y, tensor: T, shape: "[N, C] + steps", compare: sum}
unsettled:
  counted-overhang:
    when: >-
      count_include_pad != 0
      and any((steps[i] - 1) * strides[i] + spans[i] > before[i] + S[i] + after[i] for i in range(axes))
    says: whether the part of a window that ceil_mode lets reach past the padding counts in the divisor
accuracy:
  terms: product(taps) + 1 # The sum, and a product with a rounded reciprocal.
sample:
  draw:
    count_include_pad: pick_from([0, 1])
  special_values: [nan, infinity, zeros]
examples:
  - name: padding_counted
    inputs:
      x: [[[1.75, -1.25, -1.75, 1.5, 0.75]]]
    attributes: {kernel_shape: [3], auto_pad: NOTSET, pads: [1, 1], strides: [2], count_include_pad: 1}
    outputs:
      y: [[[0.166666667, -0.5, 0.75]]]
    source: onnx.reference and ONNX Runtime
  - name: rounded_up
    doc: The last window of each row holds a single column.
    inputs:
      x:
        [[[[-1.5, 0, -1, -1.25, 0.5], [-0.25, 0.75, -0.75, 1.5, -1.75], [-0.5, -2, 1.75, 1, 1.25]]]]
    attributes: {kernel_shape: [2, 2], strides: [1, 2], dilations: [2, 1], ceil_mode: 1}
    outputs:
      y: [[[[-1, 0.125, 0.875]]]]
    source: onnx.reference and ONNX Runtime
