op: Atanh
versions: [9, 22]
summary: Gives the inverse hyperbolic tangent of each element.
include:
  - onnx_floats
  - onnx_pointwise
sample:
  draw:
    # A few roundings in half precision must not carry an input past the ends of the domain.
    reach: 0.999 if input.bits > 16 else 0.875
    input.range: [-reach, reach]
  special_values: [nan, infinity, zeros]
accuracy:
  terms: 4 # Two sums, a quotient and a logarithm.
  # Near zero, ln((1 + x) / (1 - x)) / 2 keeps half of four roundings of 1.
  extra: 2 * input.roundoff
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [-0.75, -0.25, 0, 0.5, 0.875]}
    outputs: {output: [-0.972955075, -0.255412812, 0, 0.549306144, 1.3540251]}
    types: [float32, float16]
