op: EXP
code: 49
summary: Raises e to the power of each element.
include: [unary]
types:
  - {T: [float32, float16], since: 3}
sample:
  draw:
    wide: flip()
    # A wide range ends a little short of overflow.
    reach: 4.0 if not wide else 10.0 if input.roundoff > 0.0001 else 64.0
    input.range: [-reach, reach]
  special_values: [nan, infinity, zeros]
accuracy:
  terms: 2 # A range reduction, and an approximation.
examples:
  - name: both_signs
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[[-7.5, -3, -1.25]], [[-0.5, -0.25, 0]]]], [[[[0.25, 0.75, 1]], [[1.5, 2.5, 3.25]]]]]
    outputs:
      output:
        [[[[[0.00055308437, 0.049787068, 0.2865048]], [[0.60653066, 0.77880078, 1]]]],
         [[[[1.2840254, 2.117, 2.7182818]], [[4.4816891, 12.182494, 25.79034]]]]]
    types: [float32, float16]
  - name: very_negative
    doc: Results underflow to 0, and do not wrap round. The last shows that the op has run.
    source: PyTorch 1.13 in float64
    inputs:
      input: [-20, -88, -104, -200, -1000, 0]
    outputs:
      output: [2.0611536e-09, 6.0546019e-39, 6.8135568e-46, 1.3838965e-87, 0, 1]
