op: LSTM
versions: [7, 14, 22]
summary: Runs a long short-term memory cell over a sequence, in either direction or both.
doc: >-
  The weights are those of the input, output and forget gates and the candidate, in that order. With the
  activation functions f, g and h, which are Sigmoid, Tanh and Tanh by default, the gates use f. Each
  step gives c = forget * c + input * g(the candidate's sum), and the hidden state output * h(c).
include:
  - {use: onnx_recurrent, with: {gates: 4, functions: 3, usual: "[0, 1, 1]"}}
inputs:
  - {name: initial_c, tensor: T, doc: Zeros by default., shape: state_shape, optional: true, trailing: true}
  - name: peepholes
    tensor: T
    doc: The weights of the cell state in the input, output and forget gates. The output gate sees the new state.
    shape: [D, 3 * H]
    optional: true
    trailing: true
    constant: true
attributes:
  - {name: input_forget, scalar: int64, doc: "If 1, the forget gate is 1 less the input gate.", default: 0}
outputs:
  - {name: y_c, tensor: T, doc: The last cell state., shape: state_shape, trailing: true}
unsettled:
  coupled-gates:
    when: input_forget != 0
    says: how the input and forget gates are coupled
  clipped-cell:
    # With the usual functions, the cell state grows by less than 1 in a step.
    when: >-
      clip.present and (activations != [0, 1, 1] * D
                        or length + (initial_c.peak if initial_c.present else 0) > clip)
    says: whether the clip applies to the cell state on its way to the last activation function
sample:
  draw:
    input_forget.present: uniform(0, 4) < 1
    input_forget: 0
    initial_c.range: [-0.5, 0.5]
    peepholes.range: [-1, 1]
    clip.present: length <= 2 and not activations.present and uniform(0, 2) < 1
    clip: length + 0.5
examples:
  - name: plain
    source: NumPy and ONNX Runtime
    inputs:
      x: [[[2, 1.5]], [[-1.5, 2]]]
      w:
        [[[-0.25, -0.75], [0.5, -0.75], [-1, 1], [-0.75, -0.25], [0.75, -0.5], [-0.5, -0.25], [0.5,
         0.25], [-0.5, -0.75]]]
      r:
        [[[-0.25, 0], [-0.25, 0.25], [-1, 0.5], [0, -1], [0.5, 0.75], [-0.25, -0.25], [0.25, -0.25],
         [0, 0.25]]]
    attributes: {hidden_size: 2}
    outputs:
      y: [[[[0.0542690172, -0.0567086193]]], [[[-0.0365948031, -0.203166512]]]]
      y_h: [[[-0.0365948031, -0.203166512]]]
      y_c: [[[-0.0378130645, -0.316036153]]]
  - name: plain_y
    source: NumPy and ONNX Runtime
    like: plain
    outputs: {y_h: null, y_c: null}
  - name: plain_y_h
    source: NumPy and ONNX Runtime
    like: plain
    outputs: {y_c: null}
  - name: reverse
    source: NumPy and ONNX Runtime
    inputs:
      x: [[[0.5, 1]], [[0, 1]]]
      w: [[[-0.5, 0], [-0.75, 0.25], [-0.25, 0.5], [1, -0.25]]]
      r: [[[0.75], [0.25], [0.5], [0.25]]]
      bias: [[-0.5, 0.5, -0.25, 0, 0, -0.25, 0, -0.25]]
    attributes: {hidden_size: 1, direction: reverse}
    outputs:
      y: [[[[-0.0514957466]]], [[[-0.107510613]]]]
      y_h: [[[-0.0514957466]]]
      y_c: [[[-0.0984958831]]]
  - name: reverse_y
    source: NumPy and ONNX Runtime
    like: reverse
    outputs: {y_h: null, y_c: null}
  - name: reverse_y_h
    source: NumPy and ONNX Runtime
    like: reverse
    outputs: {y_c: null}
  - name: full_lengths
    source: NumPy and ONNX Runtime
    inputs:
      x: [[[-1.5, -1.5]], [[-2, -0.5]]]
      w: [[[0.75, -0.75], [1, 0.75], [-0.5, -1], [-0.5, -0.25]]]
      r: [[[-0.75], [0.25], [0.25], [0.5]]]
      bias: [[0, 0.25, 0.75, 0.25, -0.75, 0.75, 0.75, 0.25]]
      sequence_lens: [2]
    attributes: {hidden_size: 1}
    outputs:
      y: [[[[0.0474541722]]], [[[0.0778724146]]]]
      y_h: [[[0.0778724146]]]
      y_c: [[[0.402670365]]]
  - name: full_lengths_y
    source: NumPy and ONNX Runtime
    like: full_lengths
    outputs: {y_h: null, y_c: null}
  - name: full_lengths_y_h
    source: NumPy and ONNX Runtime
    like: full_lengths
    outputs: {y_c: null}
  - name: both_ways
    source: NumPy and ONNX Runtime
    inputs:
      x: [[[-1, 2]], [[-2, 0]]]
      w:
        [[[-0.25, 0.25], [0.25, 0.25], [-1, -0.75], [0, 0]], [[-0.75, 1], [-0.75, 1], [0.25, -1],
         [-0.25, 0.25]]]
      r: [[[-0.75], [-0.5], [0.75], [-0.75]], [[1], [-0.75], [-0.25], [0.75]]]
      bias: [[-1, 1, 0.25, 0, 0.5, -0.25, 0.5, 0], [-1, 0.75, 0.75, 0.5, 0.5, -1, -1, -0.75]]
      sequence_lens: [2]
      initial_h: [[[-0.25]], [[0.75]]]
    attributes: {hidden_size: 1, direction: bidirectional}
    outputs:
      y: [[[[0.0846610216]], [[0.507770603]]], [[[0.0416024932]], [[0.343722497]]]]
      y_h: [[[0.0416024932]], [[0.507770603]]]
      y_c: [[[0.0755468971]], [[0.635324818]]]
  - name: both_ways_y
    source: NumPy and ONNX Runtime
    like: both_ways
    outputs: {y_h: null, y_c: null}
  - name: both_ways_y_h
    source: NumPy and ONNX Runtime
    like: both_ways
    outputs: {y_c: null}
  - name: short_sequence
    doc: A short sequence runs back from its own end.
    source: NumPy and ONNX Runtime
    inputs:
      x: [[[-1.5, 1], [-1, 0]], [[1, -1], [1.5, -1.5]]]
      w: [[[0.5, 1], [0.5, -1], [0.5, 0.5], [-0.75, 0.75]]]
      r: [[[1], [-0.5], [0.75], [-1]]]
      bias: [[0.5, -0.25, -0.75, -0.5, 0.75, 0, 0.25, -0.25]]
      sequence_lens: [2, 1]
    attributes: {hidden_size: 1, direction: reverse}
    outputs:
      y: [[[[0.0684390892], [0]]], [[[-0.451757197], [0]]]]
      y_h: [[[0.0684390892], [0]]]
      y_c: [[[0.512504551], [0]]]
  - name: initial_cell
    source: NumPy and ONNX Runtime
    inputs:
      x: [[[-2, 2]], [[2, 0]]]
      w: [[[-0.5, -0.75], [0.5, -1], [-1, 1], [0, -0.25]]]
      r: [[[0.5], [-1], [0.25], [-0.5]]]
      bias: [[0.75, -0.25, -0.75, 0, -0.25, 0.25, 0.25, -1]]
      sequence_lens: [2]
      initial_h: [[[-1]]]
      initial_c: [[[0]]]
    attributes: {hidden_size: 1}
    outputs:
      y: [[[[-0.0333604152]]], [[[-0.217254142]]]]
      y_h: [[[-0.217254142]]]
      y_c: [[[-0.303546938]]]
  - name: initial_cell_y
    source: NumPy and ONNX Runtime
    like: initial_cell
    outputs: {y_h: null, y_c: null}
  - name: initial_cell_y_h
    source: NumPy and ONNX Runtime
    like: initial_cell
    outputs: {y_c: null}
  - name: peepholes
    source: NumPy and ONNX Runtime
    inputs:
      x: [[[1, -1]], [[-0.5, -1]]]
      w: [[[-0.25, 0.25], [-0.75, -1], [0.5, -0.5], [-0.25, -0.5]]]
      r: [[[-0.5], [-0.5], [-0.5], [0.5]]]
      bias: [[-0.25, 0.25, -0.25, 1, 0.25, 0.5, 1, -0.5]]
      sequence_lens: [2]
      initial_h: [[[0]]]
      initial_c: [[[-0.5]]]
      peepholes: [[-0.5, -0.75, 0]]
    attributes: {hidden_size: 1}
    outputs:
      y: [[[[-0.110456046]]], [[[0.244090656]]]]
      y_h: [[[0.244090656]]]
      y_c: [[[0.285807586]]]
  - name: peepholes_y
    source: NumPy and ONNX Runtime
    like: peepholes
    outputs: {y_h: null, y_c: null}
  - name: peepholes_y_h
    source: NumPy and ONNX Runtime
    like: peepholes
    outputs: {y_c: null}
  - name: coupled
    source: NumPy and ONNX Runtime
    inputs:
      x: [[[-1, -2]], [[0.5, 0]]]
      w: [[[0.5, -0.5], [-0.5, 0.25], [-0.25, -0.75], [0.75, -0.75]]]
      r: [[[1], [0.75], [-1], [0.5]]]
      bias: [[-1, 0, 0.5, -0.25, 0, -1, -0.25, 0]]
      sequence_lens: [2]
      initial_h: [[[0.25]]]
      initial_c: [[[0.25]]]
    attributes: {hidden_size: 1, input_forget: 1}
    outputs:
      y: [[[[0.112377058]]], [[[0.071992525]]]]
      y_h: [[[0.071992525]]]
      y_c: [[[0.312776202]]]
standard_names: {B: bias, P: peepholes}
