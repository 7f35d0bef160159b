op: ROI_ALIGN
code: 81
summary: Samples each region of a feature map onto a fixed grid, bilinearly.
doc: >-
  A region is divided by the strides, grown at its far end to at least one cell, and cut into equal
  bins. A bin's result is the mean of evenly spaced samples. Cell j's value lies at coordinate j,
  with no half-pixel shift, and a sample beyond the last cell takes that cell's value.
heavy: true
discontinuous: true # An adaptive sample count is a ceiling.
inputs:
  - use: regions
  - name: samples_height
    scalar: int32
    doc: Rows of samples in each bin. 0 means the bin's height in cells, rounded up.
    min: 0
  - name: samples_width
    scalar: int32
    doc: Columns of samples in each bin. 0 means the bin's width in cells, rounded up.
    min: 0
  - {use: nchw, with: {trailing: false}}
outputs:
  - {name: output, tensor: T, shape: [R, out_height, out_width, C], layout: nchw, compare: sum}
may_be_empty: [R]
rules:
  samples-within-limit:
    require: samples_height <= 1024 and samples_width <= 1024
    says: a bin has at most 1024 samples along each axis
    violate: {samples_height: 1025}
    enforced: never
  output-scale-reachable:
    when: input.type in ['quant8', 'quant8_signed']
    require: >-
      all(input.scale < 255 * output.scale
      * (samples_height if samples_height > 0
      else ceil(max((y2 - y1) / stride_height, 1) / out_height))
      * (samples_width if samples_width > 0
      else ceil(max((x2 - x1) / stride_width, 1) / out_width))
      for x1, y1, x2, y2 in rows(rois, 4))
    says: the input's scale is below 255 times the output's for each sample in a bin
    violate: {output.scale: input.scale / 1048576}
    enforced: never
sample:
  draw:
    samples_height: pick(0, 4)
    samples_width: pick(0, 4)
  require: # In half precision, a bin of so many samples has no data whose mean is safe from rounding.
    - input.roundoff < 0.0001 or samples_height + samples_width > 0
      or ceil_div(H, out_height) * ceil_div(W, out_width) < 512
  cases:
    long_sum: {H: 32, W: 32, N: 1, R: 1, out_height: 1, out_width: 1, samples_height: 0,
               samples_width: 0, row_ends: 180, "row_ends#1": 1024, column_ends: 0,
               "column_ends#1": 840}
accuracy:
  # Four corners for each sample, and the roundings of their weights and of the mean.
  terms: >-
    4 * (samples_height if samples_height > 0 else ceil_div(H, out_height))
    * (samples_width if samples_width > 0 else ceil_div(W, out_width)) + 4
  # Placing a sample rounds four times on each axis, and the slope is up to the finite values' spread.
  # In fixed point, each of the four weights is also rounded to a 255th.
  extra: >-
    4 * input.roundoff * (H + W)
    * (max([x for x in input if abs(x) < 1e38]) - min([x for x in input if abs(x) < 1e38]))
    + (input.peak * 2 / 255 if input.type in ['quant8', 'quant8_signed'] else 0)
notes:
  - The documentation puts no limit on the samples. The one here keeps a small model from asking for
    endless work.
  - The documentation puts no limit on the output's scale. Android's fixed-point reference does.
  - The documentation gives neither the one-cell minimum nor what lies beyond the last cell. Both
    follow the CTS vectors.
