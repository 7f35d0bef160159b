op: SUB
code: 36
summary: Subtracts one tensor from another element by element, with broadcasting.
include: [arithmetic, additive_scale]
types:
  - {T: float32, since: 2}
  - {T: [float16, quant8], since: 3}
  - {T: [quant8_signed, int32], since: 4}
examples:
  - name: broadcast
    doc: Each input is repeated along a different axis.
    source: NumPy, from the formula
    inputs:
      a: [[[1.5], [-2], [0.25]], [[-4], [3], [5.5]]]
      b: [[0.5, -1], [2, 4.5], [-3, 1.5]]
      activation: none
    outputs:
      output: [[[1, 2.5], [-4, -6.5], [3.25, -1.25]], [[-4.5, -3], [1, -1.5], [8.5, 4]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          a: {scale: 0.25, zero_point: 100}
          b: {scale: 0.5, zero_point: 31}
          output: {scale: 0.1, zero_point: 140}
      - row: quant8_signed
        quantization:
          a: {scale: 0.125, zero_point: -20}
          b: {scale: 0.5, zero_point: 90}
          output: {scale: 0.2, zero_point: -77}
  - name: same_shape
    source: NumPy, from the formula
    inputs:
      a: [[-3, 2.25, -3.25], [0.75, 1.75, 3]]
      b: [[2, -0.5, 1.25], [-4, 0.75, 8]]
      activation: none
    outputs:
      output: [[-5, 2.75, -4.5], [4.75, 1, -5]]
  - name: clipped
    doc: The activation clips at both ends, and the second input has the higher rank.
    source: NumPy, from the formula
    inputs:
      a: [4, -1.5, 0.75]
      b: [[[[-3, 1, -2]], [[1, -8, 3]]]]
      activation: relu6
    outputs:
      output: [[[[6, 0, 2.75]], [[3, 6, 0]]]]
  - name: saturated
    doc: Results fall beyond both ends of the output's range.
    source: NumPy, from the formula
    inputs:
      a: [[60, -60, 10], [-1, 31.5, -33]]
      b: [[-50, 64, 4], [-2, -31, 30]]
      activation: none
    outputs:
      output: {stored: [[255, 0, 140], [130, 253, 2]]}
    types:
      - row: quant8
        quantization:
          a: {scale: 0.5, zero_point: 125}
          b: {scale: 1, zero_point: 64}
          output: {scale: 0.5, zero_point: 128}
  - name: integers
    doc: Differences that float32 could not hold exactly.
    source: NumPy, from the formula
    inputs:
      a: [[16777217, -5, 2000000001], [0, -2147483640, 7]]
      b: [[-2], [8]]
      activation: none
    outputs:
      output: [[16777219, -3, 2000000003], [-8, -2147483648, -1]]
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
