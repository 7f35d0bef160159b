op: Conv
versions: [1, 11, 22]
summary: Convolves a batch of images, channels first, in any number of spatial axes.
doc: The channels are split into `group` equal runs, and each run of filters reads only its own.
heavy: true
include: [onnx_floats]
inputs:
  - {name: x, tensor: T, shape: [N, C, "*S"], min_rank: 3}
  - {name: w, tensor: T, doc: The filters., shape: [M, G, "*K"], min_rank: 3, constant: true}
  - {name: bias, tensor: T, shape: [M], optional: true, trailing: true, constant: true}
attributes:
  - use: onnx_filters
outputs:
  - {name: y, tensor: T, shape: "[N, M] + steps", compare: sum}
accuracy:
  terms: G * product(K) + 1
  exact_when: true
  # Winograd's method, as for NNAPI's convolutions, with its transforms in float32 or better.
  extra: >-
    product([32 for k in K if k > 1]) * (G + 3) / 4 * x.peak * w.peak * min(x.roundoff, pow(2, -24))
    if all(stride == 1 for stride in strides) and product(K) in [3, 5, 7, 9, 25] else 0
examples:
  - name: one_axis
    doc: Every attribute is given, and the padding is uneven.
    source: NumPy and ONNX Runtime
    inputs:
      x: [[[1.5, -2, -1.5, -1, -1.5, 1.5], [1.5, 0.5, -2, -2, -1, -0.5]]]
      w: [[[0.5, 0, -1], [-1.5, 1, 1]], [[-2, -1.5, 0], [-0.5, 1.5, 0]]]
      bias: [-0.5, -0.5]
    attributes:
      {auto_pad: NOTSET, pads: [1, 0], strides: [2], dilations: [1], group: 1, kernel_shape: [3]}
    outputs:
      y: [[[3.5, -5.25, -1], [-0.5, 2.5, 3.25]]]
    types: [float32, float16, float64, bfloat16]
  - name: defaults
    doc: No attribute is given, and there is no bias.
    source: NumPy and ONNX Runtime
    inputs:
      x: [[[[0.5, 0.5, -1.5, 1], [1, 2, 1.5, -1], [-1, 0.5, 0.5, 1]]]]
      w: [[[[1.5, -1], [2, -2]]], [[[-2, 2], [2, -1]]]]
    outputs:
      y: [[[[-1.75, 3.25, 1.75], [-3.5, 1.5, 2.25]], [[0, -1.5, 9], [-0.5, -0.5, -5]]]]
    types: [float32, float16, float64, bfloat16]
  - name: grouped_dilated
    doc: Each of two groups reads its own two channels.
    source: NumPy and ONNX Runtime
    inputs:
      x:
        [[[[-1.5, -1, -2, 2], [0.5, 0.5, -1, 0], [-1.5, 1, 0, -2]], [[-1, 1, 0, -0.5], [-1, -2,
         0.5, 0.5], [0, 2, 2, -1.5]], [[0.5, 0.5, -1, -1], [0, 1, -1, 1], [0.5, -1.5, -0.5, 1.5]],
         [[1.5, 0.5, -2, 1], [-1, 1.5, 2, -0.5], [2, 1, -1, 1.5]]]]
      w:
        [[[[-0.5, -2], [0.5, 1.5]], [[0.5, -0.5], [2, 0]]], [[[-0.5, -1.5], [-1.5, 1]], [[1.5,
         -1], [0.5, 1.5]]]]
      bias: [-1.5, -1]
    attributes: {group: 2, dilations: [2, 1], strides: [1, 2], pads: [0, 1, 1, 0]}
    outputs:
      y: [[[[-0.25, 8], [-2, -1]], [[0.25, 3.75], [0, 0.25]]]]
    types: [float32]
  - name: same_lower
    doc: The odd cell of padding goes before.
    source: NumPy and ONNX Runtime
    inputs:
      x: [[[0, 0.5, -0.5, -0.5]]]
      w: [[[-1.5, 0.5]]]
    attributes: {auto_pad: SAME_LOWER}
    outputs:
      y: [[[0, 0.25, -1, 0.5]]]
    types: [float32]
  - name: same_upper
    doc: The odd cell of padding goes after.
    source: NumPy and ONNX Runtime
    inputs:
      x: [[[0, 0.5, -0.5, -0.5]]]
      w: [[[-1.5, 0.5]]]
    attributes: {auto_pad: SAME_UPPER}
    outputs:
      y: [[[0.25, -1, 0.5, 0.75]]]
    types: [float32]
  - name: three_axes
    doc: Each axis has its own stride and padding.
    source: NumPy and ONNX Runtime
    inputs:
      x:
        [[[[[2, -1.5, 1.5], [-1.5, -2, 1], [-1.5, 1, -1]], [[0.5, 2, 2], [0, -1.5, -1], [1.5, 0.5,
         -1.5]]]]]
      w:
        [[[[[1.5, 2], [2, 0.5]], [[2, 0.5], [0, 2]]]], [[[[0.5, 1.5], [-0.5, 1.5]], [[2, -2], [0,
         -0.5]]]]]
      bias: [-2, -2]
    attributes: {strides: [1, 1, 2], pads: [0, 0, 1, 1, 0, 0]}
    outputs:
      y:
        [[[[[1.5, -1.75], [-2.75, -8]], [[-1, 1.5], [-1.25, -6]]], [[[-2.25, 2.5], [-7.25,
         -3.75]], [[-1.25, 1.25], [0.25, -6.75]]]]]
    types: [float32]
standard_names: {B: bias}
