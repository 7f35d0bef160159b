op: Tile
versions: [6, 13]
summary: Repeats a whole tensor along each axis.
include:
  - onnx_any_type
  - {use: onnx_drawn_dims, with: {max_rank: 4}}
inputs:
  - {name: input, tensor: T}
  - {name: repeats, tensor: int64, shape: [input.rank], min: 0, constant: true, enforced: {rank: never}}
outputs:
  - name: output
    tensor: T
    shape: "[input.shape[i] * repeats[i] for i in range(len(repeats))]"
    compare: moved
sample:
  draw:
    input.shape: dims
    repeats: reversed([extent(1, 3) for i in range(rank)])
  special_values: [nan, infinity, signed_zeros]
examples:
  - name: both_axes
    source: ONNX Runtime and onnx.reference
    inputs: {input: [[1, 2], [3, 4]], repeats: [2, 3]}
    outputs:
      {output: [[1, 2, 1, 2, 1, 2], [3, 4, 3, 4, 3, 4], [1, 2, 1, 2, 1, 2], [3, 4, 3, 4, 3, 4]]}
    types: [float32, int64]
  - name: no_copy
    source: ONNX Runtime and onnx.reference
    inputs: {input: [[1, 2], [3, 4]], repeats: [0, 1]}
    outputs: {output: {shape: [0, 2]}}
