op: TRANSPOSE_CONV_2D
code: 91
summary: Spreads each pixel of an image through a bank of filters, and adds a bias.
doc: >-
  input[n, i, j, c] * filter[o, u, v, c] is added to output[n, i * stride_height + u - pad_top,
  j * stride_width + v - pad_left, o], if there is such a cell. So padding crops the result. Every
  cell gets the bias, even one that no input reaches.
heavy: true
include:
  - {use: convolution_2d, with: {since: 3}}
forms: [explicit, implicit]
inputs:
  - {name: input, tensor: T, shape: [N, H, W, C], layout: nchw}
  - {name: filter, tensor: Filter, shape: [O, KH, KW, C], constant: true}
  - {name: bias, tensor: Bias, shape: [O], constant: true, bias_of: [input, filter]}
  - name: output_shape
    tensor: int32
    shape: [4]
    form: implicit
    layout: nchw
    constant: true
    enforced: {rank: never, shape: never}
  - name: padding
    scalar: int32
    doc: The padding of the convolution that would take `output_shape` to the input's shape.
    form: implicit
    one_of: {same: 1, valid: 2}
    enforced: {value: never}
  - {name: pad_left, scalar: int32, form: explicit, min: 0, default: "max(implicit_width, 0) // 2"}
  - {name: pad_right, scalar: int32, form: explicit, default: implicit_width - pad_left}
  - {name: pad_top, scalar: int32, form: explicit, min: 0, default: "max(implicit_height, 0) // 2"}
  - {name: pad_bottom, scalar: int32, form: explicit, default: implicit_height - pad_top}
  - {name: stride_width, scalar: int32, min: 1}
  - {name: stride_height, scalar: int32, min: 1}
  - {use: activation, with: {negative: run}}
  - {use: nchw, with: {trailing: false}}
outputs:
  - {name: output, tensor: T, shape: [N, out_height, out_width, O], layout: nchw, compare: sum}
may_be_empty: [N]
let:
  wanted_height: output_shape[1]
  wanted_width: output_shape[2]
  # Unlike a convolution's, these totals are negative where the stride outruns the filter.
  same_height: (ceil_div(wanted_height, stride_height) - 1) * stride_height + KH - wanted_height
  same_width: (ceil_div(wanted_width, stride_width) - 1) * stride_width + KW - wanted_width
  implicit_height: same_height if padding == 'same' else 0
  implicit_width: same_width if padding == 'same' else 0
  out_height: (H - 1) * stride_height + KH - pad_top - pad_bottom
  out_width: (W - 1) * stride_width + KW - pad_left - pad_right
rules:
  output-shape-reached:
    when: output_shape.present
    require: output_shape == [N, out_height, out_width, O]
    says: output_shape is the shape that the input, filter, strides and padding give
    violate: {output_shape: [N, out_height, out_width, O + 1]}
    enforced: never
  padding-leaves-output:
    require: out_height >= 1 and out_width >= 1
    says: the padding leaves a row and a column of output
    violate: {pad_bottom: pad_bottom + out_height}
sample:
  draw:
    pad_left: pick(0, KW)
    pad_right: pick(0, KW)
    pad_top: pick(0, KH)
    pad_bottom: pick(0, KH)
    # With `same`, any size that the stride divides to the input's, rounding up.
    full_height: >-
      H * stride_height - pick(0, stride_height - 1) if padding == 'same'
      else (H - 1) * stride_height + KH
    full_width: >-
      W * stride_width - pick(0, stride_width - 1) if padding == 'same'
      else (W - 1) * stride_width + KW
    output_shape: "[N, full_height, full_width, O]"
  cases:
    long_sum: {C: 512, KH: 2, KW: 4, stride_width: 1, stride_height: 1, N: 1, H: 3, W: 4, O: 2}
    doubling: {KH: 2, KW: 2, stride_width: 2, stride_height: 2, C: 17, O: 19, padding: 2}
  sweeps: # Images that are narrower than a vector, under the common windows.
    narrow_2x2:
      {KH: 2, KW: 2, stride_height: 1, stride_width: 1,
       W: [1, 2, 3]}
    narrow_2x2_strided:
      {KH: 2, KW: 2, stride_height: 2, stride_width: 2,
       W: [1, 2, 3]}
    narrow_3x3:
      {KH: 3, KW: 3, stride_height: 1, stride_width: 1,
       W: [1, 2, 3]}
    narrow_3x3_strided:
      {KH: 3, KW: 3, stride_height: 2, stride_width: 2,
       W: [1, 2, 3]}
  layers:
    decoder:
      {KH: 4, KW: 4, stride_height: 2, stride_width: 2, padding: 1,
       H: 7, W: 9, C: 131, O: 67}
harmless_faults:
  off_by_one.output_shape: A rule ties its batch and channels to the other shapes.
  ignore.padding: &same Where both schemes give `output_shape`, both pad by 0.
  off_by_one.padding: *same
