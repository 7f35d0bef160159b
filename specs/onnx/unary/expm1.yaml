op: Expm1
versions: [29]
summary: Gives exp(x) - 1 for each element, accurately even near zero.
include:
  - {use: onnx_floats, with: {bfloat16: 29}}
  - onnx_pointwise
sample:
  draw:
    near_zero: flip()
    input.range: "[-0.001, 0.001] if near_zero else [-4.0, 4.0]"
  special_values: [nan, infinity, signed_zeros]
accuracy:
  terms: 3 # The reduction of the argument, a polynomial and a sum.
examples:
  - name: values
    source: NumPy and onnx.reference
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3]}
    outputs: {output: [-0.917915001, -0.39346934, 0, 0.284025417, 1.71828183, 19.0855369]}
    types: [float32, float16]
  - name: tiny
    doc: Adding 1 to these would lose them.
    source: NumPy and onnx.reference
    inputs: {input: [1e-08, -1e-08, 1e-20]}
    outputs: {output: [1.00000001e-08, -9.99999995e-09, 1e-20]}
    types: [float32]
  - name: not_finite
    source: NumPy and onnx.reference
    inputs: {input: [-.inf, .inf, .nan, 1000]}
    outputs: {output: [-1, .inf, .nan, .inf]}
    types: [float32]
