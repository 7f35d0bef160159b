# An ONNX pool whose one window is all the spatial axes.
params: {compare: sum}
inputs:
  - {name: x, tensor: T, shape: [N, C, "*S"], min_rank: 2, enforced: {rank: never}}
outputs:
  - {name: y, tensor: T, shape: "[N, C] + [1] * len(S)", compare: $compare}
let:
  cells: product(S)
unsettled:
  no-cells:
    when: len(S) == 0 or cells == 0
    says: the result for an input with no spatial axis, or with an empty one
harmless_faults:
  tail.*: The last axis of the result has one element.
sample:
  draw:
    N: extent(1, 2)
    S_rank: pick_from([1, 2, 3])
  cases:
    large_plane: {S_rank: 2, S: 33, "S#1": 31, C: 2}
  layers:
    head: {S_rank: 2, S: 7, "S#1": 7, C: 1027}
