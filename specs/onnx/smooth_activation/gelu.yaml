op: Gelu
versions: [20]
summary: Gives x * (1 + erf(x / sqrt(2))) / 2 for each element.
include:
  - {use: onnx_floats, with: {bfloat16: 20}}
  - onnx_exponential_reach
  - {use: onnx_small_values, with: {otherwise: "[-1.0 * reach, 1.0 * reach]"}}
attributes:
  - name: approximate
    scalar: string
    doc: With `tanh`, erf(x / sqrt(2)) is replaced by tanh(sqrt(2 / pi) * (x + 0.044715 * x^3)).
    one_of: [none, tanh]
    default: none
    enforced: {value: never}
sample:
  special_values: [nan, zeros] # The formula gives NaN for an infinity, and its limit is a number.
accuracy:
  terms: 5 # The two of Erf, a sum and two products.
  # The eight roundings of 1 that Erf may keep, times x / 2. Even in float64 the constants may be
  # float32, as the standard's attributes are, which costs less than one rounding of 1 in float32,
  # and near 0 less than x^2 times that.
  extra: 4 * input.peak * input.roundoff + pow(2, -24) * pow(min(input.peak, 1), 2)
examples:
  - name: values
    source: Python's math and ONNX Runtime
    inputs: {input: [-1.5, -0.5, 0, 0.25, 1, 3]}
    outputs: {output: [-0.100210802, -0.154268769, 0, 0.149676581, 0.841344746, 2.99595031]}
    types: [float32, float16]
  - name: tanh
    source: NumPy and ONNX Runtime
    inputs: {input: [-1.5, -0.5, 0, 0.25, 1, 3]}
    attributes: {approximate: tanh}
    outputs: {output: [-0.100428423, -0.15428599, 0, 0.149675351, 0.841191991, 2.99636261]}
    types: [float32, float16]
standard_names: {X: input}
