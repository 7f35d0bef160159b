op: Less
versions: [9, 13]
summary: Tells for each element whether that of the first tensor is less than that of the second.
discontinuous: true
include:
  - {use: onnx_floats, with: {bfloat16: 13}}
  - onnx_integers
  - onnx_comparison
examples:
  - name: broadcast
    doc: Each operand is repeated along an axis of the other.
    source: NumPy and ONNX Runtime
    inputs: {a: [[1.5], [-2]], b: [-2, 1.5, 0]}
    outputs: {output: [[false, false, false], [false, true, true]]}
    types: [float32, float16]
  - name: beyond_float64
    doc: Numbers that a double or an int32 could not tell apart.
    source: NumPy and ONNX Runtime
    inputs: {a: [9007199254740992, 9007199254740993, 9007199254740993, 4294967297], b: [9007199254740993, 9007199254740992, 9007199254740993, 1]}
    outputs: {output: [true, false, false, false]}
    types: [int64, uint64]
