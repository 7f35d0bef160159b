op: Tan
versions: [7, 22]
summary: Gives the tangent of each element.
include:
  - onnx_floats
  - onnx_pointwise
sample:
  special_values: [nan, infinity, zeros]
accuracy:
  terms: 4 # The reduction of the argument, two polynomials and a quotient.
  # That of Sin, near a zero.
  extra: 2 * input.roundoff
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3]}
    outputs: {output: [0.747022297, -0.54630249, 0, 0.255341921, 1.55740772, -0.142546543]}
    types: [float32, float16]
