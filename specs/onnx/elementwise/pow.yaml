op: Pow
versions: [7, 12, 13, 15]
summary: Raises each element of the first tensor to the power of the second.
types:
  - {T: float32, Exponent: float32, until: 7}
  - {T: float16, Exponent: float16, until: 7}
  - {T: float64, Exponent: float64, until: 7}
  - T: [float32, float16, float64, int32, int64]
    Exponent: &exponents [float32, float16, float64, int32, int64, int8, int16, uint8, uint16, uint32, uint64]
    since: 12
  - {T: bfloat16, Exponent: *exponents, since: 13}
  - {T: [float32, float16, float64, bfloat16, int32, int64], Exponent: bfloat16, since: 15}
include:
  - {use: onnx_broadcast, with: {second: Exponent}}
unsettled:
  not-whole:
    when: a.is_integer and any(y < 0 or y != floor(y) for y in b)
    says: how a power of an integer is rounded if it is not whole. The reference rounds towards zero
sample:
  draw:
    # Engines have shortcuts for whole exponents, which are also the only ones of a negative base.
    whole: a.is_integer or b.is_integer or flip()
    negative_base: whole and flip()
    span: "[1.0, 9.0] if a.is_integer else [0.25, 4]"
    a.range: "[-span[1], -span[0]] if negative_base else span"
    least: 0 if a.is_integer or b.lowest == 0 else -3
    b: >-
      [1.0 * round(y) if whole else round(y * 16) / 16
       for y in [uniform(least, 4) for i in range(b.size)]]
  require: ["not a.is_integer or pow(a.peak, b.peak) <= output.highest"]
  special_values: [nan, infinity, zeros]
accuracy:
  terms: 3 # A logarithm, a product and an exponential.
notes:
  - The standard does not say what an integer power that overflows gives, so no case has one.
examples:
  - name: broadcast
    doc: Each operand is repeated along an axis of the other.
    source: NumPy and ONNX Runtime
    inputs: {a: [[2.25], [4]], b: [0.5, -1, 3]}
    outputs: {output: [[1.5, 0.444444444, 11.390625], [2, 0.25, 64]]}
    types: [float32-float32, float16-float16]
  - name: negative_base
    source: NumPy and ONNX Runtime
    inputs: {a: [-1.5, -2, 0, 3], b: 2}
    outputs: {output: [2.25, 4, 0, 9]}
    types: [float32-float32, float32-int64]
  - name: integers
    source: NumPy and ONNX Runtime
    inputs: {a: [-3, 7, 1], b: [19, 0, 100]}
    outputs: {output: [-1162261467, 1, 1]}
    types: [int32-int32, int64-int64]
  - name: beyond_float64
    doc: A power that a double could not hold exactly.
    source: NumPy and onnx.reference
    inputs: {a: [3], b: [39]}
    outputs: {output: [4052555153018976267]}
    types: [int64-int64]
standard_names: {X: a, "Y": b}
