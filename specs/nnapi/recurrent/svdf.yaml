op: SVDF
code: 27
summary: Advances a bank of filters, each factored into a feature part and a time part, by one step.
doc: |
  Each of F filters remembers M values, oldest first. The last is replaced by the product of the
  input and the filter's feature weights, and the filter's result is the product of that memory and
  its time weights. Each unit adds up `rank` consecutive filters and its bias, and is activated.
heavy: true
include: [recurrent_types]
inputs:
  - {name: input, tensor: T, shape: [B, I], enforced: {rank: never, empty: never}}
  - {name: feature_weights, tensor: T, shape: [F, I], constant: true,
     enforced: {rank: never, empty: never}}
  - {name: time_weights, tensor: T, shape: [F, M], constant: true,
     enforced: {rank: never, empty: never}}
  - {name: bias, tensor: T, shape: [units], optional: true, constant: true,
     enforced: {rank: never, empty: never}}
  - name: state
    tensor: T
    doc: The memory of each filter in turn.
    shape: [B, F * M]
    enforced: {rank: never, empty: never, shape: never}
  - {name: rank, scalar: int32, doc: The filters of each unit., min: 1, enforced: {min: never}}
  - {use: rnn_activation, with: {drawn: "[0, 1, 2, 3]"}}
outputs:
  - name: new_state
    tensor: T
    doc: Each memory without its oldest value, and then a 0.
    shape: [B, F * M]
  - {name: output, tensor: T, shape: [B, units]}
let:
  units: F // rank
rules:
  rank-divides-filters:
    require: F % rank == 0
    says: every unit has `rank` filters
    violate: {rank: F - 1}
sample:
  draw:
    rank: pick(1, 4)
    F: rank * unit_count
    unit_count: extent(1, 5)
    # Weights shrink with their width, so that sums straddle the clips.
    feature_weights.range: "[-8 / (I + 3), 8 / (I + 3)]"
    time_weights.range: "[-8 / (M * rank + 3), 8 / (M * rank + 3)]"
  cases:
    long_sum: {I: 4096, rank: 1, M: 2}
    long_memory: {M: 512, rank: 2, B: 2}
accuracy:
  # Adding a zero rounds nothing.
  terms: >-
    min(I, len([x for x in input if x != 0]))
    + min(M * rank, rank + len([x for x in state if x != 0])) + 2
notes:
  - The documentation gives the weights one row for each unit, and the state M - 1 values for each
    filter. The CTS vectors have one row and M values for each filter, and this spec follows them.
  - The documentation calls the activation optional. Android's reference needs it to have a value.
examples:
  - name: rank_one
    doc: Six filters that each remember four values, and no bias.
    source: NumPy, from the formula
    inputs:
      input: [[-1, -2, -0.5], [0.5, 1, -1.5]]
      feature_weights:
        [[0, -0.5, 1],
         [-1.5, -0.5, 1.5],
         [-1.5, 0.5, -1.5],
         [-1.5, 0.5, -1],
         [-1, -1, 0.5],
         [0, -0.5, -1.5]]
      time_weights:
        [[1.5, -1.5, 0.5, -0.5],
         [-0.5, 1.5, 1, -1.5],
         [1.5, -0.5, 1.5, 0.5],
         [1.5, 0.5, 0.5, 0.5],
         [1, -1, -1, 0.5],
         [-0.5, 1, 1.5, 0.5]]
      state:
        [[-2, -1.5, 1.5, 0, 1.5, -1, 2, 0, -2, 2, -1, 0, 0.5, 0.5, 1.5, 0, -1.5, 2, 2, 0, -0.5,
          1, -1, 0],
         [-2, -2, 1.5, 0, 0.5, 1.5, 1.5, 0, 2, -2, 2, 0, 0.5, 1.5, -1, 0, -1.5, -2, -0.5, 0,
          1.5, -1.5, 2, 0]]
      rank: 1
      activation: none
    outputs:
      new_state:
        [[-1.5, 1.5, 0.5, 0, -1, 2, 1.75, 0, 2, -1, 1.25, 0, 0.5, 1.5, 1, 0, 2, 2, 2.75, 0, 1,
          -1, 1.75, 0],
         [-2, 1.5, -2, 0, 1.5, 1.5, -3.5, 0, -2, 2, 2, 0, 1.5, -1, 1.25, 0, -2, -0.5, -2.25, 0,
          -1.5, 2, 1.75, 0]]
      output:
        [[-0.25, -2.875, -4.875, 2.25, -4.125, 0.625], [1.75, 8.75, 8, 1.625, -0.125, 1.625]]
    types: [float32, float16]
  - name: rank_two
    doc: Each unit adds two consecutive filters. The activation leaves the state alone.
    source: NumPy, from the formula
    like: rank_one
    inputs:
      bias: [0.5, 1.75, -1]
      rank: 2
      activation: relu
    outputs:
      output: [[0, 0, 0], [11, 11.375, 0.5]]
    types: [float32, float16]
  - name: rank_three_relu6
    source: NumPy, from the formula
    like: rank_one
    inputs:
      bias: [0.5, 1.5]
      rank: 3
      activation: relu6
    outputs:
      output: [[0, 0.25], [6, 4.625]]
  - name: relu1
    source: NumPy, from the formula
    like: rank_two
    inputs:
      activation: relu1
    outputs:
      output: [[-1, -0.875, -1], [1, 1, 0.5]]
  - name: no_memory
    doc: Each filter sees only the present step.
    source: NumPy, from the formula
    like: rank_two
    inputs:
      time_weights: [[1.5], [1], [1.5], [1.5], [-1], [1.5]]
      state: [[0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0]]
      activation: none
    outputs:
      new_state: [[0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0]]
      output: [[3, 5.125, -1.125], [-6, 6.625, 3.875]]
