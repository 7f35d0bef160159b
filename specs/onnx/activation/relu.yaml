op: Relu
versions: [6, 13, 14]
summary: Gives max(0, x) for each element.
include:
  - {use: onnx_floats, with: {bfloat16: 13}}
  - {use: onnx_pointwise, with: {compare: moved}}
types:
  - {T: [int32, int64, int8, int16], since: 14}
sample:
  special_values: [nan, infinity, zeros]
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3]}
    outputs: {output: [0, 0, 0, 0.25, 1, 3]}
    types: [float32, float16]
  - name: beyond_float64
    source: NumPy and onnx.reference
    inputs: {input: [-9007199254740993, 9223372036854775807, 0]}
    outputs: {output: [0, 9223372036854775807, 0]}
    types: [int64]
standard_names: {X: input}
