op: MAXIMUM
code: 65
summary: Takes the larger of two tensors element by element, with broadcasting.
include: [extremum]
examples:
  - name: broadcast
    doc: Each input is repeated along a different axis.
    source: NumPy, from the formula
    inputs:
      a: [[[1.5], [-2], [0.25]], [[-4], [3], [5.5]]]
      b: [[0.5, -1], [2, 4.5], [-3, 1.5]]
    outputs:
      output: [[[1.5, 1.5], [2, 4.5], [0.25, 1.5]], [[0.5, -1], [3, 4.5], [5.5, 5.5]]]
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
  - name: same_quantization
    doc: Codes pass through unchanged.
    source: NumPy, from the formula
    inputs:
      a: [[2, -3.25, -2], [-4, 1.25, 0.75]]
      b: [-0.5, 0, -1.75]
    outputs:
      output: [[2, 0, -1.75], [-0.5, 1.25, 0.75]]
    types:
      - row: quant8
        quantization:
          a: {scale: 0.25, zero_point: 125}
          b: {scale: 0.25, zero_point: 125}
          output: {scale: 0.25, zero_point: 125}
  - name: rank_5
    doc: There is no limit on the rank.
    source: NumPy, from the formula
    inputs:
      a: [[[[[2.25, 0, 2.75]]]], [[[[0.25, -0.75, -1]]]]]
      b: [[[[-1.25], [2.75]]], [[[-2.5], [-3.5]]]]
    outputs:
      output:
        [[[[[2.25, 0, 2.75], [2.75, 2.75, 2.75]]], [[[2.25, 0, 2.75], [2.25, 0, 2.75]]]],
         [[[[0.25, -0.75, -1], [2.75, 2.75, 2.75]]], [[[0.25, -0.75, -1], [0.25, -0.75, -1]]]]]
  - name: saturated
    doc: Results fall beyond both ends of the output's range.
    source: NumPy, from the formula
    inputs:
      a: [[60, -60, 10], [-1, 31.5, -33]]
      b: [[50, -64, -4], [2, 12, -11]]
    outputs:
      output: {stored: [[255, 0, 150], [118, 236, 66]]}
    types:
      - row: quant8
        quantization:
          a: {scale: 0.5, zero_point: 125}
          b: {scale: 1, zero_point: 64}
          output: {scale: 0.25, zero_point: 110}
  - name: integers
    doc: Neighbours that float32 could not tell apart.
    source: NumPy, from the formula
    inputs:
      a: [[16777217, -5, 2147483647], [-16777217, -2147483648, 7]]
      b: [[16777216], [-16777216]]
    outputs:
      output: [[16777217, 16777216, 2147483647], [-16777216, -16777216, 7]]
    types: [int32]
