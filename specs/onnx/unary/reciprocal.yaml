op: Reciprocal
versions: [6, 13]
summary: Gives 1 / x for each element.
include:
  - {use: onnx_floats, with: {bfloat16: 13}}
  - onnx_pointwise
sample:
  draw:
    negative_input: flip()
    input.range: "[-8, -0.125] if negative_input else [0.125, 8]"
  special_values: [nan, infinity, signed_zeros]
accuracy:
  terms: 2 # An estimate and a step of Newton's method.
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [-4, -0.75, 0.125, 1, 3]}
    outputs: {output: [-0.25, -1.33333333, 8, 1, 0.333333333]}
    types: [float32, float16]
standard_names: {X: input}
