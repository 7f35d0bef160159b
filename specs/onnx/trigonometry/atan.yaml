op: Atan
versions: [7, 22]
summary: Gives the arctangent of each element.
include:
  - onnx_floats
  - onnx_pointwise
sample:
  special_values: [nan, infinity, zeros]
accuracy:
  terms: 3 # A reciprocal, a polynomial and a difference.
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3]}
    outputs: {output: [-1.19028995, -0.463647609, 0, 0.244978663, 0.785398163, 1.24904577]}
    types: [float32, float16]
