op: Softsign
versions: [1, 22]
summary: Gives x / (1 + |x|) for each element.
include:
  - onnx_floats
  - onnx_pointwise
sample:
  special_values: [nan, zeros] # The formula gives NaN for an infinity, and its limit is a number.
accuracy:
  terms: 3 # A sum, a reciprocal and a product.
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3]}
    outputs: {output: [-0.714285714, -0.333333333, 0, 0.2, 0.5, 0.75]}
    types: [float32, float16]
