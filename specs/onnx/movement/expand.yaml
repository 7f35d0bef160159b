op: Expand
versions: [8, 13]
summary: Repeats a tensor by broadcasting it against a shape.
doc: Both sides broadcast, so the output keeps an extent of the input where `shape` has a 1 or no axis.
include:
  - onnx_any_type
  - onnx_drawn_dims
inputs:
  - {name: input, tensor: T}
  - {name: shape, tensor: int64, shape: [K], min: 0, constant: true, enforced: {rank: never}}
outputs:
  - {name: output, tensor: T, shape: "broadcast(input.shape, shape)", compare: moved}
rules:
  broadcastable:
    require: broadcastable(input.shape, shape)
    says: aligned at the last axis, each pair of extents is equal or holds a 1
    violate: {shape: "[n + 1 for n in input.shape]"}
sample:
  draw:
    # Which of the two has fewer axes. 0: neither, 1: the input, 2: the shape.
    shorter: pick_from([0, 1, 2])
    dropped: pick(min(1, rank), rank)
    input.shape: "[1 if uniform(0, 1) < 0.5 else n for n in dims][dropped if shorter == 1 else 0:]"
    K: rank - (dropped if shorter == 2 else 0)
    shape: "[1 if uniform(0, 1) < 0.25 else n for n in dims][rank - K:]"
  special_values: [nan, infinity, signed_zeros]
examples:
  - name: both_ways
    doc: The 1 in the shape keeps the input's extent.
    source: ONNX Runtime and onnx.reference
    inputs: {input: [[1], [2]], shape: [2, 1, 3]}
    outputs: {output: [[[1, 1, 1], [2, 2, 2]], [[1, 1, 1], [2, 2, 2]]]}
    types: [float32, int64]
  - name: to_empty
    source: ONNX Runtime and onnx.reference
    inputs: {input: [[1], [2]], shape: [2, 0]}
    outputs: {output: {shape: [2, 0]}}
