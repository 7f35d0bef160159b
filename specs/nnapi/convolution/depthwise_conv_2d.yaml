op: DEPTHWISE_CONV_2D
code: 4
summary: Slides filters over each channel of an image separately, and adds a bias.
doc: Output channel o reads only input channel o // depth_multiplier. Padding is real zero.
heavy: true
include:
  - {use: convolution_2d, with: {channel_dim: 3, depth: 1}}
  - fine_output_scale
inputs:
  - {name: input, tensor: T, shape: [N, H, W, C], layout: nchw, enforced: {empty: never}}
  - {name: filter, tensor: Filter, shape: [1, KH, KW, O], constant: true, enforced: {empty: never}}
  - {name: bias, tensor: Bias, shape: [O], constant: true, bias_of: [input, filter]}
  - use: window_2d
  - {name: depth_multiplier, scalar: int32, doc: Output channels for each input channel., min: 1}
  - {use: activation, with: {negative: run}}
  - use: nchw
  - use: dilation_2d
outputs:
  - {name: output, tensor: T, shape: [N, out_height, out_width, O], layout: nchw, compare: sum}
may_be_empty: [N]
rules:
  channels-multiply:
    require: O == C * depth_multiplier
    says: the filter has depth_multiplier channels for each of the input's
    violate: {depth_multiplier: depth_multiplier + 1}
unsettled:
  empty-batch:
    when: N == 0
    says: whether the batch may be empty
sample:
  draw:
    N: pick(1, 2)
    KW: extent(1, 4)
    depth_multiplier: pick_from([1, 2, 3])
    O: C * depth_multiplier
  cases:
    long_sum: {KH: 4, KW: 256, N: 1, H: 4, W: 259, C: 2, depth_multiplier: 1, padding: 2,
               stride_width: 3, stride_height: 3, dilation_width: 1, dilation_height: 1}
    # The shapes that engines have kernels of their own for.
    three_by_three: {KH: 3, KW: 3, stride_width: 1, stride_height: 1, H: 7, W: 9, C: 19,
                     depth_multiplier: 1, dilation_width: 1, dilation_height: 1}
    strided: {KH: 3, KW: 3, stride_width: 2, stride_height: 2, H: 8, W: 9, C: 24,
              depth_multiplier: 1, dilation_width: 1, dilation_height: 1}
    dilated: {KH: 3, KW: 3, stride_width: 1, stride_height: 1, H: 7, W: 9, C: 8,
              depth_multiplier: 1, dilation_width: 2, dilation_height: 2}
  sweeps: # Images that are narrower than a vector, under the common windows.
    narrow_2x2:
      {KH: 2, KW: 2, stride_height: 1, stride_width: 1, dilation_height: 1, dilation_width: 1,
       depth_multiplier: 1, nchw: [0, 1], W: [1, 2, 3, 4, 6]}
    narrow_2x2_strided:
      {KH: 2, KW: 2, stride_height: 2, stride_width: 2, dilation_height: 1, dilation_width: 1,
       depth_multiplier: 1, nchw: [0, 1], W: [1, 2, 3, 4, 6]}
    narrow_3x3:
      {KH: 3, KW: 3, stride_height: 1, stride_width: 1, dilation_height: 1, dilation_width: 1,
       depth_multiplier: 1, nchw: [0, 1], W: [1, 2, 3, 4, 6]}
    narrow_3x3_strided:
      {KH: 3, KW: 3, stride_height: 2, stride_width: 2, dilation_height: 1, dilation_width: 1,
       depth_multiplier: 1, nchw: [0, 1], W: [1, 2, 3, 4, 6]}
  layers:
    mobile:
      {KH: 3, KW: 3, stride_height: 1, stride_width: 1, padding: 1, dilation_height: 1, dilation_width: 1,
       H: 14, W: 33, C: 144, depth_multiplier: 1}
    downsampling:
      {KH: 5, KW: 5, stride_height: 2, stride_width: 2, padding: 1, dilation_height: 1, dilation_width: 1,
       H: 14, W: 17, C: 264, depth_multiplier: 1}
harmless_faults:
  "*.depth_multiplier*": The shapes fix the multiplier, so no model has another.
notes:
  - To tell whether a quant8 output's scale needs level 3, Android's validator takes the input's
    scale for it, by mistake. This spec follows the documentation.
  - Android's reference takes an empty batch. The documentation does not promise that, so this spec
    accepts one and no example has one.
