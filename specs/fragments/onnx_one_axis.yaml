# For an ONNX op that works along one axis of `input`. A lane is the elements that differ only
# there. The op gives the drawn `chosen_axis` to its operand.
params: {axis: axis, longest: 1001}
let:
  lane_axis: wrap($axis, input.rank)
  lane_length: input.shape[lane_axis]
sample:
  draw:
    input_rank: pick(1, 4)
    chosen_axis: pick(-input_rank if version >= 11 else 0, input_rank - 1)
    length: extent(1, 6)
    others: reversed([extent(1, 3) for each_axis in range(input_rank - 1)])
    input.shape: others[:wrap(chosen_axis, input_rank)] + [length] + others[wrap(chosen_axis, input_rank):]
  cases:
    long_lane: {length: $longest, input_rank: 2}
