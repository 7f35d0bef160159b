op: Asinh
versions: [9, 22]
summary: Gives the inverse hyperbolic sine of each element.
include:
  - onnx_floats
  - onnx_pointwise
sample:
  special_values: [nan, infinity, zeros]
accuracy:
  terms: 4 # A square root, two sums and a logarithm.
  # Near zero, ln(x + sqrt(x^2 + 1)) takes the logarithm of a number near 1 that was rounded four
  # times.
  extra: 4 * input.roundoff
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3]}
    outputs: {output: [-1.64723115, -0.481211825, 0, 0.247466462, 0.881373587, 1.81844646]}
    types: [float32, float16]
