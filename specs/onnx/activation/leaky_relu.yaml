op: LeakyRelu
versions: [6, 16]
summary: Multiplies each negative element by alpha.
include:
  - {use: onnx_floats, with: {bfloat16: 16}}
  - onnx_pointwise
attributes:
  - {name: alpha, scalar: float32, default: 0.01}
sample:
  draw:
    alpha: uniform(-1, 2)
  special_values: [nan, infinity]
accuracy:
  terms: 1 # A product.
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3]}
    outputs: {output: [-0.025, -0.005, 0, 0.25, 1, 3]}
    types: [float32, float16]
  - name: steep
    doc: With an alpha above 1, this is not max(x, alpha * x).
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3]}
    attributes: {alpha: 1.5}
    outputs: {output: [-3.75, -0.75, 0, 0.25, 1, 3]}
    types: [float32, float16]
standard_names: {X: input}
