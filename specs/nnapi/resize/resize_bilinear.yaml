op: RESIZE_BILINEAR
code: 23
summary: Resizes an image, blending the four pixels around each sample.
doc: >-
  Along an axis of n input and m output pixels, the step is n / m, or (n - 1) / (m - 1) with
  `align_corners` if m > 1. Output pixel i samples at i * step, or at (i + 0.5) * step - 0.5 with
  `half_pixel_centers`. The edges repeat, and shrinking averages no area.
heavy: true
include: [resize_2d]
accuracy:
  terms: 6
  # Three roundings move a position by up to 3 * size * roundoff, where the slope is up to the spread
  # of the finite values. A blend written as a + (b - a) * weight also rounds that difference twice.
  # For signed codes, some versions of Android's reference round the step to 10 binary places.
  extra: >-
    (8 * input.peak + 3 * (H + W)
     * (max([x for x in input if abs(x) < 1e38]) - min([x for x in input if abs(x) < 1e38])))
    * input.roundoff
    + ((out_height + out_width + 2) * input.peak / 1024 if input.type == 'quant8_signed' else 0)
  may_truncate: Older versions of Android's reference truncate.
harmless_faults:
  wrap.output: A blend lies within the range of its input, whose quantization the output has.
examples:
  - name: enlarged
    doc: The last samples lie beyond the last pixel.
    source: ONNX Runtime 1.32
    inputs:
      input:
        [[[[0.125, 0.75], [-1.125, 0.25], [1, 0.625]],
          [[-0.25, -1], [-1.25, 0.875], [-0.75, -0.625]]],
         [[[1.125, -1.375], [0.5, -1.5], [0.375, 1.375]],
          [[1.25, -0.375], [-0.5, 0], [-0.125, -0.875]]]]
      out_width: 4
      out_height: 3
    outputs:
      output:
        [[[[0.125, 0.75], [-0.8125, 0.375], [-0.0625, 0.4375], [1, 0.625]],
          [[-0.125, -0.416667],
           [-0.9375, 0.395833],
           [-0.6875, 0.229167],
           [-0.166667, -0.208333]],
          [[-0.25, -1], [-1, 0.40625], [-1, 0.125], [-0.75, -0.625]]],
         [[[1.125, -1.375], [0.65625, -1.46875], [0.4375, -0.0625], [0.375, 1.375]],
          [[1.208333, -0.708333], [0.177083, -0.552083], [-0.0625, -0.3125], [0.041667, -0.125]],
          [[1.25, -0.375], [-0.0625, -0.09375], [-0.3125, -0.4375], [-0.125, -0.875]]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.0625, zero_point: 170}
      - row: quant8_signed
        quantization:
          input: {scale: 0.125, zero_point: -9}
  - name: by_factors
    doc: Sizes of 5.25 and 2.5 are rounded down, and the steps follow from what is left.
    source: ONNX Runtime 1.32
    inputs:
      input:
        [[[[-1.75, -1.875], [-0.125, -0.75], [0.75, 0.5]],
          [[1, -1.125], [-1.5, 0.625], [-1.25, 1.5]],
          [[-0.375, -1.375], [-0.625, 0.125], [1.625, 1.25]],
          [[0.25, -1.625], [-1, 1.375], [1.125, 0.375]],
          [[-0.5, 0.875], [1.75, -0.25], [0, -0.875]]]]
      width_factor: 1.75
      height_factor: 0.5
    outputs:
      output:
        [[[[-1.75, -1.875], [-0.775, -1.2], [0.05, -0.5], [0.575, 0.25], [0.75, 0.5]],
          [[-0.0625, -1.5], [-0.5125, -0.15], [-0.375, 0.7625], [0.9375, 0.8], [1.375, 0.8125]]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.0625, zero_point: 170}
      - row: quant8_signed
        quantization:
          input: {scale: 0.125, zero_point: -9}
  - name: nchw
    doc: The width shrinks while the height grows.
    source: ONNX Runtime 1.32
    inputs:
      input:
        [[[[0, 0.875, 0.375, -0.25, 0.125],
           [0.25, -1, -1.375, -1.125, -0.75],
           [1.75, 0.75, -0.875, -1.5, 1.125]],
          [[-1.25, 1.375, -0.125, -1.625, -1.75],
           [1.5, -0.375, 1, 0.625, -0.5],
           [0.5, -1.875, 1.625, 1.25, -0.625]]]]
      out_width: 3
      out_height: 4
      nchw: true
    outputs:
      output:
        [[[[0, 0.541667, -0.125],
           [0.1875, -0.802083, -0.78125],
           [1, -0.791667, -0.8125],
           [1.75, -0.333333, -0.625]],
          [[-1.25, 0.375, -1.666667],
           [0.8125, 0.5, -0.229167],
           [1, 0.5, 0.4375],
           [0.5, 0.458333, 0.625]]]]
  - name: nchw_by_factors
    source: ONNX Runtime 1.32
    like: nchw
    inputs:
      out_width: null
      out_height: null
      width_factor: 0.875
      height_factor: 1.75
    outputs:
      output:
        [[[[0, 0.75, 0.0625, 0.03125],
           [0.15, -0.35625, -0.725, -0.49375],
           [0.55, -0.80625, -1.2375, -0.58125],
           [1.45, 0.05625, -1.2, 0.20625],
           [1.75, 0.34375, -1.1875, 0.46875]],
          [[-1.25, 1, -0.875, -1.71875],
           [0.4, 0.38125, 0.1375, -0.81875],
           [1.3, -0.225, 0.9375, -0.20625],
           [0.7, -0.80625, 1.3125, -0.16875],
           [0.5, -1, 1.4375, -0.15625]]]]
  - name: aligned_corners
    source: ONNX Runtime 1.32
    inputs:
      input:
        [[[[0.625], [-0.875], [-0.125], [-0.5], [-0.375]],
          [[0.25], [0.5], [-0.625], [0.875], [0.75]],
          [[0.125], [-0.75], [-0.25], [0], [0.375]]]]
      out_width: 4
      out_height: 5
      nchw: false
      align_corners: true
    outputs:
      output:
        [[[[0.625], [-0.625], [-0.375], [-0.375]],
          [[0.4375], [-0.25], [0], [0.1875]],
          [[0.25], [0.125], [0.375], [0.75]],
          [[0.1875], [-0.229167], [0.145833], [0.5625]],
          [[0.125], [-0.583333], [-0.083333], [0.375]]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.0625, zero_point: 170}
      - row: quant8_signed
        quantization:
          input: {scale: 0.125, zero_point: -9}
  - name: aligned_to_one_row
    doc: A single output row samples the first input row.
    source: ONNX Runtime 1.32
    like: aligned_corners
    inputs:
      out_width: null
      out_height: null
      width_factor: 1.25
      height_factor: 0.5
    outputs:
      output: [[[[0.625], [-0.575], [-0.425], [-0.275], [-0.475], [-0.375]]]]
  - name: half_pixel_centers
    doc: The first and last rows sample outside the outermost centres.
    source: ONNX Runtime 1.32
    inputs:
      input:
        [[[[-0.5, 1.75], [1, 1.25], [0.375, -0.625], [-1.625, -0.25], [1.375, 0.75]],
          [[1.625, -1.875], [0.25, -1.25], [-1.75, 1.5], [-0.375, 0.625], [0.5, 1.125]],
          [[-1, -1.375], [-0.875, -0.75], [0.125, 0.875], [-1.125, 0], [-0.125, -1.5]]]]
      out_width: 3
      out_height: 5
      nchw: false
      align_corners: false
      half_pixel_centers: true
    outputs:
      output:
        [[[[0, 1.583333], [0.375, -0.625], [0.375, 0.416667]],
          [[0.466667, 0.283333], [-0.475, 0.225], [0.308333, 0.633333]],
          [[1.166667, -1.666667], [-1.75, 1.5], [0.208333, 0.958333]],
          [[-0.108334, -1.366667], [-0.625, 1.125], [-0.191667, -0.216667]],
          [[-0.958333, -1.166667], [0.125, 0.875], [-0.458333, -1]]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.0625, zero_point: 170}
      - row: quant8_signed
        quantization:
          input: {scale: 0.125, zero_point: -9}
  - name: half_pixel_nchw_by_factors
    source: ONNX Runtime 1.32
    inputs:
      input:
        [[[[-0.5, 1, 0.375, -1.625, 1.375],
           [1.625, 0.25, -1.75, -0.375, 0.5],
           [-1, -0.875, 0.125, -1.125, -0.125]],
          [[1.75, 1.25, -0.625, -0.25, 0.75],
           [-1.875, -1.25, 1.5, 0.625, 1.125],
           [-1.375, -0.75, 0.875, 0, -1.5]]]]
      width_factor: 1.5
      height_factor: 0.75
      nchw: true
      align_corners: false
      half_pixel_centers: true
    outputs:
      output:
        [[[[0.03125, 0.477679, 0.535714, -0.15625, -0.982143, -0.254464, 1.15625],
           [-0.34375, -0.486607, -0.522321, -0.34375, -0.767857, -0.522321, 0.03125]],
          [[0.84375, 0.71875, 0.419643, -0.09375, -0.049107, 0.34375, 0.84375],
           [-1.5, -1.142857, -0.330357, 1.03125, 0.40625, -0.272321, -0.84375]]]]
  - name: flags_off
    doc: Both flags are listed and false.
    source: ONNX Runtime 1.32
    like: half_pixel_centers
    inputs:
      half_pixel_centers: false
    outputs:
      output:
        [[[[-0.5, 1.75], [0.583333, 0], [-0.625, 0.083333]],
          [[0.775, -0.425], [-0.416667, 0.35], [-0.3, 0.508333]],
          [[1.1, -1.775], [-0.908333, 0.533333], [-0.225, 0.533333]],
          [[-0.475, -1.475], [-0.383333, 0.383333], [-0.65, -0.241667]],
          [[-1, -1.375], [-0.208333, 0.333333], [-0.791667, -0.5]]]]
  - name: empty_batch
    source: worked out from the formula
    like: enlarged
    inputs:
      input: {shape: [0, 2, 3, 2]}
    outputs:
      output: {shape: [0, 3, 4, 2]}
