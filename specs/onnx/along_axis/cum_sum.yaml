op: CumSum
versions: [11, 14]
summary: Gives the running sums along an axis.
heavy: true
include:
  - onnx_cumulative
  - {use: onnx_terms, with: {count: lane_length}}
types:
  - {T: [float32, float64, int32, int64, uint32, uint64], Axis: [int64, int32]}
  - {T: [float16, bfloat16], Axis: [int64, int32], since: 14}
sample:
  special_values: [nan, infinity, zeros]
examples:
  - name: forward
    source: NumPy and ONNX Runtime
    inputs: {input: [[2, -1, 7, 7], [3, 9, -1, -1]], axis: 1}
    outputs: {output: [[2, 1, 8, 15], [3, 12, 11, 10]]}
  - name: exclusive_reverse
    source: NumPy and ONNX Runtime
    inputs: {input: [[2, -1, 7, 7], [3, 9, -1, -1]], axis: -1}
    attributes: {exclusive: 1, reverse: 1}
    outputs: {output: [[13, 14, 7, 0], [7, -2, -1, 0]]}
standard_names: {x: input}
