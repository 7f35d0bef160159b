op: QUANTIZE
code: 72
summary: Converts real numbers to the nearest codes of the output.
doc: Values beyond the output's range saturate.
include:
  - {use: unary, with: {may_be_empty: true, result: Out}}
types:
  - {T: [float32, float16], Out: quant8, since: 3}
  - {T: [float32, float16], Out: quant8_signed, since: 4}
sample:
  special_values: [infinity, zeros]
notes:
  - The documentation does not say how halves round. The kernel takes them away from zero, and
    either neighbour is within tolerance.
  - NaN has no defined code. The kernel stores 0, and Android's reference the largest code.
examples:
  - name: rounded
    doc: The expected codes are the nearest to these values.
    source: worked out from the formula
    inputs:
      input:
        [[[[[-7.5, -3, -1.25]], [[-0.5, -0.25, 0]]]], [[[[0.25, 0.75, 1]], [[2.5, 4, 6.25]]]]]
    outputs:
      output:
        [[[[[-7.5, -3, -1.25]], [[-0.5, -0.25, 0]]]], [[[[0.25, 0.75, 1]], [[2.5, 4, 6.25]]]]]
    types:
      - row: float32
        quantization:
          output: {scale: 0.07, zero_point: 120}
      - row: float16
        quantization:
          output: {scale: 0.11, zero_point: 90}
      - row: float32-quant8_signed
        quantization:
          output: {scale: 0.15, zero_point: -30}
      - row: float16-quant8_signed
        quantization:
          output: {scale: 0.09, zero_point: 17}
  - name: saturated
    doc: Results fall beyond both ends of the output's range.
    source: NumPy, from the formula
    inputs:
      input: [-60000, -26, -24.75, 0.5, 38.5, 40, 60000]
    outputs:
      output: {stored: [0, 0, 1, 102, 254, 255, 255]}
    types:
      - row: float32
        quantization:
          output: {scale: 0.25, zero_point: 100}
  - name: empty
    source: worked out from the formula
    inputs:
      input: {shape: [0, 3]}
    outputs:
      output: {shape: [0, 3]}
    types:
      - row: float32
        quantization:
          output: {scale: 0.25, zero_point: 100}
