op: Scatter
versions: [9]
until: 10
summary: Copies a tensor and replaces one element for each index. ScatterElements took its place.
include: [onnx_indexed_types]
inputs:
  - use: onnx_scattered_elements
let:
  replaces: true
unsettled:
  repeated-index:
    when: collide
    says: which update an element keeps if it gets several
notes:
  - The standard does not say whether an index may be negative. Such an index is accepted, but no case has one.
examples:
  - name: rows
    source: NumPy and ONNX Runtime
    inputs: {data: [[1, 2], [3, 4], [5, 6]], indices: [[2, 0], [1, 2]], updates: [[7, 8], [9, 10]]}
    outputs: {output: [[1, 8], [9, 4], [7, 10]]}
    types: [float32-int64, int64-int32]
  - name: columns
    source: NumPy and ONNX Runtime
    inputs: {data: [[1, 2, 3], [4, 5, 6]], indices: [[2, 0]], updates: [[7, 8]]}
    attributes: {axis: 1}
    outputs: {output: [[8, 2, 7], [4, 5, 6]]}
