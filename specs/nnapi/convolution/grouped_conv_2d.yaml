op: GROUPED_CONV_2D
code: 55
summary: Splits an image's channels into groups, and convolves each group with its own filters.
doc: >-
  Group q is input channels q * G up to (q + 1) * G, and the q-th of as many equal runs of output
  channels. Padding is real zero.
heavy: true
include:
  - {use: convolution_2d, with: {since: 3, depth: G}}
inputs:
  - {name: input, tensor: T, shape: [N, H, W, C], layout: nchw}
  - {name: filter, tensor: Filter, shape: [O, KH, KW, G], constant: true}
  - {name: bias, tensor: Bias, shape: [O], constant: true, bias_of: [input, filter]}
  - {use: window_2d, with: {enforced: never}}
  - {name: groups, scalar: int32, min: 1}
  - use: activation
  - {use: nchw, with: {trailing: false}}
outputs:
  - {name: output, tensor: T, shape: [N, out_height, out_width, O], layout: nchw, compare: sum}
let:
  span_width: KW
  span_height: KH
  dilation_width: 1
  dilation_height: 1
rules:
  groups-cover-input:
    require: C == groups * G
    says: the input has the filter's depth in channels for each group
    violate: {input.shape: [N, H, W, C + 1]}
  groups-divide-output:
    require: O % groups == 0
    says: each group has the same number of output channels
    violate: {filter.shape: [O + 1, KH, KW, G], bias.shape: [O + 1]}
sample:
  draw:
    groups: extent(1, 3)
    G: extent(1, 3)
    group_outputs: extent(1, 3)
    C: groups * G
    O: groups * group_outputs
  cases:
    long_sum: {G: 455, KH: 3, KW: 3, groups: 2, N: 1, H: 3, W: 4, stride_width: 2}
    depthwise: {G: 1, group_outputs: 1, groups: 19, KH: 3, KW: 3}
  sweeps: # Images that are narrower than a vector, under the common windows.
    narrow_2x2:
      {KH: 2, KW: 2, stride_height: 1, stride_width: 1,
       W: [1, 2, 3, 6]}
    narrow_2x2_strided:
      {KH: 2, KW: 2, stride_height: 2, stride_width: 2,
       W: [1, 2, 3, 6]}
    narrow_3x3:
      {KH: 3, KW: 3, stride_height: 1, stride_width: 1,
       W: [1, 2, 3, 6]}
    narrow_3x3_strided:
      {KH: 3, KW: 3, stride_height: 2, stride_width: 2,
       W: [1, 2, 3, 6]}
  layers:
    cardinal:
      {KH: 3, KW: 3, stride_height: 1, stride_width: 1, padding: 1,
       H: 14, W: 19, groups: 33, G: 4, group_outputs: 4}
    halves:
      {KH: 3, KW: 3, stride_height: 2, stride_width: 2, padding: 1,
       H: 13, W: 13, groups: 2, G: 67, group_outputs: 131}
harmless_faults:
  "*.groups*": The shapes fix the number of groups, so no model has another.
