op: CHANNEL_SHUFFLE
code: 46
summary: Cuts an axis into groups, and interleaves them.
doc: The axis is seen as [groups, group_size] and transposed.
include:
  - {use: float_and_quant8, with: {since: 3}}
  - {use: drawn_dims, with: {max_rank: 4}}
inputs:
  - {name: input, tensor: T, shape: ["*S"], max_rank: 4, enforced: {rank: validation}}
  - {name: groups, scalar: int32, min: 1}
  - {name: axis, scalar: int32, min: -input.rank, max: input.rank - 1}
outputs:
  - {name: output, tensor: T, shape: input.shape, quantized_like: input, compare: moved}
let:
  dim: wrap(axis, input.rank)
  group_size: S[axis] // groups
rules:
  equal-groups:
    require: S[axis] % groups == 0
    says: the number of groups divides the extent of the axis
    violate: {groups: "S[axis] - 1"}
sample:
  draw:
    groups: pick(1, 5)
    axis: pick(-rank, rank - 1)
    S: replace(dims, axis, dims[axis] * groups)
  cases:
    # Still valid if `groups` and `axis` change places.
    swappable: {rank: 4, groups: 2, axis: 3, dims: 3, "dims#1": 6}
  special_values: [nan, infinity, signed_zeros]
examples:
  - name: channels
    doc: The number of groups differs from their size.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[-2.25, -2, -1.75, -1.5, -1.25, -1], [-0.75, -0.5, -0.25, 0.25, 0.5, 0.75]]],
         [[[1, 1.25, 1.5, 1.75, 2, 2.25], [2.5, 2.75, 3, 3.25, 3.5, 3.75]]]]
      groups: 2
      axis: 3
    outputs:
      output:
        [[[[-2.25, -1.5, -2, -1.25, -1.75, -1], [-0.75, 0.25, -0.5, 0.5, -0.25, 0.75]]],
         [[[1, 1.75, 1.25, 2, 1.5, 2.25], [2.5, 3.25, 2.75, 3.5, 3, 3.75]]]]
    types:
      - float32
      - float16
      - {row: quant8, quantization: {input: {scale: 0.25, zero_point: 100}}}
      - {row: quant8_signed, quantization: {input: {scale: 0.125, zero_point: -9}}}
  - name: negative_axis
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[-2.25, -2], [-1.75, -1.5], [-1.25, -1], [-0.75, -0.5], [-0.25, 0.25], [0.5, 0.75]],
         [[1, 1.25], [1.5, 1.75], [2, 2.25], [2.5, 2.75], [3, 3.25], [3.5, 3.75]]]
      groups: 3
      axis: -2
    outputs:
      output:
        [[[-2.25, -2], [-1.25, -1], [-0.25, 0.25], [-1.75, -1.5], [-0.75, -0.5], [0.5, 0.75]],
         [[1, 1.25], [2, 2.25], [3, 3.25], [1.5, 1.75], [2.5, 2.75], [3.5, 3.75]]]
  - name: first_axis
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[-1.5, -1.25],
         [-1, -0.75],
         [-0.5, -0.25],
         [0.25, 0.5],
         [0.75, 1],
         [1.25, 1.5],
         [1.75, 2],
         [2.25, 2.5]]
      groups: 4
      axis: 0
    outputs:
      output:
        [[-1.5, -1.25],
         [-0.5, -0.25],
         [0.75, 1],
         [1.75, 2],
         [-1, -0.75],
         [0.25, 0.5],
         [1.25, 1.5],
         [2.25, 2.5]]
  - name: one_group
    source: PyTorch 1.13 in float64
    inputs:
      input: [-0.5, -0.25, 0.25]
      groups: 1
      axis: 0
    outputs:
      output: [-0.5, -0.25, 0.25]
