op: Shape
versions: [1, 13, 15, 19, 21, 23, 24, 25]
summary: Gives the extents of a tensor.
doc: A negative `start` or `end` counts from the last axis. Both are then clamped to the axes that exist.
include:
  - {use: onnx_any_type, with: {float8: 19}}
  - onnx_drawn_dims
inputs:
  - {name: data, tensor: T}
attributes:
  - {name: start, scalar: int64, doc: The first axis to report., default: 0, since: 15}
  - {name: end, scalar: int64, doc: The axis to stop before., default: data.rank, since: 15}
outputs:
  - {name: shape, tensor: int64, shape: [len(extents)], compare: exact}
let:
  extents: data.shape[start:end]
sample:
  draw:
    data.shape: dims
    start: pick(-rank - 2, rank // 2)
    end: pick(-(rank // 2) - 1, rank + 2)
harmless_faults:
  tail.32: No tensor has more than 32 axes.
examples:
  - name: whole
    source: ONNX Runtime and onnx.reference
    inputs: {data: [[[1, 2, 3]], [[4, 5, 6]]]}
    outputs: {shape: [2, 1, 3]}
  - name: rank_zero
    source: ONNX Runtime and onnx.reference
    inputs: {data: 5}
    outputs: {shape: {shape: [0]}}
  - name: clamped
    source: ONNX Runtime and onnx.reference
    inputs: {data: [[[1, 2, 3]], [[4, 5, 6]]]}
    attributes: {start: -10, end: -1}
    outputs: {shape: [2, 1]}
  - name: start_after_end
    source: ONNX Runtime and onnx.reference
    inputs: {data: [[[1, 2, 3]], [[4, 5, 6]]]}
    attributes: {start: 2, end: 1}
    outputs: {shape: {shape: [0]}}
  - name: open_extents
    source: ONNX Runtime and onnx.reference
    inputs: {data: {data: [[1, 2, 3], [4, 5, 6]], declared: [-1, -1]}}
    outputs: {shape: [2, 3]}
  - name: many_axes
    source: ONNX Runtime and onnx.reference
    since: 25
    inputs: {data: {shape: &many [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2], data: [1, 2]}}
    outputs: {shape: *many}
