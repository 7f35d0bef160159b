op: Max
versions: [8, 12, 13]
summary: Gives the largest of any number of tensors, element by element.
include:
  - onnx_extremum
examples:
  - name: broadcast
    source: NumPy and ONNX Runtime
    inputs: {tensors: [[0.25, -3, 4], 0.5, [[1.5], [-2]]]}
    outputs: {output: [[1.5, 1.5, 4], [0.5, 0.5, 4]]}
    types: [float32, float16]
  - name: one_tensor
    source: NumPy and ONNX Runtime
    inputs: {tensors: [[1, -2.5]]}
    outputs: {output: [1, -2.5]}
    types: [float32]
  - name: beyond_float64
    doc: Numbers that a double could not tell apart.
    source: NumPy and ONNX Runtime
    inputs: {tensors: [[9007199254740993, 9007199254740992, 4294967295], [9007199254740992, 9007199254740993, 1]]}
    outputs: {output: [9007199254740993, 9007199254740993, 4294967295]}
    types: [int64, uint64]
standard_names: {data_0: tensors}
