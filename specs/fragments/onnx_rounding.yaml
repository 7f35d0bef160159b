# The operands of an ONNX op that rounds to a whole number.
include:
  - {use: onnx_pointwise, with: {compare: exact}}
sample:
  draw:
    # 1: large numbers that still have a fraction. 2: some that no int32 holds.
    size: pick_from([0, 1, 2])
    reach: >-
      [4.0, min(0.125 / input.roundoff, 1e9), min(input.highest / 4, 1e10)][size]
    input.range: [-reach, reach]
  special_values: [nan, infinity, signed_zeros]
