op: Size
versions: [1, 13, 19, 21, 23, 24, 25]
summary: Counts the elements of a tensor.
include:
  - {use: onnx_any_type, with: {float8: 19}}
inputs:
  - {name: data, tensor: T}
outputs:
  - {name: size, tensor: int64, shape: [], compare: exact}
harmless_faults:
  "tail.*": The result is one number.
examples:
  - name: matrix
    source: ONNX Runtime and onnx.reference
    inputs: {data: [[1, 2, 3], [4, 5, 6]]}
    outputs: {size: 6}
  - name: rank_zero
    source: ONNX Runtime and onnx.reference
    inputs: {data: 5}
    outputs: {size: 1}
  - name: open_extents
    source: ONNX Runtime and onnx.reference
    inputs: {data: {data: [[1, 2, 3], [4, 5, 6]], declared: [-1, -1]}}
    outputs: {size: 6}
