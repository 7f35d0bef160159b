# How many cells to add around `input`, and the `padded_shape` that results.
params:
  enforced: run # When a driver has to refuse paddings of the wrong shape.
inputs:
  - name: paddings
    tensor: int32
    doc: For each axis, the cells to add before and after.
    shape: [input.rank, 2]
    constant: true
    min: 0
    enforced: {rank: $enforced, shape: $enforced}
let:
  before: "[paddings[2 * i] for i in range(input.rank)]"
  after: "[paddings[2 * i + 1] for i in range(input.rank)]"
  padded_shape: "[before[i] + input.shape[i] + after[i] for i in range(input.rank)]"
