# Two ONNX tensors that broadcast against each other, as in NumPy.
params: {second: T, result: T, compare: tolerance}
inputs:
  - {name: a, tensor: T}
  - {name: b, tensor: $second}
outputs:
  - {name: output, tensor: $result, shape: "broadcast(a.shape, b.shape)", compare: $compare}
rules:
  broadcastable:
    require: broadcastable(a.shape, b.shape)
    says: aligned at the last axis, each pair of extents is equal or holds a 1
    violate: {b.shape: "a.shape[:-1] + [a.shape[-1] + 1]"}
sample:
  draw:
    rank: pick(0, 5)
    dims: reversed([extent(1, 4) for each_axis in range(rank)])
    # Engines have a path for each. The axes of `dims` that the smaller operand has are
    # 0: all, 1: none, 2: the last, 3: all but the last, 4: some, and the other lacks some of those.
    pattern: pick_from([0, 1, 2, 3, 4])
    kept: >-
      [[true, false, i == rank - 1, i < rank - 1, uniform(0, 1) < 0.5][pattern]
       for i in range(rank)]
    smaller: "[dims[i] if kept[i] else 1 for i in range(rank)]"
    larger: >-
      [1 if pattern == 4 and kept[i] and uniform(0, 1) < 0.7 else dims[i] for i in range(rank)]
    leading_ones: len([i for i in range(rank) if not any(kept[:i + 1])])
    dropped: pick(0, leading_ones)
    smaller_first: flip()
    a.shape: smaller[dropped:] if smaller_first else larger
    b.shape: larger if smaller_first else smaller[dropped:]
  cases:
    # Whole vectors, and a tail of more than half a vector.
    same_shape: {pattern: 0, rank: 1, dims: 127}
    single_second: {pattern: 1, smaller_first: 0, rank: 1, dims: 127}
