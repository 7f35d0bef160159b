op: GreaterOrEqual
versions: [12, 16]
summary: Tells for each element whether that of the first tensor is greater than or equal to that of the second.
discontinuous: true
include:
  - {use: onnx_floats, with: {bfloat16: 16}}
  - onnx_integers
  - onnx_comparison
examples:
  - name: broadcast
    doc: Each operand is repeated along an axis of the other.
    source: NumPy and ONNX Runtime
    inputs: {a: [[1.5], [-2]], b: [-2, 1.5, 0]}
    outputs: {output: [[true, true, true], [true, false, false]]}
    types: [float32, float16]
  - name: beyond_float64
    doc: Numbers that a double or an int32 could not tell apart.
    source: NumPy and ONNX Runtime
    inputs: {a: [9007199254740992, 9007199254740993, 9007199254740993, 4294967297], b: [9007199254740993, 9007199254740992, 9007199254740993, 1]}
    outputs: {output: [false, true, true, true]}
    types: [int64, uint64]
