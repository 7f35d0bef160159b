op: Log1p
versions: [29]
summary: Gives ln(1 + x) for each element, accurately even near zero.
include:
  - {use: onnx_floats, with: {bfloat16: 29}}
  - onnx_pointwise
sample:
  draw:
    near_zero: flip()
    input.range: "[-0.001, 0.001] if near_zero else [-0.875, 8]"
  special_values: [nan, infinity, signed_zeros]
accuracy:
  terms: 3 # A logarithm, and a quotient and a product that correct it.
examples:
  - name: values
    source: NumPy and onnx.reference
    inputs: {input: [-0.75, 0, 0.25, 1, 100]}
    outputs: {output: [-1.38629436, 0, 0.223143551, 0.693147181, 4.61512052]}
    types: [float32, float16]
  - name: tiny
    doc: Adding 1 to these would lose them.
    source: NumPy and onnx.reference
    inputs: {input: [1e-08, -1e-08, 1e-20]}
    outputs: {output: [9.99999995e-09, -1.00000001e-08, 1e-20]}
    types: [float32]
  - name: not_finite
    source: NumPy and onnx.reference
    inputs: {input: [-1, -2, -.inf, .inf, .nan, 1]}
    outputs: {output: [-.inf, .nan, .nan, .inf, .nan, 0.693147181]}
    types: [float32]
