op: GatherElements
versions: [11, 13]
summary: Picks one element for each index, which replaces the index's own position along one axis.
include: [onnx_indexed_types]
inputs:
  - use: onnx_element_indices
outputs:
  - {name: output, tensor: T, shape: indices.shape, compare: moved}
sample:
  draw:
    indices.shape: replace(dims, axis, dims[axis] + pick(0, 3))
    indices: "[min(floor(uniform(-length, length)), length - 1) for i in range(indices.size)]"
  special_values: [nan, infinity, signed_zeros]
examples:
  - name: rows
    source: ONNX Runtime and onnx.reference
    inputs: {data: [[1, 2, 3], [4, 5, 6], [7, 8, 9]], indices: [[1, -1, 0], [2, 0, -3]]}
    outputs: {output: [[4, 8, 3], [7, 2, 3]]}
    types: [float32-int64, int64-int32]
  - name: fewer_rows
    doc: The indices cover only the first two rows.
    source: NumPy and ONNX Runtime
    inputs: {data: [[1, 2], [3, 4], [5, 6]], indices: [[1, 1, 0], [0, 1, 0]]}
    attributes: {axis: 1}
    outputs: {output: [[2, 2, 1], [3, 4, 3]]}
