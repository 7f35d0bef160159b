op: Where
versions: [9, 16]
summary: Takes each element from the first tensor where a condition is true, and else from the second.
include:
  - {use: onnx_any_type, with: {bfloat16: 16, float8: 9999, bits4: 9999, float4: 9999, float8e8m0: 9999, bits2: 9999}}
inputs:
  - {name: condition, tensor: bool}
  - {name: a, tensor: T}
  - {name: b, tensor: T}
outputs:
  - {name: output, tensor: T, shape: "broadcast(condition.shape, broadcast(a.shape, b.shape))", compare: moved}
rules:
  broadcastable:
    require: >-
      broadcastable(a.shape, b.shape) and broadcastable(condition.shape, a.shape)
      and broadcastable(condition.shape, b.shape)
    says: aligned at the last axis, the extents of each axis are equal, but for those that are 1
    violate: {b.shape: "a.shape[:-1] + [a.shape[-1] + 1]"}
sample:
  draw:
    rank: pick(0, 5)
    dims: reversed([extent(1, 4) for each_axis in range(rank)])
    # Each operand has 0: all of `dims`, 1: rank 0, 2: some of the axes.
    condition_axes: pick_from([0, 1, 2])
    a_axes: pick_from([0, 1, 2])
    b_axes: pick_from([0, 1, 2])
    condition.shape: >-
      [dims, [], [n if uniform(0, 1) < 0.6 else 1 for n in dims][floor(uniform(0, rank)):]][condition_axes]
    a.shape: >-
      [dims, [], [n if uniform(0, 1) < 0.6 else 1 for n in dims][floor(uniform(0, rank)):]][a_axes]
    b.shape: >-
      [dims, [], [n if uniform(0, 1) < 0.6 else 1 for n in dims][floor(uniform(0, rank)):]][b_axes]
  cases:
    # Whole vectors, and a tail of more than half a vector.
    same_shape: {condition_axes: 0, a_axes: 0, b_axes: 0, rank: 1, dims: 127}
  special_values: [nan, infinity, signed_zeros]
examples:
  - name: broadcast
    source: NumPy and ONNX Runtime
    inputs: {condition: [[true], [false]], a: [1, 2, 3], b: 7}
    outputs: {output: [[1, 2, 3], [7, 7, 7]]}
    types: [float32, int64, uint8]
  - name: not_finite
    doc: An element that is not chosen has no effect, whatever it is.
    source: NumPy and ONNX Runtime
    inputs: {condition: [true, false, false], a: [1, .nan, .inf], b: [-.inf, 2, -.inf]}
    outputs: {output: [1, 2, -.inf]}
    types: [float32]
standard_names: {X: a, "Y": b}
