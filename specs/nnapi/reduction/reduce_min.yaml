op: REDUCE_MIN
code: 78
summary: Takes the smallest element of a tensor over some of its axes.
include:
  - {use: float_and_quant8, with: {since: 3}}
  - {use: reduce, with: {compare: moved}}
sample:
  require: ["all(x == x for x in input)"] # No NaN.
notes:
  - The documentation is silent on NaN, so no example has one. It is skipped, as in Android's
    reference.
  - That reference starts from the highest finite value, so it never gives +inf. This spec does.
examples:
  - name: inner_axis
    source: NumPy
    inputs:
      input:
        [[[-4.75, -0.5, -0.25, 4], [4.25, 1.25, -1, -2.5], [-5.25, -3, 4.75, -5]],
         [[-1, -0.5, 3.5, 2], [-5.25, 3.5, -5, 0.25], [-0.25, 1.5, -5.5, 1]]]
      axes: [1]
      keep_dims: false
    outputs:
      output: [[-5.25, -3, -1, -5], [-5.25, -0.5, -5.5, 0.25]]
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
        [[[[-0.25, -3.5, -5.25], [-1, 0, -1.5]],
          [[4, -5.75, -0.25], [-1.75, -0.25, 4.5]],
          [[-3.25, 4.5, 5.75], [-2.75, -2.25, 1]]],
         [[[-3.75, -5.5, -2.75], [1, 4.75, 5]],
          [[1.75, -2.25, 1.25], [1.25, 3.5, 3]],
          [[2.75, 3.5, -2.25], [6, -2.75, -3]]]]
      axes: [-1, 1]
      keep_dims: true
    outputs:
      output: [[[[-5.75], [-2.75]]], [[[-5.5], [-3]]]]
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
      input:
        [[[5.75, 3.5, -1.25, -3.5]], [[-5.25, -0.5, -0.25, -2.25]], [[-1.75, -4.75, -6, 4.25]]]
      axes: [0, -3, 0]
      keep_dims: false
    outputs:
      output: [[-5.25, -4.75, -6, -3.5]]
  - name: all_axes
    doc: With no axis left, the shape is [1].
    source: NumPy
    inputs:
      input: [[-5.25, -5.75, 5.5], [-3.25, -3.25, -5.25]]
      axes: [1, 0]
      keep_dims: false
    outputs:
      output: [-5.75]
  - name: all_positive
    doc: A start at zero would win every time.
    source: NumPy
    inputs:
      input: [[2.25, 6.5, 6.75, 8.25, 6], [4.5, 1.75, 4, 2, 6], [6.5, 9, 1.75, 2, 7.25]]
      axes: [1]
      keep_dims: true
    outputs:
      output: [[2.25], [1.75], [1.75]]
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
      input: [[3e+30, 1e+20, 2e+25], [90000, 70000, 80000]]
      axes: [1]
      keep_dims: false
    outputs:
      output: [1e+20, 70000]
