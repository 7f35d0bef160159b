op: Sin
versions: [7, 22]
summary: Gives the sine of each element.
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
    outputs: {output: [-0.598472144, -0.479425539, 0, 0.247403959, 0.841470985, 0.141120008]}
    types: [float32, float16]