examples:
  - name: fixed_samples
    doc: Strides, output sizes and sample counts all differ by axis, and corners are fractional.
    source: torchvision 0.14 in float64, on a map with its far edges repeated
    inputs:
      input:
        [[[[2.25, 0], [2.75, 0.25], [-0.75, -1], [-2.25, 0.5], [2, 3]],
          [[4, -3], [-1, -3.75], [-1.5, 1], [0.25, 2.75], [2, 0.25]],
          [[-3.25, -2.5], [-4, -0.25], [4, 1.75], [2.75, -2.5], [2.25, -1.5]],
          [[2.75, -0.5], [-2.25, -0.25], [-4, 2.75], [3.75, -2.75], [-2.25, -3.75]]],
         [[[-3.25, -2], [1.75, 0.25], [-3, -2], [4, -0.5], [0.75, 2.25]],
          [[2.5, 0.25], [0.5, -1.5], [4, -2], [-3, -3.75], [3.75, -1.25]],
          [[-2, 0.75], [4, 1], [0.5, -2], [3.75, -3], [3, -0.75]],
          [[-3.75, 2.5], [1.25, 1], [0.25, 0.25], [-3, -1.5], [1.25, -3.25]]]]
      rois: [[1, 2, 7, 10], [2.5, 1, 5.5, 11], [0, 3, 6, 9]]
      batch: [0, 1, 1]
      out_height: 2
      out_width: 3
      stride_height: 4
      stride_width: 2
      samples_height: 1
      samples_width: 2
      nchw: false
    outputs:
      output:
        [[[[-0.4375, -3.0625], [-1.21875, 0.625], [0.25, 2.21875]],
          [[-2.90625, -0.28125], [2.84375, 0.96875], [2.84375, -1.84375]]],
         [[[1.890625, -1.640625], [2.6425781, -2.0390625], [0.5, -2.671875]],
          [[2.0625, -0.359375], [0.8203125, -1.6171875], [1.6875, -2.265625]]],
         [[[1.4375, -0.4375], [2.25, -1.59375], [0.703125, -2.828125]],
          [[1.0625, 0.6875], [2.25, -0.65625], [1.921875, -2.546875]]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.125, zero_point: 100}
          output: {scale: 0.0625, zero_point: 140}
      - row: quant8_signed
        quantization:
          input: {scale: 0.25, zero_point: -20}
          output: {scale: 0.1, zero_point: 31}
  - name: adaptive_nchw
    doc: Each region has its own sample counts, and the images come in descending order.
    source: torchvision 0.14 in float64, on a map with its far edges repeated
    inputs:
      input:
        [[[[-0.25, -2.5, 0, 1.25, 0.25, 2.5],
           [2.25, 0.25, -2, 2.75, 2.5, 2],
           [-0.75, -3, 0.75, 3, -2, 0],
           [2.25, 2.25, -0.25, -0.5, 0.25, -0.5]],
          [[-1.5, -2.25, 1, 2, -2.5, -0.5],
           [-1, 1.5, -2.25, -3, 1.5, -1.5],
           [0.25, 0.5, 2.5, -2, -2.75, -1.75],
           [1.75, -0.25, 0.75, -1.5, -2.25, 2]],
          [[1.25, -2.25, 2.5, -1.75, -0.25, -3],
           [0, -2.25, -2.75, 1.5, 1, 0.25],
           [1, 3, -2.75, -3, -0.25, -0.25],
           [-2, 2.25, -3, -1.5, -2.5, -2.25]]],
         [[[2.5, -0.25, 2, 1.75, -3, 0.25],
           [2.75, 1.75, -2, 1, 1, 2.75],
           [-1.5, -2, -1.75, -2.5, 3, -2],
           [1.75, -2, 0, -1, 3, 0.75]],
          [[2.75, 0.25, -0.75, 2.25, -0.25, 2.5],
           [-1.5, -2.5, 2.25, -1.75, -2.25, 2.5],
           [0.75, 0, -0.5, -2, 0, -2.25],
           [2.5, 0.5, 1.75, 2.5, 0.5, -2]],
          [[2, -2.75, -1.75, -0.25, 1.5, 2],
           [1.5, -1.5, -3, 2, 0.25, 3],
           [-2.75, 2.5, -0.75, 1, 2, -1.25],
           [1.25, -0.5, -1, -0.75, -2, -2.75]]]]
      rois: [[1, 0.5, 23, 5.5], [6, 2.5, 12, 5.5], [2, 0, 14, 7]]
      batch: [1, 0, 0]
      out_height: 1
      out_width: 2
      stride_height: 2
      stride_width: 4
      samples_height: 0
      samples_width: 0
      nchw: true
    outputs:
      output:
        [[[[-0.56886574, 0.6560571]], [[-0.17476852, -0.40393519]], [[-0.44849537, 0.76022377]]],
         [[[-0.13476562, 1.453125]], [[1.1894531, -0.828125]], [[-2.2128906, -2.2207031]]],
         [[[-0.3527832, 0.91040039]], [[0.24902344, -0.93164062]], [[-0.30883789, -1.3830566]]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.25, zero_point: 77}
          output: {scale: 0.0625, zero_point: 120}
      - row: quant8_signed
        quantization:
          input: {scale: 0.125, zero_point: 50}
          output: {scale: 0.0625, zero_point: -40}
  - name: adaptive_height_only
    doc: One count is adaptive and the other fixed, and a stride is below 1.
    source: torchvision 0.14 in float64, on a map with its far edges repeated
    inputs:
      input:
        [[[[0.5], [-1.5], [0], [2.25], [2.5], [-3.5]],
          [[-0.75], [-1.5], [-1.75], [-1.25], [-3.5], [4]],
          [[0.75], [1.25], [0.75], [-1.25], [1.5], [-1.25]],
          [[-3.75], [0.5], [2], [3], [-1.25], [-1]]]]
      rois: [[0.25, 1, 2.75, 6], [1, 0, 2.5, 5]]
      batch: [0, 0]
      out_height: 2
      out_width: 1
      stride_height: 2
      stride_width: 0.5
      samples_height: 0
      samples_width: 2
      nchw: false
    outputs:
      output: [[[[-0.92480469]], [[0.609375]]], [[[-0.43359375]], [[-0.23339844]]]]
  - name: adaptive_width_only
    source: torchvision 0.14 in float64, on a map with its far edges repeated
    like: adaptive_height_only
    inputs:
      samples_height: 4
      samples_width: 0
    outputs:
      output: [[[[-0.5109375]], [[0.35585937]]], [[[-0.30013021]], [[-0.19401042]]]]
  - name: far_edges
    doc: Samples beyond the last row and column take their values, and do not fade to zero.
    source: torchvision 0.14 in float64, on a map with its far edges repeated
    inputs:
      input:
        [[[[-3.25], [-3], [-4.25], [-4.5]],
          [[-3.5], [-3.5], [-2], [-4]],
          [[-2.75], [-3.25], [-6], [-5]]]]
      rois: [[0, 0, 16, 6], [10, 3, 16, 6]]
      batch: [0, 0]
      out_height: 3
      out_width: 4
      stride_height: 2
      stride_width: 4
      samples_height: 2
      samples_width: 1
      nchw: false
    outputs:
      output:
        [[[[-3.3125], [-3.1875], [-3.6875], [-4.25]],
          [[-3.25], [-3.6875], [-4.25], [-4.5]],
          [[-3], [-4.625], [-5.5], [-5]]],
         [[[-4.828125], [-4.75], [-4.75], [-4.75]],
          [[-5.3125], [-5], [-5], [-5]],
          [[-5.3125], [-5], [-5], [-5]]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.125, zero_point: 200}
          output: {scale: 0.0625, zero_point: 180}
      - row: quant8_signed
        quantization:
          input: {scale: 0.25, zero_point: 90}
          output: {scale: 0.125, zero_point: -7}
  - name: thin_regions
    doc: A region grows to one cell if it is too narrow, too low, or a single point.
    source: torchvision 0.14 in float64, on a map with its far edges repeated
    like: far_edges
    inputs:
      input:
        [[[[-2], [-1], [-2.75], [-4]],
          [[3], [2.75], [-2.25], [-1.25]],
          [[1.25], [3.25], [0.25], [3.75]]]]
      rois: [[5, 0, 6, 3], [2, 1, 10, 1.5], [7, 1.5, 7, 1.5]]
      batch: [0, 0, 0]
      out_height: 2
      out_width: 2
    outputs:
      output:
        [[[[-1.078125], [-2.5625]], [[0.41796875], [-1.875]]],
         [[[1.8125], [-2.375]], [[2.875], [-1.625]]],
         [[[-2.125], [-1.6171875]], [[-1], [0.125]]]]
  - name: saturated
    doc: Results fall beyond both ends of the output's range.
    source: torchvision 0.14 in float64, on a map with its far edges repeated
    inputs:
      input:
        [[[[11, -7.5, -6, 7.5, -10], [13, 0, 7, 1, -11], [12, 7.5, -3, -1, -11]],
          [[9, -8, 6, 6, -9], [9, -1, 7.5, 2.5, -8], [9, -4, 2.5, 1, -8]]]]
      rois: [[0, 0, 8, 2]]
      batch: [0]
      out_height: 1
      out_width: 2
      stride_height: 2
      stride_width: 4
      samples_height: 1
      samples_width: 1
      nchw: false
    outputs:
      output: {stored: [[[[255, 34, 158, 168, 0], [255, 110, 156, 114, 0]]]]}
    types:
      - row: quant8
        quantization:
          input: {scale: 0.5, zero_point: 128}
          output: {scale: 0.0625, zero_point: 100}
  - name: no_regions
    source: worked out from the formula
    like: fixed_samples
    inputs:
      rois: {shape: [0, 4]}
      batch: {shape: [0]}
    outputs:
      output: {shape: [0, 2, 3, 2]}
