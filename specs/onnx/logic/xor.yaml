op: Xor
versions: [7]
summary: Tells for each element whether exactly one of two tensors is true.
include:
  - onnx_logical
examples:
  - name: truth_table
    source: NumPy and ONNX Runtime
    inputs: {a: [[false, false], [true, true]], b: [false, true]}
    outputs: {output: [[false, true], [true, false]]}
    types: [bool]
  - name: same_shape
    source: NumPy and ONNX Runtime
    inputs: {a: [true, true, false, false, true], b: [false, true, true, false, true]}
    outputs: {output: [true, false, true, false, false]}
