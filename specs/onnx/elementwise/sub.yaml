op: Sub
versions: [7, 13, 14]
summary: Subtracts the second tensor from the first, element by element.
include:
  - onnx_arithmetic
sample:
  draw:
    a.range: "[a.highest / 4, a.highest] if a.lowest == 0 else []"
    b.range: "[0, a.highest / 4 * 0.99] if a.lowest == 0 else []"
  require:
    - >-
      not a.is_integer or a.size == 0 or b.size == 0 or
      (output.lowest <= min(a) - max(b) and max(a) - min(b) <= output.highest)
  special_values: [nan, infinity, zeros]
examples:
  - name: broadcast
    doc: Each operand is repeated along an axis of the other.
    source: NumPy and ONNX Runtime
    inputs: {a: [[1.5], [-2]], b: [0.5, -1, 4]}
    outputs: {output: [[1, 2.5, -2.5], [-2.5, -1, -6]]}
    types: [float32, float16]
  - name: beyond_float64
    doc: Numbers that a double could not hold exactly.
    source: NumPy and ONNX Runtime
    inputs: {a: [9007199254740995, 9223372036854775807], b: [2, 9223372036854775806]}
    outputs: {output: [9007199254740993, 1]}
    types: [int64, uint64]
