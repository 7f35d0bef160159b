op: Celu
versions: [12, 28]
summary: Gives alpha * (exp(x / alpha) - 1) for each negative element, and keeps the others.
include:
  - onnx_exponential_reach
types:
  - {T: float32}
  - {T: [float16, float64, bfloat16], since: 28}
attributes:
  - {name: alpha, scalar: float32, default: 1}
unsettled:
  zero-alpha:
    when: alpha == 0
    says: what an alpha of 0 gives
sample:
  draw:
    alpha: uniform(0.25, 3)
  special_values: [nan, infinity, zeros]
accuracy:
  terms: 4 # A quotient, an exponential, a difference and a product.
  # Near zero, exp(x) - 1 keeps the whole error of an exponential near 1, which is up to four
  # roundings.
  extra: 4 * abs(alpha) * input.roundoff
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3]}
    outputs: {output: [-0.917915001, -0.39346934, 0, 0.25, 1, 3]}
    types: [float32]
  - name: stated
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3]}
    attributes: {alpha: 2}
    outputs: {output: [-1.42699041, -0.442398434, 0, 0.25, 1, 3]}
    types: [float32]
standard_names: {X: input}
