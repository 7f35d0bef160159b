op: Mul
versions: [7, 13, 14]
summary: Multiplies two tensors, element by element.
include:
  - onnx_arithmetic
sample:
  draw:
    reach: floor(sqrt(a.highest) * 0.999) if a.is_integer else 0
    span: "[max(-reach, a.lowest), reach] if a.is_integer else []"
    a.range: span
    b.range: span
  require: ["not a.is_integer or a.peak * b.peak <= output.highest"]
  special_values: [nan, infinity, signed_zeros]
harmless_faults:
  swap.a.b: Multiplication commutes.
examples:
  - name: broadcast
    doc: Each operand is repeated along an axis of the other.
    source: NumPy and ONNX Runtime
    inputs: {a: [[1.5], [-2]], b: [0.5, -1, 4]}
    outputs: {output: [[0.75, -1.5, 6], [-1, 2, -8]]}
    types: [float32, float16]
  - name: beyond_float64
    doc: Products that a double could not hold exactly.
    source: NumPy and ONNX Runtime
    inputs: {a: [3037000499, 3], b: [3037000497, 9007199254740993]}
    outputs: {output: [9223372024852248003, 27021597764222979]}
    types: [int64, uint64]
