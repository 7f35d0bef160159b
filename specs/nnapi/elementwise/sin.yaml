op: SIN
code: 85
summary: Takes the sine of each element, in radians.
include: [unary]
types:
  - {T: [float32, float16], since: 3}
sample:
  special_values: [nan, infinity, zeros]
accuracy:
  terms: 2 # A range reduction, and an approximation.
examples:
  - name: both_signs
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[[-7.5, -3, -1.25]], [[-0.5, -0.25, 0]]]], [[[[0.25, 0.75, 1]], [[2.5, 4, 6.25]]]]]
    outputs:
      output:
        [[[[[-0.93799998, -0.14112001, -0.94898462]], [[-0.47942554, -0.24740396, 0]]]],
         [[[[0.24740396, 0.68163876, 0.84147098]], [[0.59847214, -0.7568025, -0.033179217]]]]]
    types: [float32, float16]
  - name: several_turns
    doc: Angles that must first be reduced to one turn.
    source: PyTorch 1.13 in float64
    inputs:
      input: [-22, -11, 9.5, 14.25, 20]
    outputs:
      output: [0.0088513093, 0.99999021, -0.07515112, 0.9936411, 0.91294525]
