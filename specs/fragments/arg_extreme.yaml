# All but the formula of ARGMAX and ARGMIN.
params:
  best: null # The places of the winner and the runner-up in a sorted lane.
  second: null
include: [lane_values]
types:
  - {T: [float32, float16, int32, quant8], since: 3}
  - {T: quant8_signed, since: 4}
inputs:
  - {name: input, tensor: T}
  - use: lane_axis
outputs:
  - name: output
    tensor: int32
    shape: input.shape[:lane_axis] + input.shape[lane_axis + 1:]
    compare: exact
sample:
  require: # No tie for first place.
    - >-
      lane_length == 1
      or all(sorted(lane)[$best] != sorted(lane)[$second] for lane in rows(by_lane, lane_length))
harmless_faults:
  zero_point.input: Adding one number to every element keeps their order.
notes:
  - The documentation is silent on ties and NaN, so no example has either. As in Android's
    reference, the lowest index wins a tie, and a NaN wins only at index 0.
