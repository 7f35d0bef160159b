op: LSTM
code: 16
summary: Advances a long short-term memory cell by one step.
doc: |
  Each gate sums its weights times the input, its recurrent weights times the output state, and any
  peephole times the cell state. Layer norm then brings each row to mean 0 and variance 1, with 1e-8
  added to the variance, and scales it. The bias comes last. With `g` for the activation:

      f, o      = sigmoid(their sums)
      i         = sigmoid(its sum), or 1 - f if it has no weights
      new cell  = clip(f * cell_state + i * g(the cell gate's sum))
      output    = o * g(new cell), or with a projection clip(projection * that + projection_bias)
heavy: true
include: [recurrent_types]
inputs:
  - {name: input, tensor: T, shape: [B, I], enforced: {rank: never, empty: never}}
  - use: lstm_weights
  - use: lstm_state
  - use: lstm_options
  - {use: lstm_norms, with: {trailing: true}}
outputs:
  - name: scratch
    tensor: T
    doc: Working space, with room for each gate that has weights.
    shape: [B, (3 if coupled else 4) * U]
    compare: unspecified
  - use: lstm_new_state
  - {name: output, tensor: T, shape: [B, Y], doc: The new output state again.}
accuracy:
  # A gate's sum, a projection or norm, the activations, and the update of the cell.
  # Adding a zero rounds nothing.
  terms: min(I, len([x for x in input if x != 0])) + Y + U + 8 + 3
notes:
  - The documentation's prose takes the output's width from the projection's second axis. It is the
    first, as its list of operands and the CTS vectors have it.
examples:
  - name: basic
    doc: All four gates, and no option.
    source: PyTorch 1.13 in float64
    inputs:
      input: [[0.5, 0.5, 1.5], [1.25, -1, 1.25]]
      input_to_input: [[1, 0.75, -0.5], [-0.75, 0.25, 0], [0, 0.25, 0.75], [-0.25, 0.5, 0]]
      input_to_forget: [[-0.25, 0.75, 0.5], [-0.75, -0.25, 0.25], [1, 0, 0.5], [-0.25, -0.5, -1]]
      input_to_cell: [[0, -0.5, 0], [-0.75, 0.75, 1], [-0.5, 1, 0.75], [-0.75, 0.5, 1]]
      input_to_output: [[0.25, -0.25, -1], [-1, -0.5, 1], [1, -0.5, 0.5], [0.25, 0.5, 0.5]]
      recurrent_to_input:
        [[0.5, -0.25, 1, -0.5],
         [-0.75, 0, 1, -0.75],
         [0.5, 0.25, -0.75, -0.5],
         [0, 0.75, 0.5, 0]]
      recurrent_to_forget:
        [[0.25, 1, -0.25, -1],
         [-1, 0.25, 0.75, 0.25],
         [-1, 1, 0.5, 0.25],
         [-0.75, 0.75, 0, -0.25]]
      recurrent_to_cell:
        [[0.5, -0.75, 0, -1],
         [1, 0.25, 0, -0.5],
         [0.75, -0.75, -0.5, -0.75],
         [-1, 0.75, -0.75, 1]]
      recurrent_to_output:
        [[-1, 0.75, -1, 0.25],
         [-0.5, 0.25, -0.75, -0.25],
         [-0.25, -0.75, 1, 0.5],
         [1, -0.75, 0.25, 0.75]]
      input_bias: [-0.25, -0.75, 1, 0.25]
      forget_bias: [0.25, 1, -0.5, 0.75]
      cell_bias: [1, 0.75, -0.25, 1]
      output_bias: [1, 0.5, -0.25, 1]
      output_state: [[-1, -0.75, 0.25, -0.5], [-1, -1, 1, 0.5]]
      cell_state: [[2, 1.5, -1.25, 1.75], [-1.5, -0.75, -0.75, -0.75]]
      activation: tanh
      cell_clip: 0
      projection_clip: 0
    outputs:
      scratch: {shape: [2, 16]}
      new_output_state:
        [[0.3705026, 0.7732754, -0.1794214, 0.6107691],
         [0.1228096, -0.446235, -0.7974716, -0.0754775]]
      new_cell_state:
        [[1.7767842, 1.7905305, -0.2205374, 1.0086323],
         [0.2992983, -0.9796804, -1.1198314, -0.0880255]]
      output:
        [[0.3705026, 0.7732754, -0.1794214, 0.6107691],
         [0.1228096, -0.446235, -0.7974716, -0.0754775]]
    types: [float32, float16]
  - name: peepholes
    doc: The output gate sees the cell state after its clip. With no projection, the other
      threshold does nothing.
    source: NumPy, from the formula
    like: basic
    inputs:
      cell_to_input: [0.5, -0.75, 0.25, -1]
      cell_to_forget: [0.25, 1, 1, -0.25]
      cell_to_output: [0.75, 0.25, 1, 0.25]
      cell_clip: 0.75
      projection_clip: 0.125
    outputs:
      new_output_state:
        [[0.3373971, 0.5359991, 0.0893165, 0.3948709],
         [0.0851335, -0.3472602, -0.6186622, -0.002892]]
      new_cell_state: [[0.75, 0.75, 0.1065474, 0.5261142], [0.1883632, -0.75, -0.75, -0.0033645]]
      output:
        [[0.3373971, 0.5359991, 0.0893165, 0.3948709],
         [0.0851335, -0.3472602, -0.6186622, -0.002892]]
  - name: coupled
    doc: The input gate is 1 minus the forget gate, and the scratch output is narrower.
    source: NumPy, from the formula
    like: basic
    inputs:
      input_to_input: null
      recurrent_to_input: null
      input_bias: null
    outputs:
      scratch: {shape: [2, 12]}
      new_output_state:
        [[0.3627761, 0.7248915, -0.4947066, 0.6680744],
         [0.2303099, -0.379109, -0.6409566, 0.097129]]
      new_cell_state:
        [[1.6202097, 1.4059762, -0.6906551, 1.2110364],
         [0.611392, -0.7576091, -0.7736123, 0.1134694]]
      output:
        [[0.3627761, 0.7248915, -0.4947066, 0.6680744],
         [0.2303099, -0.379109, -0.6409566, 0.097129]]
  - name: coupled_peepholes
    source: NumPy, from the formula
    like: peepholes
    inputs:
      input_to_input: null
      recurrent_to_input: null
      cell_to_input: null
      input_bias: null
      cell_clip: 0
      projection_clip: 0
    outputs:
      scratch: {shape: [2, 12]}
      new_output_state:
        [[0.6609226, 0.7803842, -0.0656827, 0.6858973],
         [0.3249495, -0.3513841, -0.6428296, 0.0420193]]
      new_cell_state:
        [[1.7347215, 1.4762939, -0.0807842, 1.1451618],
         [0.6801672, -0.7645579, -0.7941136, 0.0488343]]
      output:
        [[0.6609226, 0.7803842, -0.0656827, 0.6858973],
         [0.3249495, -0.3513841, -0.6428296, 0.0420193]]
    types: [float32, float16]
  - name: no_activation
    source: NumPy, from the formula
    like: basic
    inputs:
      activation: none
    outputs:
      new_output_state:
        [[0.7876445, 1.680773, 0.0647427, 1.2509057],
         [0.2166155, -0.6575718, -1.5194102, -0.0382759]]
      new_cell_state:
        [[2.0075723, 2.0558041, 0.0783135, 1.5671842],
         [0.5126938, -1.1095138, -1.5385367, -0.0445242]]
      output:
        [[0.7876445, 1.680773, 0.0647427, 1.2509057],
         [0.2166155, -0.6575718, -1.5194102, -0.0382759]]
  - name: relu
    source: NumPy, from the formula
    like: basic
    inputs:
      activation: relu
    outputs:
      new_output_state: [[0.7876445, 1.680773, 0.0647427, 1.2509057], [0.2166155, 0, 0, 0]]
      new_cell_state:
        [[2.0075723, 2.0558041, 0.0783135, 1.5671842],
         [0.5126938, -0.6784879, -0.6605978, -0.0445242]]
      output: [[0.7876445, 1.680773, 0.0647427, 1.2509057], [0.2166155, 0, 0, 0]]
  - name: relu6
    doc: Both the candidate and the new cell state go beyond 6.
    source: NumPy, from the formula
    like: basic
    inputs:
      cell_bias: [8, -2, 1.5, 7]
      cell_state: [[5, 7, 10.5, 3], [-4, -1.5, 7.5, -0.5]]
      activation: relu6
    outputs:
      new_output_state:
        [[2.354021, 4.8757441, 4.9602708, 3.055742], [1.1761438, 0, 5.9254101, 1.4167084]]
      new_cell_state:
        [[6.4207723, 5.9636696, 10.130348, 3.8283546],
         [2.7837417, -1.3569758, 6.6059781, 1.6479797]]
      output: [[2.354021, 4.8757441, 4.9602708, 3.055742], [1.1761438, 0, 5.9254101, 1.4167084]]
  - name: sigmoid
    source: NumPy, from the formula
    like: basic
    inputs:
      activation: sigmoid
    outputs:
      new_output_state:
        [[0.3336109, 0.696009, 0.3571594, 0.5788727],
         [0.2387267, 0.2108682, 0.3516075, 0.4123552]]
      new_cell_state:
        [[1.7370941, 1.7449097, -0.2735975, 0.9705778],
         [0.261591, -0.5936597, -0.5926217, -0.0813636]]
      output:
        [[0.3336109, 0.696009, 0.3571594, 0.5788727],
         [0.2387267, 0.2108682, 0.3516075, 0.4123552]]
  - name: projection
    doc: The output is narrower than the cell.
    source: PyTorch 1.13 in float64
    like: basic
    inputs:
      recurrent_to_input: [[-1, -0.75, -0.5], [0, -1, 0.5], [0.5, 1, 0.5], [0.25, -0.75, 0.25]]
      recurrent_to_forget: [[0, 1, -0.25], [0, 0.5, -0.5], [0, 0.75, 0.25], [-0.75, -0.25, 0.75]]
      recurrent_to_cell:
        [[0, 0.25, -0.75], [-0.5, -0.25, 0.5], [-0.75, -0.5, 0.5], [-1, 0.25, -0.25]]
      recurrent_to_output:
        [[0.25, -0.5, 1], [0.75, -0.25, -1], [0, 0.5, -0.5], [0.75, -0.25, -0.75]]
      projection: [[-0.75, -0.25, 0.5, -0.75], [1.5, -1.25, 1.5, 1.5], [-1.25, -1, -1.25, -1]]
      output_state: [[-0.75, -1, 1], [-1, 1, 0.25]]
    outputs:
      new_output_state: [[-0.9675006, 1.2955689, -1.7615488], [-0.0267708, -1.4639185, 1.6062716]]
      new_cell_state:
        [[0.8271401, 1.3241893, 0.0881076, 1.8217039],
         [-0.6177985, -0.5145079, -1.1382389, -0.2686367]]
      output: [[-0.9675006, 1.2955689, -1.7615488], [-0.0267708, -1.4639185, 1.6062716]]
  - name: projection_clipped
    doc: The bias comes before the clip.
    source: NumPy, from the formula
    like: projection
    inputs:
      projection_bias: [0.5, 0.5, -0.75]
      projection_clip: 0.625
    outputs:
      new_output_state: [[-0.4675006, 0.625, -0.625], [0.4732292, -0.625, 0.625]]
      output: [[-0.4675006, 0.625, -0.625], [0.4732292, -0.625, 0.625]]
    types: [float32, float16]
  - name: layer_norm
    doc: Every option at once. The peepholes come before the norm, and the biases after it.
    source: NumPy, from the formula
    like: projection_clipped
    inputs:
      cell_to_input: [-0.25, -0.25, -0.5, -0.25]
      cell_to_forget: [-0.5, -0.25, -0.25, -1]
      cell_to_output: [0.25, -0.75, -0.5, -0.75]
      cell_clip: 1.25
      input_norm: [0.75, 0.5, 1.25, 1]
      forget_norm: [1.5, 1, 0.5, 0.25]
      cell_norm: [1.25, 0.75, 1, 1.5]
      output_norm: [1.5, 1, 1.25, 1]
    outputs:
      scratch: {shape: [2, 16], declared: [2, 0]}
      new_output_state: [[-0.4370537, 0.625, -0.625], [0.3548531, -0.625, 0.6241654]]
      new_cell_state:
        [[0.6707642, 1.25, -0.2112695, 1.25], [-0.3918245, -0.3398282, -1.25, -0.1221442]]
      output: [[-0.4370537, 0.625, -0.625], [0.3548531, -0.625, 0.6241654]]
    types: [float32, float16]
  - name: coupled_layer_norm
    source: NumPy, from the formula
    like: coupled
    inputs:
      forget_norm: [0.5, 1.25, 1.5, 0.75]
      cell_norm: [1.5, 0.75, 0.25, 0.5]
      output_norm: [1.5, 0.5, 1.5, 0.25]
    outputs:
      new_output_state:
        [[0.1441896, 0.5778652, -0.5916667, 0.6079415],
         [-0.0062088, -0.3252281, -0.5345475, -0.0358369]]
      new_cell_state:
        [[0.8687025, 1.2742245, -0.9227491, 1.2028781],
         [-0.0170749, -0.6613336, -0.6839708, -0.0493414]]
      output:
        [[0.1441896, 0.5778652, -0.5916667, 0.6079415],
         [-0.0062088, -0.3252281, -0.5345475, -0.0358369]]
  - name: norms_omitted
    doc: The list has a place for the layer-norm weights, but they have no value.
    source: PyTorch 1.13 in float64
    like: basic
    form: basic+input_norm
