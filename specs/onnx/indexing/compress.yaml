op: Compress
versions: [9, 11, 28]
summary: Keeps the slices along an axis for which a condition is true.
doc: Without an axis, the input is flattened first. Slices beyond the end of the condition are dropped.
include:
  - {use: onnx_plain_types, with: {bfloat16: 28}}
  - {use: onnx_drawn_dims, with: {min_rank: 1, max_rank: 4}}
inputs:
  - {name: input, tensor: T, min_rank: 1, enforced: {rank: never}}
  - {name: condition, tensor: bool, shape: [K], enforced: {rank: never}}
attributes:
  - {name: axis, scalar: int64, min: -input.rank, max: input.rank - 1, optional: true}
outputs:
  - name: output
    tensor: T
    shape: replace(input.shape, axis, kept) if axis.present else [kept]
    compare: moved
let:
  flattened: not axis.present
  along: wrap(axis, input.rank)
  length: input.size if flattened else input.shape[axis]
  kept: sum(1 if keep else 0 for keep in condition)
rules:
  condition-fits:
    require: not any(condition[length:])
    says: the condition keeps no slice beyond the end of the axis
    violate: {input.shape: "[1] * input.rank"}
    # The standard speaks only of a condition that is too short.
    enforced: never
sample:
  draw:
    input.shape: dims
    axis: pick(-rank if version >= 11 else 0, rank - 1)
    K: max(length - max(pick(-3, 2), 0), min(length, 1))
  special_values: [nan, infinity, signed_zeros]
notes:
  - Version 9 does not say whether the axis may be negative, so no case of it has such an axis.
examples:
  - name: columns
    source: ONNX Runtime and onnx.reference
    inputs: {input: [[1, 2, 3], [4, 5, 6]], condition: [true, false, true]}
    attributes: {axis: 1}
    outputs: {output: [[1, 3], [4, 6]]}
    types: [float32, int64]
  - name: flattened
    doc: The condition is shorter than the input.
    source: ONNX Runtime and onnx.reference
    inputs: {input: [[1, 2, 3], [4, 5, 6]], condition: [false, true, false, true]}
    outputs: {output: [2, 4]}
