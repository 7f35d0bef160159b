op: Swish
versions: [24]
summary: Gives x * sigmoid(alpha * x) for each element.
include:
  - {use: onnx_floats, with: {bfloat16: 24}}
  - onnx_exponential_reach
attributes:
  - {name: alpha, scalar: float32, default: 1}
sample:
  draw:
    alpha: uniform(0.25, 2) * (-1 if uniform(0, 1) < 0.2 else 1)
  special_values: [nan, zeros] # The formula gives NaN for an infinity, and its limit is a number.
accuracy:
  terms: 5 # The three of Sigmoid, and two products.
  # The four roundings of 1 that Sigmoid may keep, times x.
  extra: 4 * input.peak * input.roundoff
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3]}
    outputs: {output: [-0.18964545, -0.188770334, 0, 0.140544125, 0.731058579, 2.85772238]}
    types: [float32, float16]
  - name: stated
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3]}
    attributes: {alpha: 0.5}
    outputs: {output: [-0.556750347, -0.21891175, 0, 0.132802343, 0.622459331, 2.45272343]}
    types: [float32, float16]
standard_names: {X: input}
