op: Abs
versions: [6, 13]
summary: Gives the absolute value of each element.
include:
  - {use: onnx_floats, with: {bfloat16: 13}}
  - onnx_integers
  - {use: onnx_pointwise, with: {compare: exact}}
sample:
  special_values: [nan, infinity, signed_zeros]
notes:
  - The standard does not say what the lowest value of a signed integer type gives, so no case has it.
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3]}
    outputs: {output: [2.5, 0.5, 0, 0.25, 1, 3]}
    types: [float32, float16]
  - name: beyond_float64
    source: NumPy and ONNX Runtime
    inputs: {input: [-9007199254740993, 9223372036854775807, 0]}
    outputs: {output: [9007199254740993, 9223372036854775807, 0]}
    types: [int64]
standard_names: {X: input}
