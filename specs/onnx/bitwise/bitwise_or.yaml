op: BitwiseOr
versions: [18]
summary: Gives the bitwise or of two tensors, element by element.
include:
  - onnx_bitwise
examples:
  - name: broadcast
    source: NumPy and ONNX Runtime
    inputs: {a: [[12, 5, 7], [-6, -128, 1]], b: [10, -1, 0]}
    outputs: {output: [[14, -1, 7], [-6, -1, 1]]}
    types: [int32, int8, int64]
