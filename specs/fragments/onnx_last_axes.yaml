# An ONNX normalization of `x` over all axes from `axis` on, with a `scale` that is broadcast.
attributes:
  - {name: axis, scalar: int64, doc: The first axis that is normalized. A negative one counts from the end., default: -1}
let:
  first_axis: wrap(axis, x.rank)
  count: product(x.shape[first_axis:])
rules:
  axis-in-range:
    require: -x.rank <= axis < x.rank
    says: the axis is one of the input's
    violate: {axis: x.rank + 1}
  scale-shape:
    require: >-
      scale.rank <= x.rank
      and all(scale.shape[i] in [1, x.shape[i - scale.rank]] for i in range(scale.rank))
    says: the scale broadcasts to the input's shape
    violate: {scale.shape: "[x.shape[-1] + 1]"}
unsettled:
  empty-slice:
    when: count == 0
    says: the statistics of no elements
sample:
  draw:
    x_rank: pick(1, 4)
    length: extent(1, 12)
    x.shape: reversed([extent(1, 3) for each_axis in range(x_rank - 1)]) + [length]
    axis: pick(-x_rank, x_rank - 1)
    # 0: the normalized axes, 1: the last axis, 2: one for all.
    factors: pick_from([0, 0, 1, 2])
    scale.shape: "[x.shape[first_axis:], [length], [1]][factors]"
  cases:
    long_sum: {length: 1025, x_rank: 2}
  layers:
    tokens: {x_rank: 3, axis: 2, length: 384, x.shape: 35, "x.shape#1": 2, factors: 0}
