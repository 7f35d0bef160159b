# Any number of ONNX tensors that broadcast against each other, as in NumPy.
params: {compare: tolerance}
inputs:
  - {name: tensors, tensor: T, variadic: true}
outputs:
  - {name: output, tensor: T, shape: extents, compare: $compare}
let:
  rank: max(t.rank for t in tensors)
  padded: "[[1] * (rank - t.rank) + t.shape for t in tensors]"
  # An extent of 1 leaves the inner list empty, so `common` finds the first that is known not to be 1.
  extents: >-
    [1 if all(s[i] == 1 for s in padded)
     else common([[n for n in [s[i]] if n != 1][0] for s in padded]) for i in range(rank)]
rules:
  broadcastable:
    require: all(broadcastable(t.shape, extents) for t in tensors)
    says: aligned at the last axis, the extents of each axis are equal, but for those that are 1
    violate: {tensors.shape: "extents[:-1] + [extents[-1] + 1]"}
sample:
  draw:
    axes: pick(0, 4)
    dims: reversed([extent(1, 4) for each_axis in range(axes)])
    # How many of the tensors are sure to have all of `dims`. 0: none, 1: one, 2: all.
    pattern: pick_from([0, 1, 2])
    full: pick(0, len(tensors) - 1)
    tensors.shape: >-
      dims if pattern == 2 or (pattern == 1 and member == full)
      else [n if uniform(0, 1) < 0.6 else 1 for n in dims][floor(uniform(0, axes + 0.9)):]
  cases:
    # Whole vectors, and a tail of more than half a vector.
    same_shape: {pattern: 2, axes: 1, dims: 127, tensors.count: 3}
