op: PRELU
code: 71
summary: Keeps positive values, and multiplies negative ones by a tensor of slopes.
doc: The two inputs broadcast against each other, so the output can be larger than `input`.
include:
  - {use: float_and_quant8, with: {since: 3}}
  - {use: broadcast, with: {a: input, b: alpha, constant_b: true}}
sample:
  special_values: [nan, infinity]
examples:
  - name: slope_per_channel
    doc: Slopes below 0 and above 1 tell it from max(input, alpha * input).
    source: NumPy, from the formula
    inputs:
      input:
        [[[[-2.75, -1.25, -4], [-2.5, -3, 0], [0, -2, -3.75]]],
         [[[-0.5, -3.5, -3.75], [-1, 1.75, -2], [-0.5, -1.25, -3.5]]]]
      alpha: [0.5, -1, 2.5]
    outputs:
      output:
        [[[[-1.375, 1.25, -10], [-1.25, 3, 0], [0, 2, -9.375]]],
         [[[-0.25, 3.5, -9.375], [-0.5, 1.75, -5], [-0.25, 1.25, -8.75]]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.25, zero_point: 100}
          alpha: {scale: 0.5, zero_point: 31}
          output: {scale: 0.2, zero_point: 140}
      - row: quant8_signed
        quantization:
          input: {scale: 0.125, zero_point: -20}
          alpha: {scale: 0.5, zero_point: 90}
          output: {scale: 0.15, zero_point: -7}
  - name: input_repeated
    doc: The slopes have the higher rank, and the output is larger than either input.
    source: NumPy, from the formula
    inputs:
      input: [[-2], [3], [-0.5]]
      alpha: [[[0.25, 2]], [[-1.5, 0]]]
    outputs:
      output: [[[-0.5, -4], [3, 3], [-0.125, -1]], [[3, 0], [3, 3], [0.75, 0]]]
  - name: one_slope
    doc: 51 values leave a long tail after a vector of 32.
    source: NumPy, from the formula
    inputs:
      input:
        [0.25, -0.5, -0.75, -1, -1.25, 1.5, -1.75, -2, -2.25, -2.5, 2.75, -3, -3.25, -3.5,
         -3.75, 4, -4.25, -4.5, -4.75, -5, 5.25, -5.5, -5.75, -6, -6.25, 6.5, -6.75, -7, -7.25,
         -7.5, 7.75, -8, -8.25, -8.5, -8.75, 9, -9.25, -9.5, -9.75, -10, 10.25, -10.5, -10.75,
         -11, -11.25, 11.5, -11.75, -12, -12.25, -12.5, 12.75]
      alpha: [0.5]
    outputs:
      output:
        [0.25, -0.25, -0.375, -0.5, -0.625, 1.5, -0.875, -1, -1.125, -1.25, 2.75, -1.5, -1.625,
         -1.75, -1.875, 4, -2.125, -2.25, -2.375, -2.5, 5.25, -2.75, -2.875, -3, -3.125, 6.5,
         -3.375, -3.5, -3.625, -3.75, 7.75, -4, -4.125, -4.25, -4.375, 9, -4.625, -4.75, -4.875,
         -5, 10.25, -5.25, -5.375, -5.5, -5.625, 11.5, -5.875, -6, -6.125, -6.25, 12.75]
    types: [float32, float16]
  - name: saturated
    doc: Results fall beyond both ends of the output's range.
    source: NumPy, from the formula
    inputs:
      input: [[60, -60, 10], [-30, -0.5, -33]]
      alpha: [3, 2, -1.5]
    outputs:
      output: {stored: [[255, 0, 150], [0, 106, 255]]}
    types:
      - row: quant8
        quantization:
          input: {scale: 0.5, zero_point: 125}
          alpha: {scale: 0.5, zero_point: 64}
          output: {scale: 0.25, zero_point: 110}
