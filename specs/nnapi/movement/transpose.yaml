op: TRANSPOSE
code: 37
summary: Reorders the axes of a tensor.
include:
  - {use: float_and_quant8, with: {since: 2}}
inputs:
  - {name: input, tensor: T, max_rank: 4, may_be_empty: true, enforced: {rank: validation}}
  - name: permutation
    tensor: int32
    doc: For each axis of the output, the input's axis. Without it, the axes are reversed.
    shape: [input.rank]
    optional: true
    constant: true
    min: 0
    max: input.rank - 1
    enforced: {empty: never} # A driver may take an empty buffer for an omitted operand.
outputs:
  - name: output
    tensor: T
    shape: "[input.shape[order[i]] for i in range(input.rank)]"
    quantized_like: input
    compare: moved
let:
  order: permutation if permutation.present else reversed(range(input.rank))
rules:
  distinct-axes:
    when: permutation.present
    require: distinct(permutation)
    says: no axis is listed twice
    violate: {permutation: "replace(permutation, -1, permutation[0])"}
    enforced: never
sample:
  draw:
    input_rank: pick(1, 4) if permutation.present else 2
    permutation: shuffled(range(input.rank))
  cases:
    four_axes: {permutation.present: 1, input_rank: 4}
  special_values: [nan, infinity, signed_zeros]
harmless_faults:
  off_by_one.permutation: Every shift of a permutation names an axis that does not exist.
notes:
  - Without a permutation the documentation reverses the axes at any rank, and Android's reference
    takes only rank 2. This spec follows the documentation, but its examples keep to rank 2.
examples:
  - name: rotated
    doc: The permutation is not its own inverse.
    source: NumPy
    inputs:
      input:
        [[[-2.25, -2, -1.75, -1.5], [-1.25, -1, -0.75, -0.5], [-0.25, 0.25, 0.5, 0.75]],
         [[1, 1.25, 1.5, 1.75], [2, 2.25, 2.5, 2.75], [3, 3.25, 3.5, 3.75]]]
      permutation: [2, 0, 1]
    outputs:
      output:
        [[[-2.25, -1.25, -0.25], [1, 2, 3]],
         [[-2, -1, 0.25], [1.25, 2.25, 3.25]],
         [[-1.75, -0.75, 0.5], [1.5, 2.5, 3.5]],
         [[-1.5, -0.5, 0.75], [1.75, 2.75, 3.75]]]
    types:
      - float32
      - float16
      - {row: quant8, quantization: {input: {scale: 0.25, zero_point: 100}}}
      - {row: quant8_signed, quantization: {input: {scale: 0.125, zero_point: -9}}}
  - name: cube
    doc: The inverse permutation would give the same shape, but other values.
    source: NumPy
    inputs:
      input:
        [[[[-1.5, -1.25], [-1, -0.75]], [[-0.5, -0.25], [0.25, 0.5]]],
         [[[0.75, 1], [1.25, 1.5]], [[1.75, 2], [2.25, 2.5]]]]
      permutation: [1, 3, 0, 2]
    outputs:
      output:
        [[[[-1.5, -1], [0.75, 1.25]], [[-1.25, -0.75], [1, 1.5]]],
         [[[-0.5, 0.25], [1.75, 2.25]], [[-0.25, 0.5], [2, 2.5]]]]
  - name: to_nchw
    source: NumPy
    inputs:
      input:
        [[[[-2.25, -2, -1.75], [-1.5, -1.25, -1], [-0.75, -0.5, -0.25], [0.25, 0.5, 0.75]],
          [[1, 1.25, 1.5], [1.75, 2, 2.25], [2.5, 2.75, 3], [3.25, 3.5, 3.75]]]]
      permutation: [0, 3, 1, 2]
    outputs:
      output:
        [[[[-2.25, -1.5, -0.75, 0.25], [1, 1.75, 2.5, 3.25]],
          [[-2, -1.25, -0.5, 0.5], [1.25, 2, 2.75, 3.5]],
          [[-1.75, -1, -0.25, 0.75], [1.5, 2.25, 3, 3.75]]]]
  - name: last_axis_stays
    source: NumPy
    inputs:
      input:
        [[[-1.25, -1], [-0.75, -0.5]], [[-0.25, 0.25], [0.5, 0.75]], [[1, 1.25], [1.5, 1.75]]]
      permutation: [1, 0, 2]
    outputs:
      output: [[[-1.25, -1], [-0.25, 0.25], [1, 1.25]], [[-0.75, -0.5], [0.5, 0.75], [1.5, 1.75]]]
  - name: omitted
    source: NumPy
    inputs:
      input: [[-0.75, -0.5, -0.25], [0.25, 0.5, 0.75]]
    outputs:
      output: [[-0.75, 0.25], [-0.5, 0.5], [-0.25, 0.75]]
    types:
      - float32
      - float16
      - {row: quant8, quantization: {input: {scale: 0.25, zero_point: 100}}}
      - {row: quant8_signed, quantization: {input: {scale: 0.125, zero_point: -9}}}
  - name: vector
    source: NumPy
    inputs:
      input: [-0.5, -0.25, 0.25]
      permutation: [0]
    outputs:
      output: [-0.5, -0.25, 0.25]
  - name: empty
    source: NumPy
    inputs:
      input: {shape: [0, 2, 3]}
      permutation: [1, 2, 0]
    outputs:
      output: {shape: [2, 3, 0]}
