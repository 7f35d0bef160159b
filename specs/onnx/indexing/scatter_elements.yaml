op: ScatterElements
versions: [11, 13, 16, 18, 29]
summary: Copies a tensor and updates one element for each index.
doc: An index replaces its own position along the axis, as in GatherElements.
include: [onnx_indexed_types]
inputs:
  - {use: onnx_scattered_elements, with: {compare: sum}}
attributes:
  - use: onnx_scatter_reduction
let:
  replaces: reduction == 'none'
examples:
  - name: rows
    source: ONNX Runtime and onnx.reference
    inputs: {data: [[1, 2], [3, 4], [5, 6]], indices: [[2, 0], [1, -1]], updates: [[7, 8], [9, 10]]}
    outputs: {output: [[1, 8], [9, 4], [7, 10]]}
    types: [float32-int64, int64-int32]
  - name: flags
    source: ONNX Runtime and onnx.reference
    inputs: {data: [[true, false, false]], indices: [[2, 0]], updates: [[true, false]]}
    attributes: {axis: 1}
    outputs: {output: [[false, false, true]]}
    types: [bool-int64]
  - name: product
    doc: Two updates go to one element.
    source: ONNX Runtime and onnx.reference
    inputs: {data: [[1, 2, 3], [4, 5, 6]], indices: [[1, -2]], updates: [[3, -2]]}
    attributes: {axis: 1, reduction: mul}
    outputs: {output: [[1, -12, 3], [4, 5, 6]]}
  - name: mean
    doc: The old value counts too, and -3.5 is rounded down.
    source: NumPy and onnx.reference
    since: 29
    inputs: {data: [1, 2, 3], indices: [0, 1, 0], updates: [4, -9, 6]}
    attributes: {reduction: mean}
    outputs: {output: [3, -4, 3]}
    types: [int32-int64]
