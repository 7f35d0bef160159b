op: Acosh
versions: [9, 22]
summary: Gives the inverse hyperbolic cosine of each element.
include:
  - onnx_floats
  - onnx_pointwise
sample:
  draw:
    reach: pick_from([2, 16, 1000])
    input.range: [1.125, reach]
  special_values: [nan, infinity, zeros]
accuracy:
  terms: 4 # A square root, two sums and a logarithm.
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [1.25, 1.5, 2, 100]}
    outputs: {output: [0.693147181, 0.96242365, 1.3169579, 5.29829237]}
    types: [float32, float16]
