op: CONV_2D
code: 3
summary: Slides a bank of filters over an image, and adds a bias.
doc: The filter is not flipped. Padding is real zero.
heavy: true
include: [convolution_2d, fine_output_scale]
inputs:
  - {name: input, tensor: T, shape: [N, H, W, C], layout: nchw, enforced: {rank: validation}}
  - {name: filter, tensor: Filter, shape: [O, KH, KW, C], constant: true, enforced: {rank: validation}}
  - {name: bias, tensor: Bias, shape: [O], constant: true, bias_of: [input, filter]}
  - use: window_2d
  - {use: activation, with: {negative: run}}
  - use: nchw
  - use: dilation_2d
outputs:
  - {name: output, tensor: T, shape: [N, out_height, out_width, O], layout: nchw, compare: sum}
may_be_empty: [N]
sample:
  cases:
    long_sum: {C: 455, KH: 3, KW: 3, N: 1, H: 4, W: 5, O: 3, stride_width: 2,
               dilation_width: 1, dilation_height: 1}
    # The shapes that engines have kernels of their own for.
    pointwise: {KH: 1, KW: 1, stride_width: 1, stride_height: 1, H: 3, W: 5, C: 35, O: 37}
    three_by_three: {KH: 3, KW: 3, stride_width: 1, stride_height: 1, N: 1, H: 9, W: 10, C: 9, O: 11,
                     dilation_width: 1, dilation_height: 1}
    first_layer: {KH: 3, KW: 3, stride_width: 2, stride_height: 2, N: 1, H: 10, W: 13, C: 3, O: 16,
                  dilation_width: 1, dilation_height: 1}
  sweeps: # Images that are narrower than a vector, under the common windows.
    narrow_2x2:
      {KH: 2, KW: 2, stride_height: 1, stride_width: 1, dilation_height: 1, dilation_width: 1,
       nchw: [0, 1], W: [1, 2, 3, 4, 6]}
    narrow_2x2_strided:
      {KH: 2, KW: 2, stride_height: 2, stride_width: 2, dilation_height: 1, dilation_width: 1,
       nchw: [0, 1], W: [1, 2, 3, 4, 6]}
    narrow_3x3:
      {KH: 3, KW: 3, stride_height: 1, stride_width: 1, dilation_height: 1, dilation_width: 1,
       nchw: [0, 1], W: [1, 2, 3, 4, 6]}
    narrow_3x3_strided:
      {KH: 3, KW: 3, stride_height: 2, stride_width: 2, dilation_height: 1, dilation_width: 1,
       nchw: [0, 1], W: [1, 2, 3, 4, 6]}
  layers:
    stem:
      {KH: 3, KW: 3, stride_height: 2, stride_width: 2, padding: 1, dilation_height: 1, dilation_width: 1,
       H: 67, W: 131, C: 3, O: 24}
    residual:
      {KH: 3, KW: 3, stride_height: 1, stride_width: 1, padding: 1, dilation_height: 1, dilation_width: 1,
       H: 11, W: 13, C: 67, O: 131}
    projection:
      {KH: 1, KW: 1, stride_height: 1, stride_width: 1, padding: 1, dilation_height: 1, dilation_width: 1,
       H: 14, W: 19, C: 264, O: 72}
    last_stage:
      {KH: 3, KW: 3, stride_height: 1, stride_width: 1, padding: 1, dilation_height: 1, dilation_width: 1,
       H: 4, W: 5, C: 256, O: 256}
notes:
  - To tell whether a quant8 output's scale needs level 3, Android's validator takes the input's
    scale for it, by mistake. This spec follows the documentation.
