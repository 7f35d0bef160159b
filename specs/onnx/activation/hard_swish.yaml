op: HardSwish
versions: [14, 22]
summary: Multiplies each element by x / 6 + 1 / 2, limited to the interval from 0 to 1.
include:
  - onnx_floats
  - onnx_pointwise
  - onnx_small_values
sample:
  special_values: [nan, zeros] # The formula gives NaN for an infinity, and its limit is a number.
accuracy:
  terms: 3 # Two products and a sum.
  # Near -3 the sum cancels, and two roundings of 1 / 2 remain, times x. Even in float64 the
  # 1 / 6 may be a float32, as the alpha of HardSigmoid is; x^2 / 6 is at most 1.5.
  extra: min(input.peak, 3) * input.roundoff + pow(min(input.peak, 3), 2) / 6 * pow(2, -24)
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [-4, -1.5, 0, 0.75, 3, 5]}
    outputs: {output: [0, -0.375, 0, 0.46875, 3, 5]}
    types: [float32, float16]
standard_names: {X: input}
