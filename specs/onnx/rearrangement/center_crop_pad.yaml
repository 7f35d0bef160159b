op: CenterCropPad
versions: [18]
summary: Crops a tensor about its centre, or pads it with zeros, to given extents.
doc: Where the difference is odd, the extra element is removed or added at the end of the axis.
include:
  - onnx_indexed_types
  - {use: onnx_drawn_dims, with: {min_rank: 1, max_rank: 4, max_extent: 5}}
inputs:
  - {name: data, tensor: T}
  - {name: shape, tensor: Tind, doc: The new extent of each listed axis., shape: [len(axes)], min: 0, constant: true,
     enforced: {rank: never}}
attributes:
  - {name: axes, list: int64, min: -data.rank, max: data.rank - 1, default: range(data.rank)}
outputs:
  - {name: output, tensor: T, shape: extents, compare: moved}
let:
  listed: "[wrap(a, data.rank) for a in axes]"
  extents: >-
    [sum(n if a == i else 0 for a, n in zip(listed, shape)) if i in listed else data.shape[i]
     for i in range(data.rank)]
  corner: "[(to - n) // 2 if to >= n else -((n - to) // 2) for n, to in zip(data.shape, extents)]"
rules:
  distinct-axes:
    require: distinct(listed)
    says: no axis is listed twice
    violate: {axes: "[0] * len(axes)"}
    # The standard leaves the result undefined.
    enforced: never
sample:
  draw:
    data.shape: dims
    axes: "[i - (rank if uniform(0, 1) < 0.5 else 0) for i in shuffled(range(rank))[:pick(1, rank)]]"
    shape: "[max(dims[a] + round(uniform(-4, 4)), 1) for a in axes]"
  special_values: [nan, infinity, signed_zeros]
examples:
  - name: crop_and_pad
    doc: Both differences are odd.
    source: ONNX Runtime and onnx.reference
    inputs: {data: [[1, 2, 3, 4, 5]], shape: [4, 2]}
    outputs: {output: [[0, 0], [2, 3], [0, 0], [0, 0]]}
    types: [float32-int64, int64-int32]
  - name: one_axis
    source: ONNX Runtime and onnx.reference
    inputs: {data: [[1, 2], [3, 4]], shape: [4]}
    attributes: {axes: [-1]}
    outputs: {output: [[0, 1, 2, 0], [0, 3, 4, 0]]}
standard_names: {input_data: data}
