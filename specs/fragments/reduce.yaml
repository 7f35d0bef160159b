# All but the types and the formula of an operation that folds some axes of a tensor.
params:
  compare: exact
  flag: bool # The type of `keep_dims`,
  keeps: keep_dims # and when it counts as set.
  longest: 1001 # The longest axis of a computed case.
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
  folded: input.size // product(kept_shape)
  squeezed_shape: "[input.shape[i] for i in range(input.rank) if i not in reduced]"
sample:
  draw:
    mask: pick(1, [1, 3, 7, 15][input.rank - 1]) # Bit 0 reduces the last axis.
    chosen: shuffled([i for i in range(input.rank) if bit(mask, input.rank - 1 - i)])
    listed: chosen + chosen[:1] if flip() else chosen
    K: len(listed)
    axes: "[axis - input.rank * pick(0, 1) for axis in listed]"
  cases:
    long_rows: {input_rank: 2, mask: 1, input.shape: $longest, input.shape#1: 3}
    long_columns: {input_rank: 2, mask: 2, input.shape: 3, input.shape#1: $longest}
    images: {input_rank: 4, mask: 6, input.shape: 35, input.shape#1: 5, input.shape#2: 7,
             input.shape#3: 2}
  layers:
    global_pool: {input_rank: 4, mask: 6, input.shape: 515, input.shape#1: 7, input.shape#2: 7}
    tokens: {input_rank: 3, mask: 1, input.shape: 384, input.shape#1: 67}
