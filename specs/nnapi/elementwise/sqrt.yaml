op: SQRT
code: 88
summary: Takes the square root of each element.
include: [unary, positive_input]
types:
  - {T: [float32, float16], since: 3}
sample:
  special_values: [nan, infinity, zeros]
accuracy:
  terms: 2 # As x * rsqrt(x).
notes:
  - A negative input is no error. The kernel gives NaN.
examples:
  - name: positive
    source: PyTorch 1.13 in float64
    inputs:
      input: [[[[[0.25, 0.5, 0.75]], [[1, 1.25, 2]]]], [[[[3, 4, 6.25]], [[9, 12.5, 15.75]]]]]
    outputs:
      output:
        [[[[[0.5, 0.70710678, 0.8660254]], [[1, 1.118034, 1.4142136]]]],
         [[[[1.7320508, 2, 2.5]], [[3, 3.5355339, 3.968627]]]]]
    types: [float32, float16]
  - name: wide_range
    doc: x * rsqrt(x) would give NaN at 0.
    source: PyTorch 1.13 in float64
    inputs:
      input: [0, 0.0009765625, 0.0078125, 100, 1000, 60000]
    outputs:
      output: [0, 0.03125, 0.088388348, 10, 31.622777, 244.94897]
