# All but the formula of ArgMax and ArgMin.
include:
  - onnx_wide_numbers
  - onnx_one_axis
types:
  - {T: [int8, int16, uint8, uint16]}
inputs:
  - {name: input, tensor: T, min_rank: 1, enforced: {rank: never}}
attributes:
  - name: axis
    scalar: int64
    doc: A negative one counts from the end.
    min: -input.rank
    max: input.rank - 1
    default: 0
  - {name: keepdims, scalar: int64, doc: "If 1, the axis stays with an extent of 1.", default: 1}
  - name: select_last_index
    scalar: int64
    doc: If 1, the last of equal elements wins, and otherwise the first.
    default: 0
    since: 12
outputs:
  - name: output
    tensor: int64
    shape: input.shape[:lane_axis] + ([1] if keepdims != 0 else []) + input.shape[lane_axis + 1:]
    compare: exact
rules:
  some-element:
    require: lane_length >= 1
    says: the input is not empty along the axis
    violate: {input.shape: "replace(input.shape, lane_axis, 0)"}
    # Only version 11 says so.
    enforced: never
unsettled:
  empty:
    when: version == 11 and input.size == 0
    says: what version 11 gives for an empty input, which it forbids
sample:
  draw:
    axis.present: chosen_axis != 0 or flip()
    axis: chosen_axis
    keepdims: pick_from([0, 1])
    select_last_index: pick_from([0, 1])
    # Before version 12, each lane has one highest and one lowest element. Later, many may tie.
    tied: version >= 12 and flip()
    step: product(input.shape[lane_axis + 1:])
    order: shuffled(range(length))
    turns: "[round(uniform(0, length)) for lane in range(input.size // max(length, 1))]"
    ranks: >-
      [order[(i // step + turns[i // (step * length) * step + i % step]) % length]
       for i in range(input.size if version < 12 else 0)]
    input: >-
      [round(uniform(0, 2)) for i in range(input.size)] if tied else
      [(0 if rank == 0 else 100 if rank == 1 else round(uniform(1, 99))) - (50 if input.lowest < 0 else 0)
       for rank in ranks]
notes:
  - Before version 12 the standard does not say which of equal elements wins, so no case of those
    versions has a tie.
  - The standard does not say what a NaN does. Here it wins, as in NumPy.
