op: RNN
code: 24
summary: Advances a plain recurrent cell by one step.
doc: The output is `activation(weights * input + recurrent_weights * state + bias)`.
heavy: true
include: [recurrent_types]
inputs:
  - {name: input, tensor: T, shape: [B, I], enforced: {rank: never}}
  - {use: rnn_cell, with: {rank: never, state: never, longest: 4096}}
  - use: rnn_activation
outputs:
  - {name: new_state, tensor: T, shape: [B, U]}
  - {name: output, tensor: T, shape: [B, U], doc: The new state again.}
accuracy:
  # Adding a zero rounds nothing.
  terms: min(I, len([x for x in input if x != 0])) + U + 1
notes:
  - The documentation calls the activation optional. Android's reference needs it to have a value.
  - Android's reference aborts on `relu1`. The documentation allows it, and so does this spec.
examples:
  - name: relu
    source: PyTorch 1.13 in float64
    inputs:
      input: [[2.5, -1.5, 3], [-3, -0.5, -1.5]]
      weights: [[0.5, -1, -1.5], [-1, 1.5, 1], [-1, 1.5, -1.5], [1.5, -1.5, 1]]
      recurrent_weights: [[1, 0, 1, -1], [1, -0.5, 1, -1], [0, 1, 1, -0.5], [-0.5, 1, 0, 0.5]]
      bias: [2, 2, 1.25, 0.75]
      state: [[0.5, 2, 1.75, 2], [0.25, -1.5, -0.25, -2]]
      activation: relu
    outputs:
      new_state: [[0.5, 0, 0, 12.5], [5.25, 5.5, 5, 0]]
      output: [[0.5, 0, 0, 12.5], [5.25, 5.5, 5, 0]]
    types: [float32, float16]
  - name: no_activation
    source: NumPy, from the formula
    like: relu
    inputs:
      activation: none
    outputs:
      new_state: [[0.5, -0.5, -5.25, 12.5], [5.25, 5.5, 5, -7.125]]
      output: [[0.5, -0.5, -5.25, 12.5], [5.25, 5.5, 5, -7.125]]
    types: [float32, float16]
  - name: relu1
    source: NumPy, from the formula
    like: relu
    inputs:
      activation: relu1
    outputs:
      new_state: [[0.5, -0.5, -1, 1], [1, 1, 1, -1]]
      output: [[0.5, -0.5, -1, 1], [1, 1, 1, -1]]
  - name: relu6
    source: NumPy, from the formula
    like: relu
    inputs:
      activation: relu6
    outputs:
      new_state: [[0.5, 0, 0, 6], [5.25, 5.5, 5, 0]]
      output: [[0.5, 0, 0, 6], [5.25, 5.5, 5, 0]]
