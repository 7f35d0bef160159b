op: UNIDIRECTIONAL_SEQUENCE_RNN
code: 93
summary: Runs the cell of RNN over a sequence, from its first step to its last.
heavy: true
include:
  - {use: recurrent_types, with: {since: 3}}
inputs:
  - {use: sequence_input, with: {time_major: time_major == 1}}
  - use: rnn_cell
  - use: rnn_activation
  - {name: time_major, scalar: int32, min: 0, max: 1}
outputs:
  - {name: output, tensor: T, shape: [Major, Minor, U], doc: The state after every step.}
  - {name: new_state, tensor: T, shape: [B, U], trailing: true, since: 4}
sample:
  draw:
    time_major: pick_from([0, 1])
accuracy:
  # Adding a zero rounds nothing.
  terms: min(I, len([x for x in input if x != 0])) + U + 1 + L
notes:
  - Android's reference aborts on `relu1`. The documentation allows it, and so does this spec.
examples:
  - name: time_major
    doc: Three steps for a batch of two.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[-0.5, -1.5, 3, -2, 1], [-3, 1.5, -2.5, 1, -0.5]],
         [[-1.5, -2.5, 1, -2.5, 2.5], [2.5, -0.5, -1, 0.5, -3]],
         [[-1, -2, 0, 0.5, 2], [-1.5, -3, 2, 2.5, 1]]]
      weights:
        [[0, 0, 1.5, 0.5, 1.5],
         [-0.5, 1, 1.5, 1, 0.5],
         [1.5, 0.5, -1.5, -0.5, -1.5],
         [-0.5, 0.5, -0.5, -1.5, -1]]
      recurrent_weights:
        [[0.5, -0.5, 1, -0.5], [0.5, 1, 1, 0.5], [1, 0.5, -0.5, -1], [0.5, 1, 0, 0.5]]
      bias: [-1, -1, 1.5, 2]
      state: [[-1, 1.75, -0.75, 0.5], [2, -1.25, 1.5, 1.5]]
      activation: relu
      time_major: 1
    outputs:
      output:
        [[[1.625, 1.5, 0, 3.5], [0, 1, 0.875, 5]],
         [[1.3125, 1.5625, 0, 6.3125], [0, 0, 5.8125, 6.75]],
         [[0, 4.375, 0, 4.125], [7.1875, 11.9375, 0, 0]]]
    types: [float32, float16]
  - name: batch_major
    doc: With the final state.
    source: PyTorch 1.13 in float64
    like: time_major
    inputs:
      input:
        [[[2.5, 3, -1, 2.5, -1], [-0.5, 2, -2.5, -2.5, 3], [-1, 0, 0, 1.5, -1]],
         [[2.5, 0, 3, 1.5, -2.5], [-3, 1, -1, -2, 0.5], [0, -2.5, 0, -1.5, -0.5]]]
      time_major: 0
    outputs:
      output:
        [[[0, 2, 8.25, 1.5], [5, 7.5, 0, 8], [0, 14.5, 1.5, 15.25]],
         [[2.875, 4.5, 2.875, 0], [0, 7.0625, 2.9375, 12.9375], [0, 11.21875, 0, 17.03125]]]
      new_state: [[0, 14.5, 1.5, 15.25], [0, 11.21875, 0, 17.03125]]
    types: [float32, float16]
  - name: no_activation
    source: NumPy, from the formula
    like: batch_major
    inputs:
      activation: none
    outputs:
      new_state: null
      output:
        [[[-5.125, 2, 8.25, 1.5],
          [2.4375, 4.9375, -7.5, 5.4375],
          [-13.21875, 1.875, 3.96875, 10.125]],
         [[2.875, 4.5, 2.875, 0],
          [-0.6875, 7.0625, 2.9375, 12.9375],
          [-9.90625, 10.875, -9.8125, 16.6875]]]
  - name: relu1
    source: NumPy, from the formula
    like: batch_major
    inputs:
      activation: relu1
    outputs:
      new_state: null
      output:
        [[[-1, 1, 1, 1], [-1, -1, 0.25, 1], [-1, -0.25, -1, 0.25]],
         [[1, 1, 1, 0], [-1, 0.75, 0.25, 1], [-1, -1, 0, 1]]]
  - name: relu6
    doc: The clamped state is what the next step reads.
    source: NumPy, from the formula
    like: time_major
    inputs:
      activation: relu6
    outputs:
      output:
        [[[1.625, 1.5, 0, 3.5], [0, 1, 0.875, 5]],
         [[1.3125, 1.5625, 0, 6], [0, 0, 5.8125, 6]],
         [[0, 4.21875, 0, 3.96875], [6, 6, 0, 0]]]
      new_state: [[0, 4.21875, 0, 3.96875], [6, 6, 0, 0]]
