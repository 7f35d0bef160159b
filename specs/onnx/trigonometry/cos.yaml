op: Cos
versions: [7, 22]
summary: Gives the cosine of each element.
include:
  - onnx_floats
  - onnx_pointwise
sample:
  special_values: [nan, infinity, zeros]
accuracy:
  terms: 2 # The reduction of the argument, and a polynomial.
  # Engines also shift the argument by a quarter turn, which leaves two roundings of 1 near a zero.
  extra: 2 * input.roundoff
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3]}
    outputs: {output: [-0.801143616, 0.877582562, 1, 0.968912422, 0.540302306, -0.989992497]}
    types: [float32, float16]
