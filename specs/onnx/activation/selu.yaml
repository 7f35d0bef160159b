op: Selu
versions: [6, 22]
summary: Gives gamma * alpha * (exp(x) - 1) for each negative element, and gamma * x for the others.
include:
  - onnx_floats
  - onnx_exponential_reach
attributes:
  - {name: alpha, scalar: float32, default: 1.6732631921768188}
  - {name: gamma, scalar: float32, default: 1.0507010221481323}
sample:
  draw:
    alpha: uniform(0.25, 3)
    gamma: uniform(0.25, 3)
  special_values: [nan, infinity, zeros]
accuracy:
  terms: 4 # An exponential, a difference and two products.
  # Near zero, alpha * exp(x) - alpha keeps the error of an exponential near 1, which is up to four
  # roundings, and that of the product.
  extra: 5 * abs(alpha * gamma) * input.roundoff
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3]}
    outputs: {output: [-1.61378576, -0.69175819, 0, 0.262675256, 1.05070102, 3.15210307]}
    types: [float32, float16]
  - name: stated
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3]}
    attributes: {alpha: 2, gamma: 3}
    outputs: {output: [-5.50749001, -2.36081604, 0, 0.75, 3, 9]}
    types: [float32, float16]
standard_names: {X: input}
