op: BIDIRECTIONAL_SEQUENCE_RNN
code: 43
summary: Runs one cell of RNN forward over a sequence, and another backward.
heavy: true
groups: [fw, bw]
include:
  - {use: recurrent_types, with: {since: 3}}
inputs:
  - use: sequence_input
  - {use: rnn_cell, with: {p: fw_, U: Uf}}
  - {use: rnn_cell, with: {p: bw_, U: Ub, I: bw_input_width}}
  - use: bidirectional
    with:
      fw_width: Uf
      bw_width: Ub
      fw_aux_weights: fw_aux_weights
      bw_aux_weights: bw_aux_weights
      drop_bw_aux_weights: {bw_aux_weights.present: false}
      final_state: fw_new_state
  - {name: fw_aux_weights, tensor: T, shape: [Uf, A], optional: true, constant: true}
  - {name: bw_aux_weights, tensor: T, shape: [Ub, A], optional: true, constant: true}
  - use: rnn_activation
  - {name: time_major, scalar: bool}
  - {name: merge_outputs, scalar: bool}
outputs:
  - {name: fw_new_state, tensor: T, shape: [B, Uf], trailing: true, since: 4}
  - {name: bw_new_state, tensor: T, shape: [B, Ub]}
sample:
  draw:
    fw_aux_weights.present: linking == 1
    bw_aux_weights.present: linking == 1
    fw_aux_weights.range: "[-4 / (A + 3), 4 / (A + 3)]"
    bw_aux_weights.range: "[-4 / (A + 3), 4 / (A + 3)]"
accuracy:
  # Adding a zero rounds nothing.
  terms: >-
    min(I, len([x for x in input if x != 0]))
    + (A if aux_input.present else 0) + max(Uf, Ub) + 1 + L
notes:
  - Android's reference aborts on `relu1`. The documentation allows it, and so does this spec.
  - Android's reference steps through a cross-linked auxiliary input by the input's width, so it is
    right only when the two are equal. This spec follows the documentation, which allows any width.
  - The documentation numbers the state outputs for separate sequences only. They follow a merged
    one directly.
