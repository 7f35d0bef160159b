op: Acos
versions: [7, 22]
summary: Gives the arccosine of each element.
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
  terms: 3 # A square root, a polynomial and a difference.
  # Near 1, pi / 2 - asin(x) keeps a few roundings of pi / 2.
  extra: 4 * input.roundoff
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [-0.75, -0.25, 0, 0.5, 0.875]}
    outputs: {output: [2.41885841, 1.82347658, 1.57079633, 1.04719755, 0.50536051]}
    types: [float32, float16]