examples:
  - name: explicit_padding
    doc: Every side has its own padding, and strides and filter sizes differ by axis.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[-1.75, -0.25, -3, -1.5],
           [-2, 1, 1, -1],
           [-2.75, 0.5, -2.5, -2.75],
           [0, 2.75, -1, 0.5]],
          [[-0.25, -2.5, 1, 2.5],
           [3, -1.75, 0, -4],
           [-2.75, -2.75, -3, -1],
           [3.5, 3.5, -1, 2.25]],
          [[4, 2.5, 4, 2.25],
           [-0.25, -3.5, -2.25, -2],
           [3.5, 2, 2.25, -4],
           [2.25, 3, -0.5, -2.75]]],
         [[[0.5, 4, -3, 4],
           [0, -3.75, -3.75, 2.75],
           [4, 3.75, -3.5, 1.5],
           [-1.5, 3.25, 2.25, 0.25]],
          [[-3.25, -3.75, -3.75, -0.25],
           [-1.25, -1.25, -0.75, 1.5],
           [0.25, -1.75, 3.25, -3.25],
           [3.5, 3, 2, -3.75]],
          [[-3.75, 3, 0, 2.25],
           [-1.5, -1.75, -3, 3],
           [0, -4, 3.5, -0.5],
           [-3.75, -0.5, -3.75, -4]]]]
      filter:
        [[[[-1, 1], [-2, -1], [-0.5, 0.75]], [[0, -1], [1.5, 1.25], [-0.25, -1.5]]],
         [[[0.25, 0], [0, -0.75], [1.75, -1.5]], [[-0.5, -1.5], [-0.25, -0.25], [1.5, 0.5]]],
         [[[0.25, 0.75], [1.25, 0.75], [-0.25, 1.75]], [[-1.75, 1.75], [2, -1.75], [1, 0.25]]],
         [[[-1.25, -1], [0.75, -2], [0.75, -1.25]], [[-0.5, 1.75], [-2, -0.25], [2, 1.5]]]]
      bias: [1.5, -3, 0.25, 2]
      pad_left: 2
      pad_right: 1
      pad_top: 1
      pad_bottom: 0
      stride_width: 3
      stride_height: 2
      groups: 2
      activation: none
      nchw: false
    outputs:
      output:
        [[[[2.3125, -5.75, -3.125, -6.25], [-7.125, -1.5625, -4.3125, 4.1875]],
          [[-5, 7.5625, 8.9375, 11], [12.0625, 9.5625, 7.6875, -8.8125]]],
         [[[-4.625, -0.25, -1.75, 2], [11.4375, 0.0625, 4.3125, 20.1875]],
          [[-3.25, -7.1875, 1.3125, 2.875], [1.6875, -1.875, 9.375, 2.9375]]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.25, zero_point: 120}
          filter: {scale: 0.125, zero_point: 90}
          output: {scale: 0.25, zero_point: 131}
      - row: quant8-quant8_per_channel
        quantization:
          input: {scale: 0.125, zero_point: 77}
          filter: {dim: 0, scales: [0.25, 0.03125, 0.125, 0.0625]}
          output: {scale: 0.25, zero_point: 125}
      - row: quant8_signed
        quantization:
          input: {scale: 0.25, zero_point: -30}
          filter: {scale: 0.0625, zero_point: 17}
          output: {scale: 0.25, zero_point: -6}
      - row: quant8_signed-quant8_per_channel
        quantization:
          input: {scale: 0.0625, zero_point: 40}
          filter: {dim: 0, scales: [0.25, 0.03125, 0.125, 0.0625]}
          output: {scale: 0.25, zero_point: 3}
  - name: same_padding
    doc: The padding is odd on both axes, so its extra cell goes last. The activation clips.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[0.75, -1.75, 3.75],
           [-1, 2.75, 2.5],
           [2.25, -2.5, -1],
           [-3.5, -1.25, 1.25],
           [-2.75, -4, -1]],
          [[1.25, -0.25, 2.5],
           [0.75, -0.25, -3.75],
           [-3.75, -0.25, 1.5],
           [0.75, 2.25, -3.5],
           [-1.5, 4, -0.75]],
          [[1.5, 3.75, 3.5],
           [-0.5, -4, 1.25],
           [-2.5, 4, 4],
           [-0.5, 3.75, -0.5],
           [0.75, 0, -2.5]],
          [[-3.5, 0.5, 1.25],
           [2.75, -1.5, -2.25],
           [0.75, 1.25, -2.5],
           [-3, 1.5, -2],
           [1.25, 4, -1.25]]]]
      filter:
        [[[[-1.5], [-1.25]], [[-2], [-1.75]], [[-1], [1.75]]],
         [[[-1], [1.75]], [[-1.25], [0.75]], [[-1.25], [1.75]]],
         [[[-0.25], [0.25]], [[-0.25], [-1.25]], [[1.25], [-2]]],
         [[[1], [-1.75]], [[-1.75], [-0.5]], [[-1.75], [-0.5]]],
         [[[1.5], [-1.75]], [[1.75], [0.5]], [[-1.25], [-2]]],
         [[[-1.75], [-1.75]], [[-1.25], [-1]], [[-1.75], [0.5]]]]
      bias: [-1, 2.5, 0.5, 0, -2, 1.25]
      padding: same
      stride_width: 4
      stride_height: 2
      groups: 3
      activation: relu6
      nchw: false
    outputs:
      output:
        [[[[0, 0, 6, 0, 0, 0], [5.375, 6, 0.5, 0, 0, 6]],
          [[0, 6, 0.3125, 6, 2.125, 0], [0, 0.1875, 0, 0, 0, 6]]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.25, zero_point: 120}
          filter: {scale: 0.125, zero_point: 90}
          output: {scale: 0.0625, zero_point: 131}
      - row: quant8-quant8_per_channel
        quantization:
          input: {scale: 0.125, zero_point: 77}
          filter: {dim: 0, scales: [0.25, 0.03125, 0.125, 0.0625, 0.25, 0.125]}
          output: {scale: 0.0625, zero_point: 125}
      - row: quant8_signed
        quantization:
          input: {scale: 0.25, zero_point: -30}
          filter: {scale: 0.0625, zero_point: 17}
          output: {scale: 0.0625, zero_point: -6}
      - row: quant8_signed-quant8_per_channel
        quantization:
          input: {scale: 0.0625, zero_point: 40}
          filter: {dim: 0, scales: [0.25, 0.03125, 0.125, 0.0625, 0.25, 0.125]}
          output: {scale: 0.0625, zero_point: 3}
  - name: valid_nchw
    doc: Each group turns three channels into one.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[-3, -3, 2, 3.75], [-1.5, 3.5, -3.5, -0.5], [-0.25, -3.25, 4, -3.5]],
          [[2.5, 2.25, -3.25, -1.75], [-3.75, -3.5, 2.5, 0.75], [-0.5, -3.5, 3.75, 0.25]],
          [[-0.25, 3.75, 1, 0], [1.5, -2.75, 1, 1.75], [-1, 2, -2.75, 1.5]],
          [[1.75, -2.75, -3.25, 1.25], [2.75, -1.75, 0.75, -0.5], [2, -1.75, 0.75, 3.25]],
          [[-2, -3.75, -3.75, -1.75], [0.5, 1.5, -1.5, -2.25], [3.25, -3.25, 0.75, 2]],
          [[3, -3.25, 1.5, 4], [3, -1.25, 0.25, 2.5], [-0.75, -0.25, -1.25, -1]]]]
      filter: [[[[-0.5, 2, -1.75]], [[-0.5, 1.25, -2]]], [[[-1, -1.5, 1.25]], [[1.5, 1.75, 0.5]]]]
      bias: [0.75, -2]
      padding: valid
      stride_width: 2
      stride_height: 1
      groups: 2
      activation: none
      nchw: true
    outputs:
      output: [[[[0.75, -5.625], [-7.125, 13.9375]], [[9.5, 7.375], [6.5625, 1.625]]]]
  - name: one_group
    doc: One group is a plain convolution.
    source: PyTorch 1.13 in float64
    like: valid_nchw
    inputs:
      filter:
        [[[[0, 2, -0.75, 1.25, -1.5, 0.5], [-1.75, 1.5, 0.5, -1, 1.75, 1.75]]],
         [[[-2, 1, -1.25, 1, -0.25, -1.5], [-0.25, 0, -1.75, -1.5, 1.75, 2]]]]
      padding: null
      pad_left: 0
      pad_right: 1
      pad_top: 0
      pad_bottom: 0
      stride_width: 1
      stride_height: 2
      groups: 1
      activation: relu
    outputs:
      output:
        [[[[13.625, 0, 0, 3.4375], [0, 0, 15.25, 0.6875]],
          [[0, 3.6875, 0, 0], [0, 0, 0, 7.625]]]]
  - name: saturated
    doc: Inputs and weights at their extremes, and a multiplier above 1.
    source: PyTorch 1.13 in float64
    inputs:
      input: [[[[127.5, 127.5, 127.5, 127.5], [0, 0, 2, 0], [1, 0.5, 0, 3]]]]
      filter: [[[[63.5, 63.5]]], [[[0.5, -0.5]]], [[[-64, -64]]], [[[-0.5, 0.5]]]]
      bias: [-2, 1, 0.5, 3]
      padding: valid
      stride_width: 1
      stride_height: 1
      groups: 2
      activation: none
      nchw: false
    outputs:
      output: {stored: [[[[255, 108, 0, 124], [84, 108, 0, 116], [255, 110, 0, 136]]]]}
    types:
      - row: quant8
        quantization:
          input: {scale: 0.5, zero_point: 0}
          filter: {scale: 0.5, zero_point: 128}
          output: {scale: 0.125, zero_point: 100}
