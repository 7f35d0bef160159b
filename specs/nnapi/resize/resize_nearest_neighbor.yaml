op: RESIZE_NEAREST_NEIGHBOR
code: 94
summary: Resizes an image, copying one pixel for each sample.
doc: >-
  Along an axis of n input and m output pixels, the step is n / m, or (n - 1) / (m - 1) with
  `align_corners` if m > 1. Output pixel i copies pixel floor(i * step). With `half_pixel_centers`
  that is floor((i + 0.5) * step), and with `align_corners` i * step to the nearest. Halves go
  up.
include:
  - {use: resize_2d, with: {since: 3, trailing_nchw: false, compare: moved}}
sample:
  draw:
    corners: 1 if align_corners else 0
    centres: 1 if half_pixel_centers else 0
    steps: "[H - corners, max(out_height - corners, 1), W - corners, max(out_width - corners, 1)]"
  require:
    # With a step of n / m, the pixel copied is floor(p / (2 * m)). Either that quotient is exact in
    # binary, or three roundings cannot carry it across a whole number.
    - >-
      all(all(p == 0 or (1024 * n % m == 0 and p * input.roundoff <= 1)
              or min(p % (2 * m), 2 * m - p % (2 * m)) > 3 * p * input.roundoff
              for p in [(2 * i + centres) * n + corners * m for i in range(m + corners)])
          for n, m in rows(steps, 2))
  special_values: [nan, infinity, signed_zeros]
notes:
  - The documentation gives `nchw` a default, but Android's validator wants it listed.
  - Android's reference finds positions in float32, and so does the kernel. Where rounding could
    move a position to the next pixel, right answers differ, and no example has such a position.
examples:
  - name: enlarged
    doc: Neither ratio is a whole number.
    source: ONNX Runtime 1.32
    inputs:
      input:
        [[[[0.125, 0.75], [-1.125, 0.25], [1, 0.625]],
          [[-0.25, -1], [-1.25, 0.875], [-0.75, -0.625]]],
         [[[1.125, -1.375], [0.5, -1.5], [0.375, 1.375]],
          [[1.25, -0.375], [-0.5, 0], [-0.125, -0.875]]]]
      out_width: 4
      out_height: 3
      nchw: false
    outputs:
      output:
        [[[[0.125, 0.75], [0.125, 0.75], [-1.125, 0.25], [1, 0.625]],
          [[0.125, 0.75], [0.125, 0.75], [-1.125, 0.25], [1, 0.625]],
          [[-0.25, -1], [-0.25, -1], [-1.25, 0.875], [-0.75, -0.625]]],
         [[[1.125, -1.375], [1.125, -1.375], [0.5, -1.5], [0.375, 1.375]],
          [[1.125, -1.375], [1.125, -1.375], [0.5, -1.5], [0.375, 1.375]],
          [[1.25, -0.375], [1.25, -0.375], [-0.5, 0], [-0.125, -0.875]]]]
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
      nchw: false
    outputs:
      output:
        [[[[-1.75, -1.875], [-1.75, -1.875], [-0.125, -0.75], [-0.125, -0.75], [0.75, 0.5]],
          [[-0.375, -1.375], [-0.375, -1.375], [-0.625, 0.125], [-0.625, 0.125], [1.625, 1.25]]]]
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
        [[[[0, 0.875, -0.25], [0, 0.875, -0.25], [0.25, -1, -1.125], [1.75, 0.75, -1.5]],
          [[-1.25, 1.375, -1.625],
           [-1.25, 1.375, -1.625],
           [1.5, -0.375, 0.625],
           [0.5, -1.875, 1.25]]]]
  - name: aligned_corners
    doc: Every other row lies exactly between two, and takes the later one.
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
        [[[[0.625], [-0.875], [-0.5], [-0.375]],
          [[0.25], [0.5], [0.875], [0.75]],
          [[0.25], [0.5], [0.875], [0.75]],
          [[0.125], [-0.75], [0], [0.375]],
          [[0.125], [-0.75], [0], [0.375]]]]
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
      output: [[[[0.625], [-0.875], [-0.125], [-0.125], [-0.5], [-0.375]]]]
  - name: half_pixel_centers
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
        [[[[-0.5, 1.75], [0.375, -0.625], [1.375, 0.75]],
          [[-0.5, 1.75], [0.375, -0.625], [1.375, 0.75]],
          [[1.625, -1.875], [-1.75, 1.5], [0.5, 1.125]],
          [[-1, -1.375], [0.125, 0.875], [-0.125, -1.5]],
          [[-1, -1.375], [0.125, 0.875], [-0.125, -1.5]]]]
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
        [[[[-0.5, 1, 1, 0.375, -1.625, -1.625, 1.375],
           [-1, -0.875, -0.875, 0.125, -1.125, -1.125, -0.125]],
          [[1.75, 1.25, 1.25, -0.625, -0.25, -0.25, 0.75],
           [-1.375, -0.75, -0.75, 0.875, 0, 0, -1.5]]]]
  - name: flags_off
    doc: Both flags are listed and false.
    source: ONNX Runtime 1.32
    like: half_pixel_centers
    inputs:
      half_pixel_centers: false
    outputs:
      output:
        [[[[-0.5, 1.75], [1, 1.25], [-1.625, -0.25]],
          [[-0.5, 1.75], [1, 1.25], [-1.625, -0.25]],
          [[1.625, -1.875], [0.25, -1.25], [-0.375, 0.625]],
          [[1.625, -1.875], [0.25, -1.25], [-0.375, 0.625]],
          [[-1, -1.375], [-0.875, -0.75], [-1.125, 0]]]]
  - name: empty_batch
    source: worked out from the formula
    like: enlarged
    inputs:
      input: {shape: [0, 2, 3, 2]}
    outputs:
      output: {shape: [0, 3, 4, 2]}
