op: Elu
versions: [6, 22]
summary: Gives alpha * (exp(x) - 1) for each negative element, and keeps the others.
include:
  - onnx_floats
  - onnx_exponential_reach
attributes:
  - {name: alpha, scalar: float32, default: 1}
sample:
  draw:
    alpha: uniform(-1, 3)
  special_values: [nan, infinity, zeros]
accuracy:
  terms: 3 # An exponential, a difference and a product.
  # Near zero, exp(x) - 1 keeps the whole error of an exponential near 1, which is up to four
  # roundings.
  extra: 4 * abs(alpha) * input.roundoff
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3]}
    outputs: {output: [-0.917915001, -0.39346934, 0, 0.25, 1, 3]}
    types: [float32, float16]
  - name: stated
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3]}
    attributes: {alpha: 2}
    outputs: {output: [-1.83583, -0.786938681, 0, 0.25, 1, 3]}
    types: [float32, float16]
standard_names: {X: input}
