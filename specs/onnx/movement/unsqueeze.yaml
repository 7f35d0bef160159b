op: Unsqueeze
versions: [1, 11, 13, 21, 23, 24, 25]
summary: Inserts axes of extent 1.
include:
  - onnx_any_type
  - {use: onnx_drawn_dims, with: {max_rank: 4}}
inputs:
  - {name: data, tensor: T}
  - name: axes
    tensor: int64
    doc: Where the new axes are in the output, in any order.
    max_rank: 1
    constant: true
    since: 13
    enforced: {rank: never}
attributes:
  - {name: old_axes, called: axes, list: int64, until: 11}
outputs:
  - name: expanded
    tensor: T
    shape: >-
      [1 if i in listed else data.shape[i - sum(1 if a < i else 0 for a in listed)]
       for i in range(new_rank)]
    compare: moved
let:
  given: axes if version >= 13 else old_axes
  new_rank: data.rank + len(given)
  listed: "[wrap(a, new_rank) for a in given]"
rules:
  axes-in-range:
    require: all(-new_rank <= a < new_rank for a in given)
    says: each axis is one of the output's
    violate: {data.shape: []}
  distinct-axes:
    require: distinct(listed)
    says: no axis is listed twice
    violate: {axes: [0, 0], old_axes: [0, 0]}
sample:
  draw:
    data.shape: dims
    count: pick(1, min(3, 6 - rank))
    chosen: >-
      [i - (rank + count if version >= 11 and uniform(0, 1) < 0.5 else 0)
       for i in shuffled(range(rank + count))[:count]]
    axes.shape: [count]
    axes: chosen
    old_axes: chosen
  special_values: [nan, infinity, signed_zeros]
notes:
  - Version 1 has no negative axes. Exporters write them, so they are accepted, but no case of it has one.
  - Exporters also write a single axis with rank 0, which is accepted.
examples:
  - name: attribute
    source: ONNX Runtime and onnx.reference
    inputs: {data: [[1, 2], [3, 4]]}
    attributes: {old_axes: [0, 3]}
    outputs: {expanded: [[[[1], [2]], [[3], [4]]]]}
  - name: column
    source: ONNX Runtime and onnx.reference
    inputs: {data: [1, 2]}
    attributes: {old_axes: [1]}
    outputs: {expanded: {declared: [-1, -1], data: [[1], [2]]}}
  - name: any_order
    source: ONNX Runtime and onnx.reference
    inputs: {data: [[1, 2], [3, 4]], axes: [3, 1]}
    outputs: {expanded: [[[[1], [2]]], [[[3], [4]]]]}
    types: [float32, int64]
  - name: from_the_end
    source: ONNX Runtime and onnx.reference
    inputs: {data: 5, axes: [-1]}
    outputs: {expanded: [5]}
