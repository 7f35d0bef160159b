op: Log
versions: [6, 13]
summary: Gives the natural logarithm of each element.
include:
  - {use: onnx_floats, with: {bfloat16: 13}}
  - onnx_pointwise
sample:
  draw:
    reach: pick_from([1, 8, 10000])
    input.range: [reach / 1024, reach]
  special_values: [nan, infinity, zeros]
accuracy:
  terms: 2 # A polynomial, and the addition of the exponent.
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [0.125, 0.75, 1, 2, 1000]}
    outputs: {output: [-2.07944154, -0.287682072, 0, 0.693147181, 6.90775528]}
    types: [float32, float16]
