op: Cosh
versions: [9, 22]
summary: Gives the hyperbolic cosine of each element.
include:
  - onnx_floats
  - onnx_pointwise
sample:
  special_values: [nan, infinity, zeros]
accuracy:
  terms: 3 # Two exponentials and a sum.
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3]}
    outputs: {output: [6.13228948, 1.12762597, 1, 1.0314131, 1.54308063, 10.067662]}
    types: [float32, float16]
