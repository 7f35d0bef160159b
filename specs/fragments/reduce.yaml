# All but the types and the formula of an operation that folds some axes of a tensor.
params:
  compare: exact
  flag: bool # The type of `keep_dims`,
  keeps: keep_dims # and when it counts as set.
inputs:
  - {name: input, tensor: T, max_rank: 4, enforced: {rank: validation}}
  - name: axes
    tensor: int32
    doc: The axes to reduce, in any order. Negative ones count from the end, and repeats count once.
    shape: [K]
    constant: true
    min: -input.rank
    max: input.rank - 1
  - {name: keep_dims, scalar: $flag, doc: Reduced axes stay with an extent of 1.}
outputs:
  - name: output
    tensor: T
    shape: kept_shape if $keeps else squeezed_shape
    quantized_like: input
    compare: $compare
let:
  reduced: "[wrap(axis, input.rank) for axis in axes]"
  kept_shape: "[1 if i in reduced else input.shape[i] for i in range(input.rank)]"
  squeezed_shape: "[input.shape[i] for i in range(input.rank) if i not in reduced]"
