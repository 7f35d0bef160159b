op: Squeeze
versions: [1, 11, 13, 21, 23, 24, 25]
summary: Removes axes of extent 1.
include: [onnx_any_type, onnx_drawn_dims]
inputs:
  - {name: data, tensor: T}
  - name: axes
    tensor: int64
    doc: The axes to remove, by default all of extent 1.
    max_rank: 1
    optional: true
    trailing: true
    constant: true
    since: 13
    enforced: {rank: never}
attributes:
  - {name: old_axes, called: axes, list: int64, optional: true, until: 11}
outputs:
  - name: squeezed
    tensor: T
    shape: >-
      [data.shape[i] for i in range(data.rank) if (i not in listed if has_axes else data.shape[i] != 1)]
    compare: moved
let:
  has_axes: axes.present or old_axes.present
  given: axes if axes.present else old_axes if old_axes.present else []
  listed: "[wrap(a, data.rank) for a in given]"
rules:
  axes-in-range:
    require: all(-data.rank <= a < data.rank for a in given)
    says: each axis is one of the input's
    violate: {data.shape: []}
  extent-one:
    require: all(data.shape[a] == 1 for a in given)
    says: each listed axis has extent 1
    violate: {data.shape: "replace(data.shape, given[0], 2)"}
unsettled:
  empty-list:
    when: has_axes and len(given) == 0
    says: whether an empty list of axes removes none or all of those of extent 1
  repeated-axis:
    when: not distinct(listed)
    says: whether an axis may be listed twice
disputed:
  unsorted-axes:
    when: version < 11 and given != sorted(given)
    says: axes that are not in rising order, before version 11
sample:
  draw:
    removed: shuffled(range(rank))[:pick(1, max(rank - 1, 1))]
    data.shape: "[1 if i in removed else dims[i] for i in range(rank)]"
    chosen: "[i - (rank if version >= 11 and uniform(0, 1) < 0.5 else 0) for i in removed]"
    axes.shape: [len(removed)]
    axes: chosen
    old_axes: chosen
  special_values: [nan, infinity, signed_zeros]
notes:
  - Version 1 has no negative axes. Exporters write them, so they are accepted, but no case of it has one.
examples:
  - name: every_axis
    source: ONNX Runtime and onnx.reference
    inputs: {data: [[[1], [2]]]}
    outputs: {squeezed: [1, 2]}
    types: [float32, int64]
  - name: attribute
    source: ONNX Runtime and onnx.reference
    inputs: {data: [[[1], [2]]]}
    attributes: {old_axes: [0]}
    outputs: {squeezed: {declared: [-1, -1], data: [[1], [2]]}}
  - name: from_the_end
    source: ONNX Runtime and onnx.reference
    inputs: {data: [[[[1], [2]]]], axes: [-1, 0]}
    outputs: {squeezed: [[1, 2]]}
