op: GREATER_EQUAL
code: 54
summary: Tests `a >= b` element by element, with broadcasting.
discontinuous: true
include: [comparison]
examples:
  - name: broadcast
    doc: Each input is repeated along a different axis. Equal values have different codes.
    source: NumPy, from the formula
    inputs:
      a: [[[1.5], [-2], [0.25]], [[-4], [3], [-3]]]
      b: [[1.5, -1], [3, -2], [-3, 0.5]]
    outputs:
      output:
        [[[true, true], [false, true], [true, false]],
         [[false, false], [true, true], [true, false]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          a: {scale: 0.25, zero_point: 100}
          b: {scale: 0.5, zero_point: 31}
      - row: quant8_signed
        quantization:
          a: {scale: 0.125, zero_point: -20}
          b: {scale: 0.5, zero_point: 90}
  - name: rank_5
    doc: There is no limit on the rank.
    source: NumPy, from the formula
    inputs:
      a: [[[[[-1, 0, 2.5]]]], [[[[2.5, -0.75, 0]]]]]
      b: [[[[0], [2.5]]]]
    outputs:
      output:
        [[[[[false, true, true], [false, false, true]]]],
         [[[[true, false, true], [true, false, false]]]]]
  - name: close
    doc: Values that float16 could not tell apart.
    source: NumPy, from the formula
    inputs:
      a: [1, 1.0001, -300.01, -300, 0.5]
      b: [1.0001, 1, -300, -300.01, 0.5]
    outputs:
      output: [false, true, false, true, true]
  - name: integers
    doc: Neighbours that float32 could not tell apart, and differences that overflow.
    source: NumPy, from the formula
    inputs:
      a: [16777217, 16777216, -5, 2147483647, -2147483648]
      b: [16777216, 16777217, -5, -2, 2]
    outputs:
      output: [true, false, true, true, false]
    types: [int32]
  - name: booleans
    doc: False is less than true.
    source: NumPy, from the formula
    inputs:
      a: [[false], [true]]
      b: [false, true]
    outputs:
      output: [[true, false], [true, true]]
    types: [bool]
  - name: coarse_scales
    doc: A scale of 1 or more is no fraction for a fixed-point multiplier to hold.
    source: NumPy, from the formula
    inputs:
      a: [6, -12, 18, 0, -3]
      b: [6, -10, 16, 2, -4]
    outputs:
      output: [true, false, true, false, true]
    types:
      - row: quant8
        quantization:
          a: {scale: 1, zero_point: 100}
          b: {scale: 2, zero_point: 31}
      - row: quant8_signed
        quantization:
          a: {scale: 1.5, zero_point: -20}
          b: {scale: 2, zero_point: 90}
  - name: fine_scales
    doc: Neighbouring codes differ, however small the step.
    source: NumPy, from the formula
    inputs:
      a: [0.000244140625, 0.00048828125, -0.000244140625, 0, 0.0009765625]
      b: [0, 0.00048828125, 0, 0.00048828125, 0.00048828125]
    outputs:
      output: [true, true, false, false, true]
    types:
      - row: quant8
        quantization:
          a: {scale: 0.000244140625, zero_point: 100}
          b: {scale: 0.00048828125, zero_point: 31}
      - row: quant8_signed
        quantization:
          a: {scale: 0.000244140625, zero_point: -20}
          b: {scale: 0.000244140625, zero_point: 90}
