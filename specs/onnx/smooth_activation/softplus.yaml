op: Softplus
versions: [1, 22]
summary: Gives ln(exp(x) + 1) for each element.
include:
  - onnx_floats
  - onnx_exponential_reach
sample:
  special_values: [nan, infinity, zeros]
accuracy:
  terms: 3 # An exponential, a sum and a logarithm.
  # In the lower tail, the sum and the logarithm each leave a rounding of 1.
  extra: 2 * input.roundoff
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3]}
    outputs: {output: [0.0788897343, 0.474076984, 0.693147181, 0.82593942, 1.31326169, 3.04858735]}
    types: [float32, float16]
standard_names: {X: input}
