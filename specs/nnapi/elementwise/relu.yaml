op: RELU
code: 19
summary: Replaces negative elements with 0.
include: [rectifier]
sample:
  special_values: [negative_infinity, zeros]
harmless_faults:
  truncate.output: Each result is its input or 0, so none is rounded.
examples:
  - name: both_signs
    source: PyTorch 1.13 in float64
    inputs:
      input: [[[[-7.5, -3, -1.25], [-1, -0.25, 0]]], [[[0.75, 1, 2.5], [6, 6.25, 11]]]]
    outputs:
      output: [[[[0, 0, 0], [0, 0, 0]]], [[[0.75, 1, 2.5], [6, 6.25, 11]]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.25, zero_point: 100}
      - row: quant8_signed
        quantization:
          input: {scale: 0.125, zero_point: -20}
  - name: large
    doc: There is no upper bound.
    source: PyTorch 1.13 in float64
    inputs:
      input: [-60000, 100, 60000]
    outputs:
      output: [0, 100, 60000]
  - name: empty
    source: worked out from the formula
    inputs:
      input: {shape: [0, 3]}
    outputs:
      output: {shape: [0, 3]}
