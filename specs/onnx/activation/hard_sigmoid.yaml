op: HardSigmoid
versions: [6, 22]
summary: Gives alpha * x + beta for each element, limited to the interval from 0 to 1.
include:
  - onnx_floats
  - onnx_pointwise
attributes:
  - {name: alpha, scalar: float32, default: 0.2}
  - {name: beta, scalar: float32, default: 0.5}
sample:
  draw:
    alpha: uniform(0.1, 0.5) * (-1 if uniform(0, 1) < 0.2 else 1)
    beta: uniform(0.2, 0.8)
  special_values: [nan, infinity, zeros]
accuracy:
  terms: 2 # A product and a sum.
  # Where the sum cancels, the rounding of beta and that of the product remain.
  extra: 2 * abs(beta) * input.roundoff
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [-3, -1, 0, 0.25, 2, 3]}
    outputs: {output: [0, 0.3, 0.5, 0.55, 0.9, 1]}
    types: [float32, float16]
  - name: stated
    source: NumPy and ONNX Runtime
    inputs: {input: [-3, -0.25, 0, 1, 3]}
    attributes: {alpha: 0.5, beta: 0.25}
    outputs: {output: [0, 0.125, 0.25, 0.75, 1]}
    types: [float32, float16]
standard_names: {X: input}
