op: Gather
versions: [1, 11, 13]
summary: Picks slices of a tensor along an axis, by index.
doc: In the output, the whole shape of the indices takes the place of the axis.
include:
  - onnx_indexed_types
  - {use: onnx_drawn_dims, with: {min_rank: 1, max_rank: 4}}
inputs:
  - {name: data, tensor: T, min_rank: 1}
  - {name: indices, tensor: Tind, doc: A negative one counts from the end.}
attributes:
  - {name: axis, scalar: int64, min: -data.rank, max: data.rank - 1, default: 0}
outputs:
  - name: output
    tensor: T
    shape: data.shape[:along] + indices.shape + data.shape[along + 1:]
    compare: moved
let:
  along: wrap(axis, data.rank)
  length: data.shape[axis]
rules:
  indices-in-range:
    require: all(-length <= i < length for i in indices)
    says: each index lies within the axis
    violate: {indices: "replace(indices, -1, length)"}
sample:
  draw:
    data.shape: dims
    indices_rank: pick(0, min(3, 6 - rank))
    indices: >-
      [min(floor(uniform(-length if version >= 11 else 0, length)), length - 1)
       for i in range(indices.size)]
  special_values: [nan, infinity, signed_zeros]
notes:
  - Version 1 does not say whether an index may be negative. Exporters write such indices, so they are accepted, but no case of it has one.
examples:
  - name: columns
    source: ONNX Runtime and onnx.reference
    inputs: {data: [[1, 2, 3], [4, 5, 6]], indices: [[2, 0], [1, 2]]}
    attributes: {axis: 1}
    outputs: {output: [[[3, 1], [2, 3]], [[6, 4], [5, 6]]]}
    types: [float32-int64, int64-int32]
  - name: last_row
    doc: An index of rank 0 removes the axis.
    source: ONNX Runtime and onnx.reference
    since: 11
    inputs: {data: [[1, 2, 3], [4, 5, 6]], indices: -1}
    outputs: {output: [4, 5, 6]}
