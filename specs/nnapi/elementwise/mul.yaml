op: MUL
code: 18
summary: Multiplies two tensors element by element, with broadcasting.
include: [float_and_quant8, arithmetic]
types:
  - {T: int32, since: 4}
rules:
  output-scale-above-product:
    when: a.type in ['quant8', 'quant8_signed']
    require: output.scale > a.scale * b.scale
    says: the output's scale is above the product of the inputs'
    violate: {output.scale: a.scale * b.scale}
    enforced: validation
sample:
  draw:
    # The largest int32 products then just fit.
    b.range: "[-31.0, 31.0] if b.type == 'int32' else [-4.0, 4.0]"
examples:
  - name: broadcast
    doc: Each input is repeated along a different axis.
    source: NumPy, from the formula
    inputs:
      a: [[[1.5], [-2], [0.25]], [[-4], [3], [5.5]]]
      b: [[0.5, -1], [2, 4.5], [-3, 1.5]]
      activation: none
    outputs:
      output: [[[0.75, -1.5], [-4, -9], [-0.75, 0.375]], [[-2, 4], [6, 13.5], [-16.5, 8.25]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          a: {scale: 0.25, zero_point: 100}
          b: {scale: 0.5, zero_point: 31}
          output: {scale: 0.15, zero_point: 140}
      - row: quant8_signed
        quantization:
          a: {scale: 0.125, zero_point: -20}
          b: {scale: 0.5, zero_point: 90}
          output: {scale: 0.2, zero_point: -17}
  - name: same_shape
    source: NumPy, from the formula
    inputs:
      a: [[-3, 2.25, -3.25], [0.75, 1.75, 3]]
      b: [[2, -0.5, 1.25], [-4, 0.75, 8]]
      activation: none
    outputs:
      output: [[-6, -1.125, -4.0625], [-3, 1.3125, 24]]
  - name: clipped
    doc: The activation clips at both ends, and the second input has the higher rank.
    source: NumPy, from the formula
    inputs:
      a: [4, -1.5, 0.75]
      b: [[[[3, 0.5, 1]], [[-0.125, -8, -3]]]]
      activation: relu1
    outputs:
      output: [[[[1, -0.75, 0.75]], [[-0.5, 1, -1]]]]
  - name: saturated
    doc: Results fall beyond both ends of the output's range.
    source: NumPy, from the formula
    inputs:
      a: [[65, -62.5, 10], [-1, 31.5, 65]]
      b: [[95.5, 95.5, -4], [2, 1.5, -32]]
      activation: none
    outputs:
      output: {stored: [[255, 0, 67], [117, 183, 0]]}
    types:
      - row: quant8
        quantization:
          a: {scale: 0.5, zero_point: 125}
          b: {scale: 0.5, zero_point: 64}
          output: {scale: 0.75, zero_point: 120}
  - name: integers
    doc: Products that float32 could not hold exactly.
    source: NumPy, from the formula
    inputs:
      a: [[16777217, -5, 715827881], [0, -46341, 268435455]]
      b: [[3], [-7]]
      activation: none
    outputs:
      output: [[50331651, -15, 2147483643], [0, 324387, -1879048185]]
    types: [int32]
  - name: empty
    doc: An extent of 0 broadcasts against 1.
    source: worked out from the formula
    inputs:
      a: {shape: [0, 2]}
      b: [[1, 2]]
      activation: none
    outputs:
      output: {shape: [0, 2]}