notes:
  - Android's reference uses `output_shape` only to work out the padding, and may produce another
    shape. The documentation calls it the output's shape, so this spec refuses any other.
  - A negative right or bottom padding lengthens the output. The CTS vectors need that of `same`
    padding. Android's reference takes it as explicit padding too, and no example does that.
examples:
  - name: explicit_padding
    doc: Every side has its own padding, and strides and filter sizes differ by axis.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[0.5, 1.75], [0, 1.75], [3, 3.25]], [[3, -2.5], [0.5, 0.5], [2.25, 0.25]]],
         [[[1.75, 3], [-1.5, 1], [-1.25, 0.5]], [[2, 3.75], [-3.75, 2.75], [2, -3.75]]]]
      filter:
        [[[[0.75, -0.75], [-0.25, -1.25], [-0.75, 0.5], [0.25, -1]],
          [[0.75, -1.25], [-1.75, -1.5], [-1.25, 0.5], [0.5, -1]],
          [[-1, -0.75], [-0.5, 1.25], [0.75, 0.75], [1.75, -2]]],
         [[[0.75, -0.5], [1.5, -1], [0.25, 2], [-0.75, 0.5]],
          [[-1.25, 1.25], [1.75, 0.75], [1.75, 0.75], [0.75, -1.5]],
          [[0.25, 0.75], [-1, 2], [-1.5, 2], [1.5, -0.5]]],
         [[[1.5, -2], [1, 1.5], [0.25, 1.75], [-1.75, 2]],
          [[1.5, -1.75], [1, -0.25], [0, 1.5], [-0.5, -0.5]],
          [[0.5, -1.5], [0, -1], [0, 0.25], [-2, -1]]]]
      bias: [1.5, -3, 0.25]
      pad_left: 2
      pad_right: 3
      pad_top: 1
      pad_bottom: 0
      stride_width: 2
      stride_height: 1
      activation: none
      nchw: false
    outputs:
      output:
        [[[[-3.9375, -2.75, -4.0625], [-0.125, -7.1875, -10.3125], [1.9375, 1.3125, 5.5625]],
          [[-3.375, 4.4375, -5.8125], [3.4375, 7.625, -4.125], [-1.625, 2.4375, 1]],
          [[1, -12, -0.875], [12.125, 3.25, -3.75], [-0.1875, -2, 1.125]]],
         [[[-6.0625, 9.25, -3.3125], [-5.25, -16.0625, 0.5], [10.8125, 5.25, 13.375]],
          [[-1.0625, 15.1875, -6.0625], [0.25, -7, -14.5625], [14.25, -10.375, 12.8125]],
          [[7.5, 2.625, -4.8125], [2.8125, 7.375, -10.25], [1.5625, 5.8125, 7.5625]]]]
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
          filter: {scale: 0.0625, zero_point: 17}
          output: {scale: 0.25, zero_point: -6}
      - row: quant8_signed-quant8_per_channel
        quantization:
          input: {scale: 0.0625, zero_point: 40}
          filter: {dim: 0, scales: [0.25, 0.03125, 0.125]}
          output: {scale: 0.25, zero_point: 3}
  - name: same_padding
    doc: The padding is odd on both axes, so its extra cell goes last. The activation clips.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[1, -2.25, 2], [-3.5, 0.5, -1.75], [-3.25, 0.75, -0.5]],
          [[-0.75, 3.75, -1], [-1.25, 1.5, 0], [0, 0, 1]]]]
      filter:
        [[[[-1.75, 0.5, 0.25], [-1, -1.25, -0.75], [0.75, 0.5, 1.5]],
          [[-0.5, -0.75, -2], [-0.75, 0, 0], [1.75, 0.5, 1.25]],
          [[0, 0.5, 1.25], [-1, -1.5, -0.75], [-1.5, 0.5, 0.75]],
          [[-1.5, 0.25, -0.5], [-1.5, -0.5, 0.5], [-2, 0.75, 2]]],
         [[[-1, 1.25, 1], [0.5, 1.5, -0.5], [0.25, 1.25, -0.5]],
          [[0, -1, -1], [0.5, 2, 1.25], [-1.75, -0.75, 0.25]],
          [[-1.25, -0.75, -2], [2, 1, -1.5], [-1.25, 0, -0.5]],
          [[0.75, -0.25, -1.25], [-0.5, 0.75, -0.5], [1.25, -2, -0.5]]]]
      bias: [2.5, 1]
      output_shape: [1, 4, 6, 2]
      padding: same
      stride_width: 2
      stride_height: 3
      activation: relu6
      nchw: false
    outputs:
      output:
        [[[[0, 1.25], [1.75, 0], [6, 2.6875], [5.125, 0], [0, 6], [4.9375, 0.25]],
          [[3.875, 0], [3.375, 0], [0, 6], [6, 0], [6, 6], [5, 0]],
          [[2.375, 4.25], [0, 3.5625], [6, 6], [6, 5.625], [6, 0], [6, 2.9375]],
          [[2.0625, 0], [3.0625, 6], [1.3125, 0], [3.4375, 3.375], [0, 1.0625], [2.5, 2.25]]]]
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
          filter: {dim: 0, scales: [0.25, 0.03125]}
          output: {scale: 0.0625, zero_point: 125}
      - row: quant8_signed
        quantization:
          input: {scale: 0.25, zero_point: -30}
          filter: {scale: 0.0625, zero_point: 17}
          output: {scale: 0.0625, zero_point: -6}
      - row: quant8_signed-quant8_per_channel
        quantization:
          input: {scale: 0.0625, zero_point: 40}
          filter: {dim: 0, scales: [0.25, 0.03125]}
          output: {scale: 0.0625, zero_point: 3}
  - name: valid_nchw
    doc: The output shape is given in the same layout as the images.
    source: PyTorch 1.13 in float64
    like: same_padding
    inputs:
      input:
        [[[[1, -3.5, -3.25], [-0.75, -1.25, 0]],
          [[-2.25, 0.5, 0.75], [3.75, 1.5, 0]],
          [[2, -1.75, -0.5], [-1, 0, 1]]]]
      output_shape: [1, 2, 5, 7]
      padding: valid
      stride_width: 2
      stride_height: 1
      activation: none
      nchw: true
    outputs:
      output:
        [[[[0.125, 2.8125, 11.0625, 6.6875, 3.4375, 5.1875, -0.3125],
           [2.625, -1.4375, 13.25, 4.5, -3.4375, 4.1875, -1.9375],
           [3.4375, 3.9375, -1.75, 7.5, 3, 5, 8.625],
           [0.0625, -1, 12.0625, 5.625, 15.5625, 6, 9.3125],
           [5.0625, 1.25, 7.0625, 3.625, 5.625, 3, 4.5]],
          [[-0.8125, -2.875, -0.1875, 0.875, 5.3125, 0.75, 1.375],
           [5.6875, 5.25, 10.8125, -0.3125, 8.625, -0.25, 5.5],
           [-5.3125, 3.625, 3, -0.5, 10.8125, -2.75, 5.5625],
           [-0.0625, 1.5625, 7.0625, 3, -5.9375, 1.9375, -4.8125],
           [0.75, 4.6875, -8.25, 2.75, -4.8125, 0.5, 0.5]]]]
  - name: explicit_nchw
    source: PyTorch 1.13 in float64
    like: valid_nchw
    inputs:
      output_shape: null
      padding: null
      pad_left: 1
      pad_right: 0
      pad_top: 0
      pad_bottom: 2
      stride_width: 1
      stride_height: 2
      activation: relu
    outputs:
      output:
        [[[[8.75, 15.25, 0.1875, 0],
           [6.625, 10.3125, 0, 0],
           [1.1875, 4.625, 8.25, 8.875],
           [9.4375, 10.5, 9.1875, 9.8125]],
          [[0, 1, 1.375, 1.375],
           [0.75, 0, 5.5625, 6],
           [14.125, 7, 2.3125, 4.8125],
           [1.625, 6.375, 1.25, 0]]]]
  - name: stride_beyond_filter
    doc: Cells between and after the spread pixels hold the bias alone.
    source: PyTorch 1.13 in float64
    inputs:
      input: [[[[-1.75, -0.25], [-4, -1.25]], [[-1.25, -2], [3.5, 2.75]]]]
      filter: [[[[-0.75, -1.5], [0, -1.75]]]]
      bias: [-1.25]
      output_shape: [1, 4, 6, 1]
      padding: same
      stride_width: 3
      stride_height: 2
      activation: none
      nchw: false
    outputs:
      output:
        [[[[0.4375], [-0.8125], [-1.25], [3.625], [0.9375], [-1.25]],
          [[-1.25], [-1.25], [-1.25], [-1.25], [-1.25], [-1.25]],
          [[2.6875], [2.25], [-1.25], [-8], [-6.0625], [-1.25]],
          [[-1.25], [-1.25], [-1.25], [-1.25], [-1.25], [-1.25]]]]
  - name: saturated
    doc: Inputs and weights at their extremes, and a multiplier above 1.
    source: PyTorch 1.13 in float64
    inputs:
      input: [[[[127.5, 127.5], [127.5, 0], [1, 0.5]], [[0, 0], [2, 0], [0, 3]]]]
      filter: [[[[63.5, 63.5]]], [[[-64, -64]]], [[[0.5, -0.5]]]]
      bias: [-2, 1, 0.5]
      pad_left: 0
      pad_right: 0
      pad_top: 0
      pad_bottom: 0
      stride_width: 1
      stride_height: 1
      activation: none
      nchw: false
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
      input: {shape: [0, 2, 3, 3]}
      output_shape: [0, 4, 6, 2]
    outputs:
      output: {shape: [0, 4, 6, 2]}
