op: Add
versions: [7, 13, 14]
summary: Adds two tensors, element by element.
include:
  - onnx_arithmetic
sample:
  require:
    - >-
      not a.is_integer or a.size == 0 or b.size == 0 or
      (output.lowest <= min(a) + min(b) and max(a) + max(b) <= output.highest)
  special_values: [nan, infinity, zeros]
harmless_faults:
  swap.a.b: Addition commutes.
examples:
  - name: broadcast
    doc: Each operand is repeated along an axis of the other.
    source: NumPy and ONNX Runtime
    inputs: {a: [[1.5], [-2]], b: [0.5, -1, 4]}
    outputs: {output: [[2, 0.5, 5.5], [-1.5, -3, 2]]}
    types: [float32, float16, float64, bfloat16]
  - name: rank_zero
    source: NumPy and ONNX Runtime
    inputs: {a: 3, b: 4}
    outputs: {output: 7}
    types: [float32, int8, int16, int32, int64, uint8, uint16, uint32, uint64]
  - name: beyond_float64
    doc: Sums that a double could not hold exactly.
    source: Python's integers and ONNX Runtime
    inputs: {a: [9007199254740993, -9223372036854775807], b: [2, -1]}
    outputs: {output: [9007199254740995, -9223372036854775808]}
    types:
      - int64
      - row: uint64
        inputs: {a: [9007199254740993, 18446744073709551612], b: [2, 3]}
        outputs: {output: [9007199254740995, 18446744073709551615]}
