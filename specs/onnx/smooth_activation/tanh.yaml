op: Tanh
versions: [6, 13]
summary: Gives the hyperbolic tangent of each element.
include:
  - {use: onnx_floats, with: {bfloat16: 13}}
  - onnx_exponential_reach
sample:
  special_values: [nan, infinity, zeros]
accuracy:
  terms: 3 # An exponential, a sum and a quotient.
  # Near zero, 1 - 2 / (exp(2 x) + 1) keeps up to four roundings of 1.
  extra: 4 * input.roundoff
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3]}
    outputs: {output: [-0.986614298, -0.462117157, 0, 0.244918662, 0.761594156, 0.995054754]}
    types: [float32, float16]
