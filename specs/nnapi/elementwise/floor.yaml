op: FLOOR
code: 8
summary: Rounds each element toward minus infinity.
discontinuous: true
include:
  - {use: unary, with: {max_rank: 4}}
types:
  - {T: float32, since: 1}
  - {T: float16, since: 3}
sample:
  draw:
    # The last goes beyond int32, through which a driver might round.
    magnitude: pick_from([4.0, 1000.0, 1e10])
    reach: min(magnitude, 30000.0) if input.roundoff > 0.0001 else magnitude
    input.range: [-reach, reach]
  special_values: [nan, infinity, zeros]
examples:
  - name: both_signs
    source: PyTorch 1.13 in float64
    inputs:
      input: [[[[-7.5, -3, -1.25], [-0.5, -0.25, 0]]], [[[0.25, 0.75, 1], [2.5, 4, 6.25]]]]
    outputs:
      output: [[[[-8, -3, -2], [-1, -1, 0]]], [[[0, 0, 1], [2, 4, 6]]]]
    types: [float32, float16]
  - name: extremes
    doc: Values just short of a whole number, and beyond the range of int32.
    source: PyTorch 1.13 in float64
    inputs:
      input: [0.99999, -1e-05, -2.00001, 4.99999, 3e+09, -5e+12]
    outputs:
      output: [0, -1, -3, 4, 3e+09, -5e+12]
