# How the elements of `x` share out an ONNX `scale` and `zero_point`: one for the whole tensor, one
# for each index of an axis, or one for each block along an axis.
attributes:
  - {name: axis, scalar: int64, doc: The axis of the scales. A negative one counts from the end., default: 1, since: 13}
  - {name: block_size, scalar: int64, doc: "How many elements along the axis share a scale, or 0.", min: 0, default: 0, since: 21}
let:
  # Exporters also write one scale for the whole tensor with the shape [1].
  whole: scale.rank == 0 or (block_size == 0 and scale.shape == [1])
  along: wrap(axis, x.rank)
  blocks: replace(x.shape, along, ceil_div(x.shape[along], max(block_size, 1)))
rules:
  one-scale:
    until: 10
    require: whole
    says: there is one scale for the whole tensor
    violate: {scale.shape: "[x.size + 1]", zero_point.shape: "[x.size + 1]"}
  axis-in-range:
    since: 13
    require: whole or -x.rank <= axis < x.rank
    says: the axis is one of the input's
    violate: {axis: x.rank}
  scale-shape:
    since: 13
    require: whole or scale.shape == (blocks if block_size > 0 else [x.shape[along]])
    says: there is one scale, or one for each index of the axis, or one for each block
    violate: {scale.shape: "[x.size + 1]", zero_point.shape: "[x.size + 1]"}
  zero-point-shape:
    when: zero_point.present
    require: zero_point.shape == scale.shape or (whole and zero_point.rank <= 1 and zero_point.size == 1)
    says: the zero points have the shape of the scales
    violate: {zero_point.shape: "[scale.size + 1]"}
unsettled:
  blocks-with-one-scale:
    when: block_size > 0 and scale.rank == 0
    says: whether a block size beside a scale of rank 0 is ignored or is a mistake
sample:
  draw:
    # 0: the whole tensor, 1: an axis, 2: blocks.
    granularity: pick_from(range(1 if version < 13 else 2 if version < 21 else 3))
    x_rank: pick(0 if granularity == 0 else 1, 4)
    axis.present: granularity > 0 and (x_rank < 2 or flip())
    axis: pick(-x_rank, x_rank - 1)
    block_size.present: granularity == 2
    block_size: pick(2, 4)
    x.shape: reversed([extent(1, 5) for each_axis in range(x_rank)])
    scale.shape: "[[], [x.shape[along]], blocks][granularity]"
    zero_point.shape: scale.shape
