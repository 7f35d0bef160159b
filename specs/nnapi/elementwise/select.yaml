op: SELECT
code: 84
summary: Takes each element from one of two tensors, as a boolean tensor says.
doc: Nothing is broadcast.
include:
  - {use: float_and_quant8, with: {since: 3}}
types:
  - {T: int32, since: 3}
inputs:
  - {name: condition, tensor: bool, shape: ["*S"]}
  - {name: a, tensor: T, shape: ["*S"], doc: Taken where the condition is true.}
  - {name: b, tensor: T, shape: ["*S"], doc: Taken where it is false.}
outputs:
  - {name: output, tensor: T, shape: ["*S"], compare: moved}
sample:
  special_values: [nan, infinity, signed_zeros]
examples:
  - name: mixed
    source: NumPy, from the formula
    inputs:
      condition: [[true, false, false], [false, true, true]]
      a: [[1.5, -2, 0.25], [-4, 3, 5.5]]
      b: [[0.5, -1, 2], [4.5, -3, 1.5]]
    outputs:
      output: [[1.5, -1, 2], [4.5, 3, 5.5]]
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
  - name: other_bytes
    doc: Any byte but 0 is true. There is no limit on the rank.
    source: NumPy, from the formula
    inputs:
      condition: [[[[[2, 0]]]], [[[[128, 255]]]]]
      a: [[[[[1, 2]]]], [[[[3, 4]]]]]
      b: [[[[[-5, -6]]]], [[[[-7, -8]]]]]
    outputs:
      output: [[[[[1, -6]]]], [[[[3, 4]]]]]
  - name: saturated
    doc: Results fall beyond both ends of the output's range.
    source: NumPy, from the formula
    inputs:
      condition: [[true, false, false], [false, true, true]]
      a: [[60, -60, 10], [-1, 3.5, -33]]
      b: [[5, -64, -4], [40, 12, -11]]
    outputs:
      output: {stored: [[255, 0, 94], [255, 124, 0]]}
    types:
      - row: quant8
        quantization:
          a: {scale: 0.5, zero_point: 125}
          b: {scale: 1, zero_point: 64}
          output: {scale: 0.25, zero_point: 110}
  - name: integers
    doc: Values that float32 could not hold exactly.
    source: NumPy, from the formula
    inputs:
      condition: [[true, false, false], [false, true, true]]
      a: [[16777217, 1, 2], [3, 2147483647, -4]]
      b: [[5, -16777217, -2147483648], [6, 7, 8]]
    outputs:
      output: [[16777217, -16777217, -2147483648], [6, 2147483647, -4]]
    types: [int32]
