op: IsNaN
versions: [9, 13, 20]
summary: Tells for each element whether it is NaN.
discontinuous: true
include:
  - {use: onnx_floats, with: {bfloat16: 13}}
  - {use: onnx_pointwise, with: {result: bool, compare: exact}}
types:
  - {T: [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz], since: 20}
sample:
  draw:
    # NaN, both infinities, and finite numbers.
    input: >-
      [[0 / 0, 0 / 0, 1 / 0, -1 / 0, 0, input.highest, uniform(-4, 4)][floor(uniform(0, 6.99))]
       for i in range(input.size)]
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [1, .inf, -.inf, .nan, 0, -2]}
    outputs: {output: [false, false, false, true, false, false]}
    types: [float32, float16]
standard_names: {X: input}
