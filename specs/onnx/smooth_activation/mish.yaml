op: Mish
versions: [18, 22]
summary: Gives x * tanh(ln(exp(x) + 1)) for each element.
include:
  - onnx_floats
  - onnx_exponential_reach
sample:
  special_values: [nan, zeros] # The formula gives NaN for an infinity, and its limit is a number.
accuracy:
  terms: 5 # An exponential, a sum, a logarithm, a tanh and a product.
  # In the lower tail, the factor of x keeps two roundings of 1 from Softplus and four from Tanh.
  extra: 6 * input.peak * input.roundoff
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3]}
    outputs: {output: [-0.196816204, -0.220743775, 0, 0.16957241, 0.865098388, 2.986535]}
    types: [float32, float16]
standard_names: {X: input}
