op: Exp
versions: [6, 13]
summary: Raises e to the power of each element.
include:
  - {use: onnx_floats, with: {bfloat16: 13}}
  - onnx_pointwise
sample:
  draw:
    far: flip()
    reach: 4.0 if not far else 60.0 if input.bits > 16 else 9.0
    input.range: [-reach, reach]
  special_values: [nan, infinity, zeros]
accuracy:
  terms: 2 # The reduction of the argument, and a polynomial.
  # A vector exponential is built as 2 * 2^(n - 1) * p(r), which flushes two binades early.
  extra: pow(2, -124) if input.bits == 32 else 0.0
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3]}
    outputs: {output: [0.0820849986, 0.60653066, 1, 1.28402542, 2.71828183, 20.0855369]}
    types: [float32, float16]