examples:
  - name: separate
    doc: Three steps for a batch of two. The directions differ in size.
    source: PyTorch 1.13 in float64, one direction at a time
    inputs:
      input: [[[1.5, -1], [-3, -2.5]], [[2.5, 3], [1.5, -3]], [[-2.5, 2], [1, 1.5]]]
      fw_weights: [[-1.5, -0.5], [-1.5, 1.5], [0.5, 0]]
      fw_recurrent_weights: [[-1, 1, 0.5], [-1, 0.5, 0], [-0.5, -1, 1]]
      fw_bias: [1.5, 1.25, -0.75]
      fw_state: [[1.25, 1.25, 1], [-1.75, -1, 1.25]]
      bw_weights: [[1.5, 1.5], [-1.5, 0], [0.5, -0.5], [-1.5, -1]]
      bw_recurrent_weights:
        [[0, -1, -1, 0.5], [-0.5, 0.5, 1, -0.5], [1, 0, -1, -1], [1, 1, -1, -1]]
      bw_bias: [1, -1.5, 2, 1.75]
      bw_state: [[1.25, 1.75, -0.5, 0.5], [0.75, 2, 1, -2]]
      activation: relu
      time_major: true
      merge_outputs: false
    outputs:
      fw_output:
        [[[0.25, 0, 0], [8.625, 3.25, 0.875]],
         [[0, 1.75, 0.375], [0, 0, 0]],
         [[6.1875, 8.875, 0], [0, 2, 0]]]
      bw_output:
        [[[1.75, 0, 13, 10.25], [0, 3, 1.75, 8.75]],
         [[9.75, 0, 0, 0], [0, 0, 0, 0]],
         [[0, 1.75, 1, 6.5], [0.75, 0, 3.5, 2.5]]]
    types: [float32, float16]
  - name: merged_batch_major
    source: PyTorch 1.13 in float64, one direction at a time
    like: separate
    inputs:
      input: [[[0, 1.5], [-2.5, 3], [1, 2]], [[1.5, 2.5], [-2.5, -2], [1, 1.5]]]
      time_major: false
      merge_outputs: true
    outputs:
      fw_output: null
      bw_output: null
      output:
        [[[1.25, 2.875, 0, 2.625, 0, 0, 0],
          [5.375, 9.6875, 0, 0, 2.125, 0, 3],
          [3.3125, 2.21875, 0, 4.5, 0, 2.75, 1.25]],
         [[0, 4, 3.125, 4, 0, 0, 0],
          [11.8125, 4, 0, 0, 4.125, 0, 2.25],
          [0, 0, 0, 0.75, 0, 3.5, 2.5]]]
    types: [float32, float16]
  - name: final_states
    doc: The backward one is that of step 0.
    source: NumPy, from the formula
    like: merged_batch_major
    inputs:
      activation: relu6
      merge_outputs: false
    outputs:
      output: null
      fw_output:
        [[[1.25, 2.875, 0], [5.375, 6, 0], [0, 0.375, 0]],
         [[0, 4, 3.125], [6, 4, 0], [0, 0, 0]]]
      bw_output:
        [[[2.625, 0, 0, 0], [0, 2.125, 0, 3], [4.5, 0, 2.75, 1.25]],
         [[4, 0, 0, 0], [0, 4.125, 0, 2.25], [0.75, 0, 3.5, 2.5]]]
      fw_new_state: [[0, 0.375, 0], [0, 0, 0]]
      bw_new_state: [[2.625, 0, 0, 0], [4, 0, 0, 0]]
    types: [float32, float16]
  - name: no_activation
    source: NumPy, from the formula
    like: separate
    inputs:
      activation: none
      merge_outputs: true
    outputs:
      fw_output: null
      bw_output: null
      output:
        [[[0.25, -3.125, -0.875, 8.75, -12.5, 31, 22],
          [8.625, 3.25, 0.875, -5.75, 4.09375, 2.75, 7.6875]],
         [[-7.5625, 0.1875, 2.625, 9.75, -6.25, -6.5, -11.5],
          [-4.1875, -12.5, -6.6875, -3.125, -2.0625, -1, -3.125]],
         [[13.3125, 15.65625, 4.21875, -0.75, 1.75, 1, 6.5],
          [-12.40625, -0.0625, 7.65625, 0.75, -0.375, 3.5, 2.5]]]
      fw_new_state: [[13.3125, 15.65625, 4.21875], [-12.40625, -0.0625, 7.65625]]
      bw_new_state: [[8.75, -12.5, 31, 22], [-5.75, 4.09375, 2.75, 7.6875]]
  - name: relu1
    source: NumPy, from the formula
    like: separate
    inputs:
      activation: relu1
    outputs:
      fw_output:
        [[[0.25, -1, -0.875], [1, 1, 0.875]],
         [[-1, 1, 0.5], [1, -1, -0.625]],
         [[1, 1, -1], [-1, 0.5, -0.375]]]
      bw_output:
        [[[1, -1, 1, 1], [-1, 1, -1, 1]],
         [[1, -1, -1, -1], [-1, -1, 1, 0.875]],
         [[-0.75, 1, 1, 1], [0.75, -0.375, 1, 1]]]
  - name: cross_linked
    doc: Both directions read both inputs.
    source: PyTorch 1.13 in float64, one direction at a time
    like: merged_batch_major
    inputs:
      aux_input: [[[1.5, -0.5], [-3, -2], [0.5, -1.5]], [[-3, -1], [-2, -3], [-1.5, -1.5]]]
      fw_aux_weights: [[-0.5, 1], [-0.5, -1], [1, -0.5]]
      bw_aux_weights: [[-1, -0.5], [-0.5, -1], [-0.5, 1], [1, 1]]
    outputs:
      output:
        [[[0, 2.625, 0.125, 0, 0, 1.625, 7.125],
          [5.9375, 14.3125, 0, 4.875, 4.25, 2.25, 1],
          [5.625, 5.21875, 0, 4.75, 0, 1, 0.25]],
         [[0, 6.5, 0.625, 4.375, 0.65625, 0, 0],
          [11.0625, 9.25, 0, 0, 8.4375, 0, 4.625],
          [0, 0, 0, 3, 1.875, 2.75, 0]]]
    types: [float32, float16]
  - name: cross_linked_narrow
    doc: The auxiliary input is narrower than the input.
    source: PyTorch 1.13 in float64, one direction at a time
    like: separate
    inputs:
      aux_input: [[[-2.5], [-2.5]], [[3], [-3]], [[-3], [-0.5]]]
      fw_aux_weights: [[-0.5], [-1], [1]]
      bw_aux_weights: [[1], [-1], [1], [0.5]]
    outputs:
      fw_output:
        [[[1.5, 0, 0], [9.875, 5.75, 0]],
         [[0, 0, 2.75], [0, 0, 0]],
         [[7.125, 11, 0], [0, 2.5, 0]]]
      bw_output:
        [[[0, 0, 10.75, 9.25], [0, 6.03125, 0, 8.5625]],
         [[10, 0, 0, 0], [0, 1.0625, 0, 0]],
         [[0, 4.75, 0, 5], [0.25, 0.125, 3, 2.25]]]
  - name: parallel
    doc: The backward direction reads only the auxiliary input.
    source: PyTorch 1.13 in float64, one direction at a time
    like: separate
    inputs:
      aux_input: [[[-1.5, 2.5], [-2, 0]], [[2, 2.5], [-3, -0.5]], [[2.5, -2.5], [-1.5, 0]]]
      merge_outputs: true
    outputs:
      fw_output: null
      bw_output: null
      output:
        [[[0.25, 0, 0, 2.5, 0, 3.75, 5.25], [8.625, 3.25, 0.875, 0, 3.40625, 1, 8.5625]],
         [[0, 1.75, 0.375, 3.75, 0, 0, 0], [0, 0, 0, 0, 3.8125, 0, 0]],
         [[6.1875, 8.875, 0, 0, 0, 5.75, 3.5], [0, 2, 0, 0, 3.375, 3, 7.75]]]
      fw_new_state: [[6.1875, 8.875, 0], [0, 2, 0]]
      bw_new_state: [[2.5, 0, 3.75, 5.25], [0, 3.40625, 1, 8.5625]]
  - name: parallel_wide
    doc: The auxiliary input is wider than the input.
    source: PyTorch 1.13 in float64, one direction at a time
    like: merged_batch_major
    inputs:
      bw_weights: [[0.5, 1, 1.5], [0, -1, -1], [1.5, -1, 1], [1.5, 1, -1]]
      aux_input:
        [[[-0.5, 2.5, -0.5], [-2.5, 2.5, 1], [-3, -0.5, 1.5]],
         [[1, -0.5, 2.5], [2.5, 2, 0.5], [1, -0.5, 1]]]
      merge_outputs: false
    outputs:
      output: null
      fw_output:
        [[[1.25, 2.875, 0], [5.375, 9.6875, 0], [3.3125, 2.21875, 0]],
         [[0, 4, 3.125], [11.8125, 4, 0], [0, 0, 0]]]
      bw_output:
        [[[2.5, 0, 1.25, 7], [3, 0, 0, 0], [0.25, 0, 0.75, 0]],
         [[4.4375, 0, 6.875, 0.9375], [0.375, 0.3125, 0, 0], [0, 0.625, 6.75, 5.5]]]
      fw_new_state: [[3.3125, 2.21875, 0], [0, 0, 0]]
      bw_new_state: [[2.5, 0, 1.25, 7], [4.4375, 0, 6.875, 0.9375]]
