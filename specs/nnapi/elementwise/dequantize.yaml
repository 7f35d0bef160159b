op: DEQUANTIZE
code: 6
summary: Converts codes to the real numbers that they stand for.
doc: A per-channel input may have its scales along any axis.
include:
  - {use: unary, with: {max_rank: 4, may_be_empty: true, result: Out}}
types:
  - {T: quant8, Out: float32, since: 1}
  - {T: quant8, Out: float16, since: 3}
  - {T: [quant8_symm, quant8_per_channel], Out: [float32, float16], since: 3}
  - {T: quant8_signed, Out: [float32, float16], since: 4}
sample:
  draw:
    input.channel_dim: pick(0, input.rank - 1)
examples:
  - name: both_signs
    doc: The inputs are the codes that stand for these values.
    source: worked out from the formula
    inputs:
      input: [[[[-7.5, -3, -1.25], [-0.5, -0.25, 0]]], [[[0.25, 0.75, 1], [2.5, 4, 6.25]]]]
    outputs:
      output: [[[[-7.5, -3, -1.25], [-0.5, -0.25, 0]]], [[[0.25, 0.75, 1], [2.5, 4, 6.25]]]]
    types:
      - row: quant8
        quantization:
          input: {scale: 0.25, zero_point: 100}
      - row: quant8-float16
        quantization:
          input: {scale: 0.0625, zero_point: 140}
      - row: quant8_symm
        quantization:
          input: {scale: 0.125}
      - row: quant8_symm-float16
        quantization:
          input: {scale: 0.0625}
      - row: quant8_per_channel
        quantization:
          input: {dim: 3, scales: [0.25, 0.0625, 0.125]}
      - row: quant8_per_channel-float16
        quantization:
          input: {dim: 0, scales: [0.0625, 0.25]}
      - row: quant8_signed
        quantization:
          input: {scale: 0.125, zero_point: -20}
      - row: quant8_signed-float16
        quantization:
          input: {scale: 0.25, zero_point: 70}
  - name: extreme_codes
    doc: A code less the zero point does not fit in a signed byte.
    source: NumPy, from the formula
    inputs:
      input: {stored: [0, 1, 127, 128, 230, 255]}
    outputs:
      output: [-23, -22.9, -10.3, -10.2, 0, 2.5]
    types:
      - row: quant8
        quantization:
          input: {scale: 0.1, zero_point: 230}
  - name: middle_axis
    doc: Widely different scales, along an axis that is neither first nor last.
    source: NumPy, from the formula
    inputs:
      input: {stored: [[[-127, 3, 127], [50, -64, 1]], [[-1, 0, 99], [127, -127, 20]]]}
    outputs:
      output:
        [[[-0.127, 0.003, 0.127], [1500, -1920, 30]], [[-0.001, 0, 0.099], [3810, -3810, 600]]]
    types:
      - row: quant8_per_channel
        quantization:
          input: {dim: 1, scales: [0.001, 30]}
  - name: empty
    source: worked out from the formula
    inputs:
      input: {shape: [0, 3]}
    outputs:
      output: {shape: [0, 3]}
    types:
      - row: quant8
        quantization:
          input: {scale: 0.25, zero_point: 100}
