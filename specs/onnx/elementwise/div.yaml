op: Div
versions: [7, 13, 14]
summary: Divides the first tensor by the second, element by element.
doc: An integer quotient is rounded towards zero.
include:
  - onnx_arithmetic
unsettled:
  zero-divisor:
    when: a.is_integer and 0 in b
    says: what an integer divided by zero gives
sample:
  draw:
    negative_divisor: b.lowest < 0 and flip()
    span: "[1.0, 12.0] if b.is_integer else [0.25, 4]"
    b.range: "[-span[1], -span[0]] if negative_divisor else span"
  special_values: [nan, infinity, signed_zeros]
accuracy:
  terms: 2 # A reciprocal and a product.
examples:
  - name: broadcast
    doc: Each operand is repeated along an axis of the other.
    source: NumPy and ONNX Runtime
    inputs: {a: [[1.5], [-2]], b: [0.5, -1, 4]}
    outputs: {output: [[3, -1.5, 0.375], [-4, 2, -0.5]]}
    types: [float32, float16]
  - name: towards_zero
    source: the standard's text and ONNX Runtime
    inputs: {a: [-11, 11, -11, 11], b: [3, 3, -3, -3]}
    outputs: {output: [-3, 3, 3, -3]}
    types: [int32, int64, int8]
  - name: beyond_float64
    doc: Quotients that a double would round.
    source: NumPy and ONNX Runtime
    inputs: {a: [9223372036854775806, 9007199254740993], b: [9223372036854775807, 1]}
    outputs: {output: [0, 9007199254740993]}
    types: [int64, uint64]
