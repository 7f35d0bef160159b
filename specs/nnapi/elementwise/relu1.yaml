op: RELU1
code: 20
summary: Clamps each element to [-1, 1].
include: [rectifier]
sample:
  special_values: [infinity, zeros]
examples:
  - name: both_signs
    source: PyTorch 1.13 in float64
    inputs:
      input: [[[[-7.5, -3, -1.25], [-1, -0.25, 0]]], [[[0.75, 1, 2.5], [6, 6.25, 11]]]]
    outputs:
      output: [[[[-1, -1, -1], [-1, -0.25, 0]]], [[[0.75, 1, 1], [1, 1, 1]]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.25, zero_point: 100}
      - row: quant8_signed
        quantization:
          input: {scale: 0.125, zero_point: -20}
  - name: bounds_beyond_codes
    doc: The upper bound has no code, so the largest code passes.
    source: PyTorch 1.13 in float64
    inputs:
      input: [-1.5, -0.25, 0, 0.5, 0.75]
    outputs:
      output: [-1, -0.25, 0, 0.5, 0.75]
    types:
      - row: quant8
        quantization:
          input: {scale: 0.015625, zero_point: 207}
      - row: quant8_signed
        quantization:
          input: {scale: 0.015625, zero_point: 79}
  - name: empty
    source: worked out from the formula
    inputs:
      input: {shape: [0, 3]}
    outputs:
      output: {shape: [0, 3]}
