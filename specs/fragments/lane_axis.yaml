# The axis of `input` that an operation works along. A lane is the elements that differ only there.
params:
  trailing: false # Whether the axis may be left off the list,
  default: null # and its value then.
  longest: 1001 # The longest lane of a computed case.
inputs:
  - name: axis
    scalar: int32
    doc: The axis to work along. A negative one counts from the end.
    trailing: $trailing
    default: $default
    since: 3
    min: -input.rank
    max: input.rank - 1
let:
  lane_axis: wrap(axis, input.rank)
sample:
  draw:
    axis: pick(-input_rank, input_rank - 1)
    length: extent(1, 6)
    others: reversed([extent(1, 3) for each_axis in range(input_rank - 1)])
    input.shape: others[:wrap(axis, input_rank)] + [length] + others[wrap(axis, input_rank):]
  cases:
    long_lane: {length: $longest, input_rank: 2}
  layers:
    tokens: {input_rank: 3, axis: 2, length: 384, others: 35, "others#1": 2}
    channels: {input_rank: 4, axis: 1, length: 67, others: 19, "others#1": 17, "others#2": 1}
