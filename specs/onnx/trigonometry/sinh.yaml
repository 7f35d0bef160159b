op: Sinh
versions: [9, 22]
summary: Gives the hyperbolic sine of each element.
include:
  - onnx_floats
  - onnx_pointwise
sample:
  special_values: [nan, infinity, zeros]
accuracy:
  terms: 3 # Two exponentials and a difference.
  # Near zero, (exp(x) - exp(-x)) / 2 keeps the error of an exponential near 1.
  extra: 4 * input.roundoff
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3]}
    outputs: {output: [-6.05020448, -0.521095305, 0, 0.252612317, 1.17520119, 10.0178749]}
    types: [float32, float16]
