op: And
versions: [7]
summary: Tells for each element whether both tensors are true.
include:
  - onnx_logical
examples:
  - name: truth_table
    source: NumPy and ONNX Runtime
    inputs: {a: [[false, false], [true, true]], b: [false, true]}
    outputs: {output: [[false, false], [false, true]]}
    types: [bool]
