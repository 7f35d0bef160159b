op: POW
code: 70
summary: Raises one tensor to the power of another element by element, with broadcasting.
include:
  - {use: broadcast, with: {a: base, b: exponent}}
types:
  - {T: [float32, float16], since: 3}
unsettled:
  zero-to-zero:
    # Where the shapes differ, any two zeros are taken to meet.
    when: >-
      any(b == 0 and e == 0 for b, e in zip(base, exponent)) if base.shape == exponent.shape
      else any(b == 0 for b in base) and any(e == 0 for e in exponent)
    says: what 0 to the power of 0 is
sample:
  draw:
    base.range: [0.125, 8.0]
    exponent.range: [-4.0, 4.0]
  special_values: [nan, infinity, zeros]
accuracy:
  terms: 3 # As exp(exponent * log(base)).
notes:
  - The documentation leaves the special cases open. The kernel follows C's `pow`, so 0 to the
    power of 0 is 1, and a negative base with a fractional exponent gives NaN.
examples:
  - name: broadcast
    doc: Each input is repeated along a different axis.
    source: PyTorch 1.13 in float64
    inputs:
      base: [[[1.5], [2], [0.25]], [[4], [3], [1]]]
      exponent: [[0.5, -1], [2, 1.25], [-1.5, 0]]
    outputs:
      output:
        [[[1.2247449, 0.66666667], [4, 2.3784142], [8, 1]], [[2, 0.25], [9, 3.948222], [1, 1]]]
    types: [float32, float16]
  - name: negative_and_zero_bases
    doc: exp(exponent * log(base)) would give NaN for the negative ones.
    source: PyTorch 1.13 in float64
    inputs:
      base: [[-2, -1.5, -0.5, -3], [-1, 0, 0, -2.5]]
      exponent: [[3, 2, -1, 0], [5, 2, 0.5, 1]]
    outputs:
      output: [[-8, 2.25, -2, 1], [-1, 0, 0, -2.5]]
  - name: rank_5
    doc: There is no limit on the rank.
    source: PyTorch 1.13 in float64
    inputs:
      base: [2.5]
      exponent: [[[[[1.125, 0, 1.375]]]], [[[[0.125, -0.375, -0.5]]]]]
    outputs:
      output: [[[[[2.8033835, 1, 3.5250681]]]], [[[[1.1213534, 0.70920616, 0.63245553]]]]]
