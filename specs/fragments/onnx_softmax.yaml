# The operands of ONNX's softmaxes. A slice is the elements that share one sum.
inputs:
  - {name: input, tensor: T, min_rank: 1}
attributes:
  - name: axis
    scalar: int64
    doc: A negative one counts from the end.
    default: -1 if version >= 13 else 1
outputs:
  - {name: output, tensor: T, shape: input.shape}
let:
  first_axis: wrap(axis, input.rank)
  end_axis: first_axis + 1 if version >= 13 else input.rank
  slice_size: product(input.shape[first_axis:end_axis])
rules:
  axis-in-range:
    require: -input.rank <= axis < input.rank
    says: the axis is one of the input's
    violate: {axis: input.rank + 1}
accuracy:
  terms: slice_size + 4
  # A vector exponential is built as 2 * 2^(n - 1) * p(r), which flushes two binades early.
  extra: pow(2, -124) if input.bits == 32 else 0.0
sample:
  draw:
    input_rank: pick(1 if version >= 13 else 2, 4)
    axis: pick(-input_rank if version >= 11 else 0, input_rank - 1)
    length: extent(1, 6)
    others: reversed([extent(1, 3) for each_axis in range(input_rank - 1)])
    input.shape: others[:wrap(axis, input_rank)] + [length] + others[wrap(axis, input_rank):]
    # Far from 0, exponentials overflow or vanish unless an engine first subtracts the maximum.
    centre: pick_from([0, 0, 0, 0, -120, 120]) if input.bits > 16 else 0
    spread: pick_from([4, 4, 4, 32]) if input.bits > 16 else 2
    input.range: [centre - spread, centre + spread]
  cases:
    long_lane: {length: 1001, input_rank: 2}
  layers:
    tokens: {input_rank: 3, axis: 2, length: 384, others: 35, "others#1": 2}
    channels: {input_rank: 4, axis: 1, length: 67, others: 19, "others#1": 17, "others#2": 1}
notes:
  - Version 1 does not say whether the axis may be negative, so no case of it has such an axis.