examples:
  - name: explicit_padding
    doc: Every side has its own padding, and strides and filter sizes differ by axis.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[2.25, 0], [2.75, 0.25], [-0.75, -1], [-2.25, 0.5], [2, 3]],
          [[4, -3], [-1, -3.75], [-1.5, 1], [0.25, 2.75], [2, 0.25]],
          [[-3.25, -2.5], [-4, -0.25], [4, 1.75], [2.75, -2.5], [2.25, -1.5]]],
         [[[2.75, -0.5], [-2.25, -0.25], [-4, 2.75], [3.75, -2.75], [-2.25, -3.75]],
          [[-3.25, -2], [1.75, 0.25], [-3, -2], [4, -0.5], [0.75, 2.25]],
          [[2.5, 0.25], [0.5, -1.5], [4, -2], [-3, -3.75], [3.75, -1.25]]]]
      filter:
        [[[[0.75, -0.5, -1.5, -1.25], [-1.25, 1, 2, -0.75], [1.25, -1.5, 0.75, 0.5]],
          [[-2, 0, 1, 1.25], [-1.25, -1, -1.25, -1.75], [-2, 2, -0.5, 1.25]]]]
      bias: [1.5, -3, 0.25, 2]
      pad_left: 2
      pad_right: 1
      pad_top: 1
      pad_bottom: 0
      stride_width: 3
      stride_height: 2
      depth_multiplier: 2
      activation: none
    outputs:
      output:
        [[[[-3, 1.5, 0.25, 2], [1.4375, -6.75, 1.5, 4.6875]],
          [[13, -15.5, -0.75, -2.625], [0.4375, -2.875, 8.75, 0.8125]]],
         [[[-4, 2.5, 0.5, 1.375], [3.5, 8.5, -2.0625, -6.5625]],
          [[-7.5625, 6.875, -1.375, 1.3125], [11.5625, -22.875, -1.625, -0.125]]]]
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
          filter: {dim: 3, scales: [0.25, 0.03125, 0.125, 0.0625]}
          output: {scale: 0.25, zero_point: 125}
      - row: quant8_signed
        quantization:
          input: {scale: 0.25, zero_point: -30}
          filter: {scale: 0.0625, zero_point: 17}
          output: {scale: 0.25, zero_point: -6}
      - row: quant8_signed-quant8_per_channel
        quantization:
          input: {scale: 0.0625, zero_point: 40}
          filter: {dim: 3, scales: [0.25, 0.03125, 0.125, 0.0625]}
          output: {scale: 0.25, zero_point: 3}
  - name: same_padding
    doc: The padding is odd on both axes, so its extra cell goes last.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[0.5, -1.5], [0, 2.25], [2.5, -3.5], [-0.75, -1.5], [-1.75, -1.25]],
          [[-3.5, 4], [0.75, 1.25], [0.75, -1.25], [1.5, -1.25], [-3.75, 0.5]],
          [[2, 3], [-1.25, -1], [1.5, -2.75], [2, 1.25], [2, -2.25]],
          [[-2.25, -2.5], [-0.25, 1.5], [0.75, -1.5], [2, 1.5], [3.5, 0.75]]]]
      filter:
        [[[[0.75, 1, -0.25, -0.5, 0.5, 0.5], [2, 0, 1.25, 0.75, -2, -1]],
          [[1.25, 0.5, 0.5, -2, -0.75, -0.75], [-0.75, 0.25, 0, -0.25, -1.25, 1.75]],
          [[-1, 1.25, 1.25, -2, 0.25, 0.75], [-1.75, -0.25, 0, 0.5, 1.25, 1.75]]]]
      bias: [-1, 2.5, 0.5, 0, -2, 1.25]
      padding: same
      stride_width: 4
      stride_height: 2
      depth_multiplier: 3
      activation: none
    outputs:
      output:
        [[[[-5.375, 4.25, 1.125, -12.375, -12.3125, -2.0625],
           [-9, 1.375, 1.5625, 4.125, -3.5625, -1.4375]],
          [[-4.625, 3.3125, -2.6875, 2.375, 1.5, 8.25],
           [4.875, 6.25, 1.75, -0.375, -3.6875, -0.4375]]]]
  - name: valid_nchw
    source: PyTorch 1.13 in float64
    like: same_padding
    inputs:
      input:
        [[[[0.5, 0, 2.5, -0.75, -1.75],
           [-3.5, 0.75, 0.75, 1.5, -3.75],
           [2, -1.25, 1.5, 2, 2],
           [-2.25, -0.25, 0.75, 2, 3.5]],
          [[-1.5, 2.25, -3.5, -1.5, -1.25],
           [4, 1.25, -1.25, -1.25, 0.5],
           [3, -1, -2.75, 1.25, -2.25],
           [-2.5, 1.5, -1.5, 1.5, 0.75]]]]
      padding: valid
      stride_width: 2
      stride_height: 1
      activation: relu
      nchw: true
    outputs:
      output:
        [[[[0, 0], [4, 0]],
          [[4.25, 7.125], [0, 4.9375]],
          [[1.125, 1.1875], [0.5, 3.875]],
          [[0, 9.5625], [0, 8.625]],
          [[0, 2.625], [0, 1.875]],
          [[0, 0], [0, 7.625]]]]
  - name: explicit_nchw
    source: PyTorch 1.13 in float64
    like: valid_nchw
    inputs:
      padding: null
      pad_left: 0
      pad_right: 1
      pad_top: 2
      pad_bottom: 0
      stride_width: 2
      stride_height: 3
      activation: none
    outputs:
      output:
        [[[[-1.5, -2.1875, 0.75], [4, -1.3125, -4.8125]],
          [[3.125, 5.8125, 0.3125], [-3.0625, 4.9375, 4.125]],
          [[1.125, 3.625, -1.6875], [0.5, 3.875, 6.8125]],
          [[4.125, 6.25, 2.5], [-1.0625, 8.625, 2.75]],
          [[0.4375, -4.75, -2.3125], [-2.25, 1.875, 0.125]],
          [[4.0625, -4, 0.3125], [-1.25, 7.625, 3.75]]]]
  - name: same_dilated
    doc: The padding follows from the dilated span, not from the filter size.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[-2, -1, -2.75], [-4, 3, 2.75], [-2.25, -1.25, 1.25], [3.25, 0.25, 3.75]],
          [[1.75, 4, -1.5], [-0.25, -3, 0.75], [-0.75, 3.25, -0.25], [-0.25, -3.75, 3.75]],
          [[4, 1.25, 2.5], [-1.25, -3.75, -2.5], [1.5, -0.25, 3], [-3, -2.25, -3.5]],
          [[4, -2.25, 2], [0.75, 3.25, -1], [2, -1, -3.5], [2, 0.25, 1.75]],
          [[3.25, 1.75, 0.5], [2.5, 2.5, 0], [-0.75, 2.5, 4], [-2.5, -3, 3]]]]
      filter:
        [[[[0.25, 1.5, -0.75], [-1.75, -1, -1], [0.25, -2, 2]],
          [[1.5, -2, -1.75], [0.5, -1.5, 1.5], [1.25, -2, -0.75]],
          [[1, 0, -1.5], [-0.75, 0.25, -1], [0, 1, 1.5]]]]
      bias: [2, -0.75, 3]
      padding: same
      stride_width: 1
      stride_height: 2
      depth_multiplier: 1
      activation: relu6
      nchw: false
      dilation_width: 2
      dilation_height: 3
    outputs:
      output:
        [[[[0, 1.6875, 0], [3.5, 0, 6], [0.375, 2.875, 6], [0, 0, 3.5625]],
          [[5.875, 0, 4.5], [0, 6, 1.875], [6, 0, 3.125], [0, 6, 2.125]],
          [[0, 0, 1.75], [0.5, 6, 6], [6, 0, 6], [4.875, 0, 3.1875]]]]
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
          filter: {dim: 3, scales: [0.25, 0.03125, 0.125]}
          output: {scale: 0.0625, zero_point: 125}
      - row: quant8_signed
        quantization:
          input: {scale: 0.25, zero_point: -30}
          filter: {scale: 0.0625, zero_point: 17}
          output: {scale: 0.0625, zero_point: -6}
      - row: quant8_signed-quant8_per_channel
        quantization:
          input: {scale: 0.0625, zero_point: 40}
          filter: {dim: 3, scales: [0.25, 0.03125, 0.125]}
          output: {scale: 0.0625, zero_point: 3}
  - name: explicit_dilated
    doc: A 3 by 3 filter at stride 1 and dilation 2, for which engines have a path of their own.
    source: PyTorch 1.13 in float64
    like: same_dilated
    inputs:
      padding: null
      pad_left: 3
      pad_right: 0
      pad_top: 0
      pad_bottom: 1
      stride_width: 1
      stride_height: 1
      activation: none
      dilation_height: 2
    outputs:
      output:
        [[[[-0.5625, 3.25, 10.375], [6.375, 4.3125, 15.25], [3.5625, 3.5, 11.125]],
          [[2.875, -1.25, 5.25], [3.25, -5.875, 9.625], [5.25, 4.375, 6.9375]]]]
  - name: saturated
    doc: Inputs and weights at their extremes, and a multiplier above 1.
    source: PyTorch 1.13 in float64
    inputs:
      input: [[[[127.5], [127.5], [1]], [[0], [2], [0.5]]]]
      filter: [[[[63.5, -64, 0.5], [63.5, -64, -0.5]]]]
      bias: [-2, 1, 0.5]
      padding: valid
      stride_width: 1
      stride_height: 1
      depth_multiplier: 3
      activation: none
    outputs:
      output: {stored: [[[[255, 0, 104], [255, 0, 255]], [[255, 0, 96], [255, 0, 110]]]]}
    types:
      - row: quant8
        quantization:
          input: {scale: 0.5, zero_point: 0}
          filter: {scale: 0.5, zero_point: 128}
          output: {scale: 0.125, zero_point: 100}
