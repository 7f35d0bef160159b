op: Or
versions: [7]
summary: Tells for each element whether either tensor is true.
include:
  - onnx_logical
examples:
  - name: truth_table
    source: NumPy and ONNX Runtime
    inputs: {a: [[false, false], [true, true]], b: [false, true]}
    outputs: {output: [[false, true], [true, true]]}
    types: [bool]
