op: REDUCE_MAX
code: 77
summary: Takes the largest element of a tensor over some of its axes.
include:
  - {use: float_and_quant8, with: {since: 3}}
  - {use: reduce, with: {compare: moved}}
sample:
  require: ["all(x == x for x in input)"] # No NaN.
notes:
  - The documentation is silent on NaN, so no example has one. It is skipped, as in Android's
    reference.
  - That reference starts from the lowest finite value, so it never gives -inf. This spec does.
examples:
  - name: inner_axis
    source: NumPy
    inputs:
      input:
        [[[-0.25, 1.75, -1, -1], [4.75, 3.25, 0, 1.75], [2, 3.75, 5, -1.25]],
         [[2, 3, 3, 5.75], [-2.5, -2.25, -3.5, -4.25], [2.75, -5.75, -3.25, -1.75]]]
      axes: [1]
      keep_dims: false
    outputs:
      output: [[4.75, 3.75, 5, 1.75], [2.75, 3, 3, 5.75]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.25, zero_point: 150}
      - row: quant8_signed
        quantization:
          input: {scale: 0.125, zero_point: -35}
  - name: separate_axes
    doc: The axes are out of order and not adjacent, and they are kept.
    source: NumPy
    inputs:
      input:
        [[[[-4.75, -0.5, -0.25], [4, 4.25, 1.25]],
          [[-1, -2.5, -5.25], [-3, 4.75, -5]],
          [[-1, -0.5, 3.5], [2, -5.25, 3.5]]],
         [[[-5, 0.25, -0.25], [1.5, -5.5, 1]],
          [[-2.75, -0.25, 1.5], [2.75, 3.25, 1]],
          [[-0.75, -1.75, -5.5], [-1, 1.25, 4.25]]]]
      axes: [-1, 1]
      keep_dims: true
    outputs:
      output: [[[[3.5], [4.75]]], [[[1.5], [4.25]]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.125, zero_point: 60}
      - row: quant8_signed
        quantization:
          input: {scale: 0.25, zero_point: 80}
  - name: repeated_axes
    doc: One axis is named three times. An extent of 1 that is not reduced stays.
    source: NumPy
    inputs:
      input: [[[-0.25, -3.5, -5.25, -1]], [[0, -1.5, 4, -5.75]], [[-0.25, -1.75, -0.25, 4.5]]]
      axes: [0, -3, 0]
      keep_dims: false
    outputs:
      output: [[0, -1.5, 4, 4.5]]
  - name: all_axes
    doc: With no axis left, the shape is [1].
    source: NumPy
    inputs:
      input: [[5.75, 3.5, -1.25], [-3.5, -5.25, -0.5]]
      axes: [1, 0]
      keep_dims: false
    outputs:
      output: [5.75]
  - name: all_negative
    doc: A start at zero would win every time.
    source: NumPy
    inputs:
      input:
        [[-6.75, -8.75, -6, -6, -7],
         [-8.75, -9, -5.75, -9, -4.5],
         [-4.75, -3.5, -2.75, -1.25, -3.75]]
      axes: [1]
      keep_dims: true
    outputs:
      output: [[-6], [-4.5], [-1.25]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.25, zero_point: 128}
      - row: quant8_signed
        quantization:
          input: {scale: 0.25, zero_point: 5}
  - name: beyond_float16
    doc: A start at the limit of float16 would win.
    source: NumPy
    inputs:
      input: [[-3e+30, -1e+20, -2e+25], [-90000, -70000, -80000]]
      axes: [1]
      keep_dims: false
    outputs:
      output: [-1e+20, -70000]
