op: ELU
code: 98
summary: Maps each element x to max(x, 0) + min(alpha * (exp(x) - 1), 0).
heavy: true
include:
  - {use: unary, with: {may_be_empty: true}}
types:
  - {T: [float32, float16], since: 4}
inputs:
  - {name: alpha, scalar: T, doc: Very negative inputs tend to -alpha.}
sample:
  draw:
    alpha: uniform(0.125, 2)
  special_values: [negative_infinity, zeros]
accuracy:
  terms: 3 # An exponential, a difference and a product.
notes:
  - The formula holds for a negative alpha too, where it differs from the ELU of other libraries.
  - The documentation allows an empty input, and this spec follows it. Android's reference
    refuses one.
examples:
  - name: both_signs
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[[-7.5, -3, -1.25]], [[-0.5, -0.25, 0]]]], [[[[0.25, 0.75, 1]], [[2.5, 4, 6.25]]]]]
      alpha: 1.5
    outputs:
      output:
        [[[[[-1.4991704, -1.4253194, -1.0702428]], [[-0.59020401, -0.33179883, 0]]]],
         [[[[0.25, 0.75, 1]], [[2.5, 4, 6.25]]]]]
    types: [float32, float16]
  - name: large
    doc: exp(x) would overflow float32.
    source: PyTorch 1.13 in float64
    inputs:
      input: [-1000, -100, 100, 1000]
      alpha: 0.25
    outputs:
      output: [-0.25, -0.25, 100, 1000]
  - name: negative_alpha
    doc: The second term then applies to the positive inputs.
    source: NumPy, from the formula
    inputs:
      input: [-2, -0.5, 0, 0.5, 1, 2]
      alpha: -0.5
    outputs:
      output: [0, 0, 0, 0.17563936, 0.14085909, -1.194528]
