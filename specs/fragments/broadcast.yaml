# Two tensors of type T that broadcast against each other.
params:
  a: a # The names of the inputs.
  b: b
  constant_b: false
  max_rank: null
  may_be_empty: false
  result: T
  compare: tolerance
inputs:
  - name: $a
    tensor: T
    max_rank: $max_rank
    may_be_empty: $may_be_empty
    enforced: {rank: validation}
  - name: $b
    tensor: T
    max_rank: $max_rank
    may_be_empty: $may_be_empty
    constant: $constant_b
    enforced: {rank: validation}
outputs:
  - {name: output, tensor: $result, shape: "broadcast($a.shape, $b.shape)", compare: $compare}
rules:
  broadcastable:
    require: broadcastable($a.shape, $b.shape)
    says: aligned at the last axis, each pair of extents is equal or holds a 1
    violate: {$b.shape: "$a.shape[:-1] + [$a.shape[-1] + 1]"}
