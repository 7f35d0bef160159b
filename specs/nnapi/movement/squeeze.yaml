op: SQUEEZE
code: 34
summary: Removes axes of extent 1.
include:
  - {use: float_and_quant8, with: {since: 2}}
  - {use: drawn_dims, with: {max_rank: 4}}
inputs:
  - {name: input, tensor: T, shape: ["*S"], max_rank: 4, enforced: {rank: validation}}
  - name: axes
    tensor: int32
    doc: The axes to remove. Without it, all those of extent 1.
    shape: [K]
    optional: true
    constant: true
    min: -input.rank
    max: input.rank - 1
    enforced: {empty: never} # A driver may take an empty buffer for an omitted operand.
outputs:
  - name: output
    tensor: T
    shape: "[S[i] for i in range(input.rank) if i not in removed]"
    quantized_like: input
    compare: moved
let:
  removed: >-
    [wrap(axis, input.rank) for axis in axes] if axes.present
    else [i for i in range(input.rank) if S[i] == 1]
rules:
  unit-extents:
    when: axes.present
    require: all(S[axis] == 1 for axis in axes)
    says: each listed axis has extent 1
    violate: {axes: "[i for i in range(input.rank) if S[i] != 1]"}
  omitted-axes-rank:
    when: not axes.present
    require: len(axes.declared_shape) <= 1
    says: "`axes` is declared as a vector even when it has no value"
    violate: {axes.shape: [1, 1], axes.present: false}
    enforced: never
unsettled:
  negative-axis:
    when: axes.present and any(axis < 0 for axis in axes)
    says: what a negative axis means
  repeated-axis:
    when: axes.present and not distinct(axes)
    says: whether an axis may be listed twice
sample:
  draw:
    # The axes that are listed have extent 1, and so may others.
    always_listed: pick(0, rank - 1)
    listed: "[i for i in range(rank) if i == always_listed or uniform(0, 1) < 0.25]"
    S: "[1 if i in listed else dims[i] for i in range(rank)]"
    K: len(listed)
    axes: shuffled(listed)
  special_values: [nan, infinity, signed_zeros]
notes:
  - The documentation mentions neither negative nor repeated axes. As in Android's reference, the
    first count from the end and the second are harmless.
  - Android's reference also refuses an `axes` that has neither a value nor a known rank. This spec
    accepts it, as the documentation does.
examples:
  - name: listed
    doc: An axis of extent 1 that is not listed stays.
    source: NumPy
    inputs:
      input: [[[[-0.75, -0.5, -0.25]], [[0.25, 0.5, 0.75]]]]
      axes: [2]
    outputs:
      output: [[[-0.75, -0.5, -0.25], [0.25, 0.5, 0.75]]]
    types:
      - float32
      - float16
      - {row: quant8, quantization: {input: {scale: 0.25, zero_point: 100}}}
      - {row: quant8_signed, quantization: {input: {scale: 0.125, zero_point: -9}}}
  - name: unordered
    doc: The axes are out of order.
    source: NumPy
    inputs:
      input: [[[[-0.5], [-0.25], [0.25]]]]
      axes: [3, 0]
    outputs:
      output: [[-0.5, -0.25, 0.25]]
  - name: first_axis
    doc: The last axis has extent 1 too, and stays.
    source: NumPy
    inputs:
      input: [[[-0.5], [-0.25], [0.25]]]
      axes: [0]
    outputs:
      output: [[-0.5], [-0.25], [0.25]]
  - name: negative_axis
    source: NumPy
    like: unordered
    inputs: {axes: [-1, 0]}
  - name: omitted
    doc: Every axis of extent 1 goes.
    source: NumPy
    inputs:
      input: [[[[-0.75, -0.5, -0.25]], [[0.25, 0.5, 0.75]]]]
    outputs:
      output: [[-0.75, -0.5, -0.25], [0.25, 0.5, 0.75]]
    types:
      - float32
      - float16
      - {row: quant8, quantization: {input: {scale: 0.25, zero_point: 100}}}
      - {row: quant8_signed, quantization: {input: {scale: 0.125, zero_point: -9}}}
  - name: nothing_to_remove
    source: NumPy
    inputs:
      input: [[-0.75, -0.5, -0.25], [0.25, 0.5, 0.75]]
    outputs:
      output: [[-0.75, -0.5, -0.25], [0.25, 0.5, 0.75]]
  - name: nothing_left
    doc: With no axis left, the shape is [1].
    source: NumPy
    inputs:
      input: [[[-0.25]]]
    outputs:
      output: [-0.25]
