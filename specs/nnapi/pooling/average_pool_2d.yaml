op: AVERAGE_POOL_2D
code: 1
summary: Averages each window of an image, channel by channel.
doc: Padding cells count in neither the sum nor the divisor.
heavy: true
include: [float_and_quant8, pool_2d]
sample:
  special_values: [nan]
accuracy:
  # Dividing by a power of two is exact, before the sum or after it.
  exact_when: >
    4096 % (filter_width * filter_height) == 0
    and max([pad_left, pad_right, pad_top, pad_bottom]) == 0
harmless_faults:
  wrap.output: A mean lies within the range of its input, whose quantization the output has.
examples:
  - name: explicit_padding
    doc: Every side has its own padding, and strides and window sizes differ by axis.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[1.25, 2.75], [-5, -6], [-5.75, -5.25], [-6.75, -4.25], [-8, -4]],
          [[-7.75, -5], [-6.25, 3.25], [-6.5, -1.75], [4.5, -3], [1.25, -3.5]],
          [[-3, -5.25], [2.5, -1], [-0.75, -4.5], [4.5, -7], [-2.25, -2.25]],
          [[2.25, 4.25], [-0.5, 0], [-2.5, -4.75], [2.25, -5.75], [-6.25, -2.5]]],
         [[[-7.75, -8], [-3.75, -6], [-2, -4.75], [4.75, 3.75], [2.5, -6]],
          [[-0.5, -6.25], [-7.25, -6.5], [-2.75, 4.25], [-7.25, -7], [-2, 4.25]],
          [[2.75, -5], [-1.5, 5], [-4, 3.25], [4.75, 2.25], [-3.5, -4.25]],
          [[-8, -7], [-1.75, 3.75], [0.5, -2.25], [-6.25, -1.5], [-1.75, 2]]]]
      pad_left: 2
      pad_right: 1
      pad_top: 0
      pad_bottom: 1
      stride_width: 2
      stride_height: 3
      filter_width: 3
      filter_height: 2
      activation: none
    outputs:
      output:
        [[[[-3.25, -1.125], [-5, -2], [-3.5416667, -3.625]],
          [[2.25, 4.25], [-0.25, -0.16666667], [-2.1666667, -4.3333333]]],
         [[[-4.125, -7.125], [-4, -4.5416667], [-1.125, -0.91666667]],
          [[-8, -7], [-3.0833333, -1.8333333], [-2.5, -0.58333333]]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.25, zero_point: 170}
      - row: quant8_signed
        quantization:
          input: {scale: 0.125, zero_point: -9}
  - name: same_padding
    doc: The padding is odd on both axes, so its extra cell goes last.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[3, -3.25, 4.25],
           [-5, -1.5, 3.75],
           [-2.5, -4.25, 3],
           [-5.25, 1.5, 5.25],
           [0.75, -4.25, -1.75],
           [4.75, 0.75, -0.5]],
          [[-2, 6, 2.25],
           [2.75, -6.25, 2.5],
           [-6, 3.5, 3.75],
           [5.75, 2.75, 2.5],
           [3.5, 1.25, -6.25],
           [-5.75, -1, -6]],
          [[4.5, -5.5, 0.75],
           [-2.25, 0.75, -6.5],
           [-3, 6, 4.5],
           [-4, 5.5, -6],
           [-0.5, -3.25, 5.25],
           [2.75, 4.5, -5]],
          [[5.5, 4.25, -3.25],
           [3.25, 4.25, -5],
           [6.75, -2.75, -1.5],
           [7, 6.25, -4.75],
           [3.25, 4.5, -0.5],
           [-2.25, 1, 3.75]]]]
      padding: same
      stride_width: 3
      stride_height: 2
      filter_width: 4
      filter_height: 3
      activation: none
    outputs:
      output:
        [[[[-1.1666667, 0.4375, 1.6666667], [0.22222222, 0.86111111, -1.3888889]],
          [[2.21875, 2.34375, -2.71875], [1.0416667, 3.0833333, -1.2083333]]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.25, zero_point: 40}
      - row: quant8_signed
        quantization:
          input: {scale: 0.25, zero_point: 77}
  - name: all_negative
    doc: Padding taken for zeros would change every border value.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[-3, -8.25], [-7, -9], [-3.75, -4.25], [-6.5, -6.5]],
          [[-3.75, -1], [-4, -1.75], [-5.5, -2.5], [-4.75, -2.5]],
          [[-3.5, -8.5], [-8.5, -8.75], [-2.5, -7.75], [-1.75, -3]]]]
      pad_left: 0
      pad_right: 1
      pad_top: 2
      pad_bottom: 1
      stride_width: 2
      stride_height: 1
      filter_width: 3
      filter_height: 3
      activation: none
    outputs:
      output:
        [[[[-4.5833333, -7.1666667], [-5.125, -5.375]],
          [[-4.5, -4.4583333], [-5.125, -3.9375]],
          [[-4.6111111, -5.75], [-4.125, -4.4166667]],
          [[-4.625, -5.0416667], [-3.625, -3.9375]]]]
  - name: valid_nchw_clipped
    doc: The last column is left over, and the activation clips.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[-3.5, -5.75, -5, -5, -4.75, -3.75],
           [-1.25, -6, -4, -4.5, -6.25, -1.25],
           [-1.75, -5.5, -1, -3.5, -5, -6.5]],
          [[0.1875, -1.1875, 0.1875, -0.125, -0.8125, 0.1875],
           [-0.75, -0.125, -0.875, 0, -1.25, 0.0625],
           [-0.6875, -0.875, -1.125, 0.0625, -0.1875, 0.1875]]],
         [[[3, 7.75, 6.25, 3, 3.75, 7.75],
           [3.5, 7.25, 7.25, 7, 8.75, 8.5],
           [5.75, 9, 4.5, 6.25, 4.75, 7.5]],
          [[-0.75, -0.625, -1.1875, -0.4375, -0.125, -0.3125],
           [-0.125, -0.25, -0.6875, -0.5, -0.125, -1.0625],
           [0.1875, -0.125, -0.8125, -0.625, -0.6875, 0.1875]]]]
      padding: valid
      stride_width: 2
      stride_height: 1
      filter_width: 3
      filter_height: 2
      activation: relu1
      nchw: true
    outputs:
      output:
        [[[[-1, -1], [-1, -1]], [[-0.42708333, -0.47916667], [-0.73958333, -0.5625]]],
         [[[1, 1], [1, 1]], [[-0.60416667, -0.51041667], [-0.30208333, -0.57291667]]]]
  - name: explicit_nchw
    doc: Strides longer than the window skip cells.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[9.25, -4, 0.75],
           [-4.25, 7.25, 5],
           [5.75, -1.5, 4.25],
           [-5.75, -4.75, -6],
           [3, 0.75, -5.5]],
          [[-2, 9.5, 1.5],
           [-2.25, 0.75, 10.25],
           [1.5, -3.75, 9.5],
           [-2, 8.5, -5],
           [6.75, 1.75, 11]]]]
      pad_left: 1
      pad_right: 0
      pad_top: 0
      pad_bottom: 0
      stride_width: 1
      stride_height: 3
      filter_width: 2
      filter_height: 1
      activation: relu6
      nchw: true
    outputs:
      output: [[[[6, 2.625, 0], [0, 0, 0]], [[0, 3.75, 5.5], [0, 3.25, 1.75]]]]
  - name: empty_batch
    source: worked out from the formula
    like: same_padding
    inputs:
      input: {shape: [0, 4, 6, 3]}
    outputs:
      output: {shape: [0, 2, 2, 3]}
