op: Equal
versions: [7, 11, 13, 19]
summary: Tells for each element whether that of the first tensor is equal to that of the second.
discontinuous: true
include:
  - onnx_comparison
types:
  - {T: [int32, int64, bool]}
  - {T: [float32, float16, float64, int8, int16, uint8, uint16, uint32, uint64], since: 11}
  - {T: bfloat16, since: 13}
harmless_faults:
  swap.a.b: Equality is symmetric.
examples:
  - name: broadcast
    doc: Each operand is repeated along an axis of the other.
    source: NumPy and ONNX Runtime
    inputs: {a: [[1.5], [-2]], b: [-2, 1.5, 0]}
    outputs: {output: [[false, true, false], [true, false, false]]}
    types: [float32, float16]
  - name: beyond_float64
    doc: Numbers that a double or an int32 could not tell apart.
    source: NumPy and ONNX Runtime
    inputs: {a: [9007199254740992, 9007199254740993, 9007199254740993, 4294967297], b: [9007199254740993, 9007199254740992, 9007199254740993, 1]}
    outputs: {output: [false, false, true, false]}
    types: [int64, uint64]