examples:
  - name: explicit_padding
    doc: Every side has its own padding, and strides and filter sizes differ by axis.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[-1, -2], [-1.75, -1.25], [-2.75, -0.25], [-4, 0], [-3.75, -1]],
          [[-2.25, -2.5], [2.25, 1], [0.5, 1], [-1.25, 3], [3.25, -0.5]],
          [[-3, 1.75], [1.75, 3.5], [4, 1.5], [-0.75, -1.75], [-2.25, 1.5]]],
         [[[-3.75, -4], [0.25, -2], [2, -0.75], [-2, 3.5], [-2.25, -3.25]],
          [[-2.5, 1.25], [-3.25, -3], [2, -1], [2.5, 0], [0.5, -0.25]],
          [[-4, -3], [2.25, 1.75], [-2.25, 2.5], [2.25, 1.5], [-1.75, -3.25]]]]
      filter:
        [[[[0, 1.75], [1.25, 0], [0.75, 0.75]], [[0, -0.25], [-1.5, 0.75], [1.75, -0.75]]],
         [[[-0.25, -1.25], [-0.5, -1], [0.5, 0.75]],
          [[-0.25, -0.5], [0.5, -1.75], [-1.25, -0.75]]],
         [[[-1, 1.5], [-0.5, -1.5], [2, 1.5]], [[1, -1], [1.75, -0.25], [1.5, 0]]]]
      bias: [1.5, -3, 0.25]
      pad_left: 2
      pad_right: 1
      pad_top: 1
      pad_bottom: 0
      stride_width: 3
      stride_height: 2
      activation: none
    outputs:
      output:
        [[[[1.25, -0.25, -1.25], [-1.25, 2.125, -11]],
          [[-8.625, -3.5625, -12.5], [-0.5625, -5, 3.5]]],
         [[[-2.0625, 4.6875, -5.375], [-7.6875, 0.125, 3.1875]],
          [[-4.1875, 3.9375, -8.875], [8.25, -8.0625, 3.8125]]]]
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
          filter: {dim: 0, scales: [0.25, 0.03125, 0.125]}
          output: {scale: 0.25, zero_point: 125}
      - row: quant8_signed
        quantization:
          input: {scale: 0.25, zero_point: -30}
          filter: {scale: 0.25, zero_point: 17}
          output: {scale: 0.25, zero_point: -6}
      - row: quant8_signed-quant8_per_channel
        quantization:
          input: {scale: 0.0625, zero_point: 40}
          filter: {dim: 0, scales: [0.25, 0.03125, 0.125]}
          output: {scale: 0.25, zero_point: 3}
  - name: same_padding
    doc: The padding is odd on both axes, so its extra cell goes last.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[2, -3.25], [-2, -4], [1.25, 0.75], [-1.5, -1.5], [1.25, 4]],
          [[1, 3.25], [-0.5, 2.5], [0.25, 2.5], [1.5, -3.5], [-3.5, -3.75]],
          [[2.5, -2.75], [3.25, 2], [-2.25, -0.25], [1, 3.5], [1.25, -0.5]],
          [[3, -4], [-4, 0.5], [-2.25, -3.75], [1.25, -1.5], [2.75, 0]]]]
      filter:
        [[[[1.5, -0.75], [-1.75, 0]], [[0, 0.25], [-0.25, 1.25]], [[0, -1], [1, -0.5]]],
         [[[0.5, -1.25], [-2, 0.25]], [[-0.5, -0.5], [-1.5, 1.5]], [[0, -1.5], [-2, 0]]]]
      bias: [-1, 2.5]
      padding: same
      stride_width: 1
      stride_height: 2
      activation: none
    outputs:
      output:
        [[[[17, 10.5625], [-3.625, 8.0625], [-1.6875, -5.6875], [-11, -5], [-2.5625, 2.5]],
          [[-0.25, 8.4375], [2.3125, 5.5625], [-9.0625, -0.5625], [-5.375, -8], [1.25, 2.375]]]]
  - name: same_dilated
    doc: The padding follows from the dilated span, not from the filter size.
    source: PyTorch 1.13 in float64
    like: same_padding
    inputs:
      activation: relu6
      nchw: false
      dilation_width: 3
      dilation_height: 2
    outputs:
      output:
        [[[[1.6875, 6], [1.0625, 0], [0, 0], [3.375, 6], [0, 5.75]],
          [[0, 0.375], [0, 0], [1.9375, 2.8125], [0, 2.5], [3.5, 6]]]]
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
          filter: {dim: 0, scales: [0.03125, 0.25]}
          output: {scale: 0.0625, zero_point: 125}
      - row: quant8_signed
        quantization:
          input: {scale: 0.25, zero_point: -30}
          filter: {scale: 0.25, zero_point: 17}
          output: {scale: 0.0625, zero_point: -6}
      - row: quant8_signed-quant8_per_channel
        quantization:
          input: {scale: 0.0625, zero_point: 40}
          filter: {dim: 0, scales: [0.03125, 0.25]}
          output: {scale: 0.0625, zero_point: 3}
  - name: valid_nchw
    source: PyTorch 1.13 in float64
    like: same_padding
    inputs:
      input:
        [[[[2, -2, 1.25, -1.5, 1.25],
           [1, -0.5, 0.25, 1.5, -3.5],
           [2.5, 3.25, -2.25, 1, 1.25],
           [3, -4, -2.25, 1.25, 2.75]],
          [[-3.25, -4, 0.75, -1.5, 4],
           [3.25, 2.5, 2.5, -3.5, -3.75],
           [-2.75, 2, -0.25, 3.5, -0.5],
           [-4, 0.5, -3.75, -1.5, 0]]]]
      padding: valid
      stride_width: 2
      stride_height: 1
      activation: relu
      nchw: true
    outputs:
      output: [[[[17, 0], [0, 4.6875]], [[10.5625, 0], [12.8125, 3.75]]]]
  - name: explicit_nchw
    source: PyTorch 1.13 in float64
    like: valid_nchw
    inputs:
      padding: null
      pad_left: 0
      pad_right: 1
      pad_top: 2
      pad_bottom: 1
      activation: none
    outputs:
      output:
        [[[[2.25, -2.5, -5],
           [-11.3125, -1.5625, 3.75],
           [17, -1.6875, -2.5625],
           [-0.3125, 4.6875, -3.5625],
           [-0.25, -9.0625, 1.25]],
          [[11.375, 4.375, -3.5],
           [-3.75, -5.25, 5.5],
           [10.5625, -5.6875, 2.5],
           [12.8125, 3.75, 5.0625],
           [8.4375, -0.5625, 2.375]]]]
  - name: explicit_dilated
    doc: A padding may exceed the filter size if it is below the dilated span.
    source: PyTorch 1.13 in float64
    like: explicit_nchw
    inputs:
      pad_left: 2
      dilation_width: 2
      dilation_height: 1
    outputs:
      output:
        [[[[2.625, 3.125, -2.5],
           [-6.1875, -5.4375, -0.25],
           [3.1875, 6.75, -3.3125],
           [-1.8125, 0.8125, 9.125],
           [-11.125, 3.625, -8]],
          [[-1.5, 4.875, -1.125],
           [-7.375, -3, 8.875],
           [-3.9375, 15.125, -3.1875],
           [-12.5625, 12.6875, 4.3125],
           [-13.6875, 9.875, -2.0625]]]]
  - name: saturated
    doc: Inputs and weights at their extremes, and a multiplier above 1.
    source: PyTorch 1.13 in float64
    inputs:
      input: [[[[127.5, 127.5], [127.5, 0], [1, 0.5]], [[0, 0], [2, 0], [0, 3]]]]
      filter: [[[[63.5, 63.5]]], [[[-64, -64]]], [[[0.5, -0.5]]]]
      bias: [-2, 1, 0.5]
      padding: valid
      stride_width: 1
      stride_height: 1
      activation: none
    outputs:
      output: {stored: [[[[255, 0, 104], [255, 0, 255], [255, 0, 106]],
                         [[84, 108, 104], [255, 0, 112], [255, 0, 92]]]]}
    types:
      - row: quant8
        quantization:
          input: {scale: 0.5, zero_point: 0}
          filter: {scale: 0.5, zero_point: 128}
          output: {scale: 0.125, zero_point: 100}
  - name: empty_batch
    source: worked out from the formula
    like: same_padding
    inputs:
      input: {shape: [0, 4, 5, 2]}
    outputs:
      output: {shape: [0, 2, 5, 2]}
