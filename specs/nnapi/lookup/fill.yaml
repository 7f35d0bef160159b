op: FILL
code: 100
summary: Makes a tensor of a given shape with one value everywhere.
types:
  - {T: [float32, float16, int32], since: 4}
inputs:
  - name: extents
    tensor: int32
    doc: The output's shape. Cases feed it, since NNAPI wants every model to have an input.
    shape: [R]
    min: 0
    enforced: {min: never}
  - {name: value, scalar: T}
outputs:
  - {name: output, tensor: T, shape: extents, compare: moved}
sample:
  draw:
    R: pick(1, 5)
    extents: reversed([extent(1, 4) for each_axis in range(R)])
    value: uniform(-99.9, 99.9)
harmless_faults:
  first_batch: Every batch is the same.
examples:
  - name: three_axes
    source: worked out from the formula
    inputs:
      extents: [2, 1, 3]
      value: -2.75
    outputs:
      output: [[[-2.75, -2.75, -2.75]], [[-2.75, -2.75, -2.75]]]
    types: [float32, float16]
  - name: five_axes
    doc: There is no limit on the rank.
    source: worked out from the formula
    inputs:
      extents: [1, 2, 1, 3, 2]
      value: 0.5
    outputs:
      output: [[[[[0.5, 0.5], [0.5, 0.5], [0.5, 0.5]]], [[[0.5, 0.5], [0.5, 0.5], [0.5, 0.5]]]]]
  - name: integers
    source: worked out from the formula
    inputs:
      extents: [5]
      value: -16777217
    outputs:
      output: [-16777217, -16777217, -16777217, -16777217, -16777217]
    types: [int32]
  - name: empty
    source: worked out from the formula
    inputs:
      extents: [2, 0, 3]
      value: 1.5
    outputs:
      output: {shape: [2, 0, 3]}
