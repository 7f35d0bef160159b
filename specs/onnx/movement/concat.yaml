op: Concat
versions: [4, 11, 13]
summary: Joins tensors end to end along an axis.
include:
  - onnx_any_type
  - {use: onnx_drawn_dims, with: {min_rank: 1}}
inputs:
  - {name: tensors, tensor: T, variadic: true}
attributes:
  - name: axis
    scalar: int64
    doc: A negative one counts from the end.
    min: -len(extents)
    max: len(extents) - 1
outputs:
  - name: joined
    tensor: T
    shape: replace(extents, axis, sum(t.shape[axis] for t in tensors))
    compare: moved
let:
  extents: common([t.shape for t in tensors])
  along: wrap(axis, len(extents))
rules:
  equal-ranks:
    require: all(t.rank == len(extents) for t in tensors)
    says: the inputs have one rank
    violate: {tensors.shape: "tensors[-1].shape + [1]"}
  equal-extents:
    require: all(replace(t.shape, axis, 0) == replace(extents, axis, 0) for t in tensors)
    says: the inputs differ in extent only along the axis
    violate: {tensors.shape: "[n + 1 for n in tensors[-1].shape]"}
sample:
  draw:
    axis: pick(-rank if version >= 11 else 0, rank - 1)
    lengths: "[dims[axis]] + [extent(1, 4) for i in range(len(tensors) - 1)]"
    tensors.shape: replace(dims, axis, lengths[member])
  special_values: [nan, infinity, signed_zeros]
notes:
  - Version 4 does not say whether the axis may be negative, so no case of it has such an axis.
examples:
  - name: columns
    doc: The second input is empty.
    source: ONNX Runtime and onnx.reference
    inputs: {tensors: [[[1], [2]], {shape: [2, 0]}, [[3, 4], [5, 6]]]}
    attributes: {axis: 1}
    outputs: {joined: [[1, 3, 4], [2, 5, 6]]}
    types: [float32, int64]
  - name: from_the_end
    source: ONNX Runtime and onnx.reference
    since: 11
    inputs: {tensors: [[[1, 2]], [[3, 4], [5, 6]]]}
    attributes: {axis: -2}
    outputs: {joined: [[1, 2], [3, 4], [5, 6]]}
standard_names: {inputs: tensors}
