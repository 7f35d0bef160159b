op: HARD_SWISH
code: 99
summary: Maps each element x to x * clamp(x + 3, 0, 6) / 6.
heavy: true
include:
  - {use: unary, with: {may_be_empty: true}}
types:
  - {T: [float32, float16, quant8, quant8_signed], since: 4}
rules:
  output-scale-reachable:
    when: input.type in ['quant8', 'quant8_signed']
    require: input.scale < 128 * output.scale
    says: the output's scale is more than 1/128 of the input's
    violate: {output.scale: input.scale / 128}
    enforced: never
sample:
  special_values: [nan]
accuracy:
  terms: 3 # A sum, a product and a division.
notes:
  - The documentation puts no limit on the output's scale. Android's fixed-point reference does.
examples:
  - name: both_signs
    doc: Values on, between and beyond the bends at -3 and 3.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[[-7.5, -3.25, -3]], [[-2.5, -1.5, -0.25]]]], [[[[0, 0.75, 2]], [[3, 3.25, 6.5]]]]]
    outputs:
      output:
        [[[[[0, 0, 0]], [[-0.20833333, -0.375, -0.11458333]]]],
         [[[[0, 0.46875, 1.6666667]], [[3, 3.25, 6.5]]]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.125, zero_point: 100}
          output: {scale: 0.05, zero_point: 30}
      - row: quant8_signed
        quantization:
          input: {scale: 0.0625, zero_point: 10}
          output: {scale: 0.04, zero_point: -90}
  - name: saturated
    doc: Results fall beyond both ends of the output's range.
    source: PyTorch 1.13 in float64
    inputs:
      input: [-6, -1.5, -0.25, 1, 4, 9]
    outputs:
      output: {stored: [12, 0, 5, 55, 255, 255]}
    types:
      - row: quant8
        quantization:
          input: {scale: 0.125, zero_point: 100}
          output: {scale: 0.015625, zero_point: 12}
  - name: empty
    source: worked out from the formula
    inputs:
      input: {shape: [0, 3]}
    outputs:
      output: {shape: [0, 3]}
