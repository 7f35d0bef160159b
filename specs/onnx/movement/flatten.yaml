op: Flatten
versions: [9, 11, 13, 21, 23, 24, 25]
summary: Makes a matrix of a tensor. The axes before `axis` become its rows, and the others its columns.
include: [onnx_any_type, onnx_drawn_dims]
inputs:
  - {name: input, tensor: T}
attributes:
  - {name: axis, scalar: int64, min: -input.rank, max: input.rank, default: 1}
outputs:
  - name: output
    tensor: T
    shape: ["product(input.shape[:axis])", "product(input.shape[axis:])"]
    compare: moved
rules:
  default-axis:
    require: axis.present or input.rank >= 1
    says: an input of rank 0 comes with the axis 0
    violate: {input.shape: []}
sample:
  draw:
    input.shape: dims
    axis: pick(-rank if version >= 11 else 0, rank)
  special_values: [nan, infinity, signed_zeros]
notes:
  - Version 9 has no negative axis. Exporters write one, so it is accepted, but no case of that version has one.
examples:
  - name: default_axis
    source: ONNX Runtime and onnx.reference
    inputs: {input: [[[1, 2], [3, 4]], [[5, 6], [7, 8]]]}
    outputs: {output: [[1, 2, 3, 4], [5, 6, 7, 8]]}
    types: [float32, int64]
  - name: one_column
    source: ONNX Runtime and onnx.reference
    inputs: {input: [[1, 2], [3, 4]]}
    attributes: {axis: 2}
    outputs: {output: [[1], [2], [3], [4]]}
