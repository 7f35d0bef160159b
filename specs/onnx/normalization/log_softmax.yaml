op: LogSoftmax
versions: [1, 11, 13]
summary: Turns numbers into the logarithms of the probabilities that Softmax gives.
doc: Up to version 11 the sum runs over all axes from `axis` on. From version 13 it runs along `axis` alone.
heavy: true
include:
  - {use: onnx_floats, with: {bfloat16: 13}}
  - onnx_softmax
accuracy:
  terms: 4
  # The sum's relative error is its logarithm's absolute one, and the maximum may be added to that.
  extra: (slice_size + 4 + 2 * input.peak) * input.roundoff
sample:
  require: [slice_size * input.roundoff < 1]
  special_values: [negative_infinity]
examples:
  - name: middle_axis
    since: 13
    inputs: &logits {input: [[[-1.5, -2], [1.5, -0.5]]]}
    attributes: {axis: 1}
    outputs:
      output: [[[-3.04858735, -1.70141328], [-0.0485873516, -0.201413278]]]
    source: NumPy, onnx.reference and ONNX Runtime
  - name: flattened
    until: 11
    inputs: *logits
    attributes: {axis: 1}
    outputs:
      output: [[[-3.1950072, -3.6950072], [-0.195007199, -2.1950072]]]
    source: NumPy and ONNX Runtime
