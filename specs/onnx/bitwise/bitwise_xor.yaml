op: BitwiseXor
versions: [18]
summary: Gives the bitwise exclusive or of two tensors, element by element.
include:
  - onnx_bitwise
examples:
  - name: broadcast
    source: NumPy and ONNX Runtime
    inputs: {a: [[12, 5, 7], [-6, -128, 1]], b: [10, -1, 0]}
    outputs: {output: [[6, -6, 7], [-16, 127, 1]]}
    types: [int32, int8, int64]
