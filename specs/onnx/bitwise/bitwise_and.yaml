op: BitwiseAnd
versions: [18]
summary: Gives the bitwise and of two tensors, element by element.
include:
  - onnx_bitwise
examples:
  - name: broadcast
    source: NumPy and ONNX Runtime
    inputs: {a: [[12, 5, 7], [-6, -128, 1]], b: [10, -1, 0]}
    outputs: {output: [[8, 5, 0], [10, -128, 0]]}
    types: [int32, int8, int64]
