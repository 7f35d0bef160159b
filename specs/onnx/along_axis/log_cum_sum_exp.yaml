op: LogCumSumExp
versions: [29]
summary: Gives the natural logarithms of the running sums of exponentials along an axis.
heavy: true
include: [onnx_floats, onnx_one_axis]
inputs:
  - {name: input, tensor: T, min_rank: 1}
attributes:
  - name: axis
    scalar: int64
    doc: A negative one counts from the end.
    min: -input.rank
    max: input.rank - 1
    default: 0
outputs:
  - {name: output, tensor: T, shape: input.shape}
accuracy:
  # The standard asks for at least float32 on the way. Each step may round the running result, which
  # is at most the largest element plus the logarithm of the length, and add a few roundings of 1.
  extra: >-
    lane_length * min(input.roundoff, pow(2, -24)) * (input.peak + log2(lane_length + 1) + 8)
sample:
  draw:
    axis.present: chosen_axis != 0 or flip()
    axis: chosen_axis
  special_values: [nan, infinity, zeros]
examples:
  - name: rows
    source: NumPy and onnx.reference
    inputs: {input: [[2, -1, 7, 7], [3, 9, -1, -1]]}
    attributes: {axis: -1}
    outputs:
      output: [[2, 2.04858735, 7.00704851, 7.69667765], [3, 9.00247569, 9.00252097, 9.00256626]]
  - name: far_from_zero
    source: NumPy and onnx.reference
    inputs: {input: [-.inf, 1000, 1001]}
    outputs: {output: [-.inf, 1000, 1001.31326]}
standard_names: {X: input}
