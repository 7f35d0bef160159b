op: NonZero
versions: [9, 13]
summary: Lists the positions of the elements that are not zero, in row-major order.
doc: Each column of the output is one position, so the output has a row for each axis.
discontinuous: true
include:
  - onnx_any_type
  - {use: onnx_drawn_dims, with: {max_rank: 4}}
inputs:
  - {name: x, tensor: T}
outputs:
  - {name: y, tensor: int64, shape: [x.rank, Count], compare: exact}
used_once: [Count]
sample:
  draw:
    x.shape: dims
    # An engine that looks at only a part of an element takes some of these for zero.
    odd: 0.25 if not x.is_integer else pow(2, x.bits // 2)
    x: "[[0, 0, 1, odd, max(x.lowest, -2)][min(floor(uniform(0, 5)), 4)] for i in range(x.size)]"
  special_values: [nan, infinity, zeros]
examples:
  - name: matrix
    source: ONNX Runtime and onnx.reference
    inputs: {x: [[0, -2, 0], [3, 0, 1]]}
    outputs: {y: [[0, 1, 1], [1, 0, 2]]}
    types: [float32, int64]
  - name: all_zero
    source: ONNX Runtime and onnx.reference
    inputs: {x: [[0, -0.0]]}
    outputs: {y: {shape: [2, 0]}}
