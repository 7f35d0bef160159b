op: Sqrt
versions: [6, 13]
summary: Gives the square root of each element.
include:
  - {use: onnx_floats, with: {bfloat16: 13}}
  - onnx_pointwise
sample:
  draw:
    reach: pick_from([1, 8, 10000])
    input.range: [reach / 1024, reach]
  special_values: [nan, infinity, signed_zeros]
accuracy:
  terms: 2 # A reciprocal square root and a product.
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [0, 0.25, 2, 9, 1000]}
    outputs: {output: [0, 0.5, 1.41421356, 3, 31.6227766]}
    types: [float32, float16]
  - name: negative
    doc: A negative number gives NaN.
    source: NumPy and ONNX Runtime
    inputs: {input: [-1, 4]}
    outputs: {output: [.nan, 2]}
    types: [float32]
standard_names: {X: input}
