op: Sigmoid
versions: [6, 13]
summary: Gives 1 / (1 + exp(-x)) for each element.
include:
  - {use: onnx_floats, with: {bfloat16: 13}}
  - onnx_exponential_reach
sample:
  special_values: [nan, infinity, zeros]
accuracy:
  terms: 3 # An exponential, a sum and a quotient.
  # Engines also add 1 / 2 to an odd function, which leaves up to four roundings of 1 in the lower
  # tail.
  extra: 4 * input.roundoff
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3]}
    outputs: {output: [0.07585818, 0.377540669, 0.5, 0.562176501, 0.731058579, 0.952574127]}
    types: [float32, float16]
standard_names: {X: input}
