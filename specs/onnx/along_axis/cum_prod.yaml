op: CumProd
versions: [26]
summary: Gives the running products along an axis.
heavy: true
include:
  - {use: onnx_cumulative, with: {longest: 127}}
  - {use: onnx_factors, with: {count: lane_length}}
types:
  - {T: [float32, float16, float64, bfloat16, int32, int64, uint32, uint64], Axis: [int64, int32]}
examples:
  - name: forward
    source: NumPy and ONNX Runtime
    inputs: {input: [[2, -1, 7, 7], [3, 9, -1, -1]], axis: 1}
    outputs: {output: [[2, -2, -14, -98], [3, 27, -27, 27]]}
  - name: exclusive_reverse
    source: NumPy and ONNX Runtime
    inputs: {input: [[2, -1, 7, 7], [3, 9, -1, -1]], axis: -1}
    attributes: {exclusive: 1, reverse: 1}
    outputs: {output: [[-49, 49, 7, 1], [9, 1, -1, 1]]}
standard_names: {x: input}
