op: GRU
versions: [7, 14, 22]
summary: Runs a gated recurrent unit over a sequence, in either direction or both.
doc: >-
  The weights are those of the update gate z, the reset gate and the candidate, in that order. The gates
  use the first activation function, Sigmoid by default, and the candidate the second, Tanh by default.
  Each step gives h = (1 - z) * the candidate + z * h.
include:
  - {use: onnx_recurrent, with: {gates: 3, functions: 2, usual: "[0, 1]"}}
attributes:
  - name: linear_before_reset
    scalar: int64
    doc: If 0, the reset gate multiplies the hidden state. Otherwise it multiplies its product with `r`, and that bias.
    default: 0
sample:
  draw:
    linear_before_reset: pick_from([0, 1])
examples:
  - name: plain
    source: NumPy and ONNX Runtime
    inputs:
      x: [[[0, 0]], [[1.5, -0.5]]]
      w: [[[-0.25, -0.5], [0, 0.25], [0, -0.5], [0, 0.25], [-0.75, 0.25], [0.5, -1]]]
      r: [[[0.25, -0.25], [1, -0.25], [-0.5, 0.5], [0.75, -1], [-1, -0.75], [-0.25, 0]]]
    attributes: {hidden_size: 2}
    outputs:
      y: [[[[0, 0]]], [[[-0.450616221, 0.450616221]]]]
      y_h: [[[-0.450616221, 0.450616221]]]
  - name: plain_y
    source: NumPy and ONNX Runtime
    like: plain
    outputs: {y_h: null}
  - name: reverse
    source: NumPy and ONNX Runtime
    inputs:
      x: [[[0.5, 2]], [[2, -1.5]]]
      w: [[[0.75, -0.25], [0.75, 0.5], [-1, 0.75]]]
      r: [[[1], [1], [-1]]]
      bias: [[-0.75, 0.25, 0, -1, 0.75, -0.5]]
    attributes: {hidden_size: 1, direction: reverse}
    outputs: {y: [[[[0.615875977]]], [[[-0.468125253]]]], y_h: [[[0.615875977]]]}
  - name: reverse_y
    source: NumPy and ONNX Runtime
    like: reverse
    outputs: {y_h: null}
  - name: full_lengths
    source: NumPy and ONNX Runtime
    inputs:
      x: [[[1.5, 1]], [[1.5, 2]]]
      w: [[[-0.5, 0], [-0.25, -1], [-0.5, -1]]]
      r: [[[-0.75], [-0.25], [1]]]
      bias: [[0.75, 0.25, -0.5, -0.75, 0.5, 0.5]]
      sequence_lens: [2]
    attributes: {hidden_size: 1, linear_before_reset: 1}
    outputs: {y: [[[[-0.658125424]]], [[[-0.849263271]]]], y_h: [[[-0.849263271]]]}
  - name: full_lengths_y
    source: NumPy and ONNX Runtime
    like: full_lengths
    outputs: {y_h: null}
  - name: both_ways
    source: NumPy and ONNX Runtime
    inputs:
      x: [[[0.5, -1]], [[1.5, -0.5]]]
      w: [[[0, 0.5], [-0.25, 0], [-1, 0.75]], [[-0.5, 0], [0, -0.75], [-0.5, -0.25]]]
      r: [[[-1], [0.75], [-0.25]], [[0.25], [-0.75], [1]]]
      bias: [[0, -1, -0.25, -0.25, -0.5, 0.5], [1, 0.5, -0.75, 0.25, 0, 0.25]]
      sequence_lens: [2]
      initial_h: [[[0.75]], [[0.75]]]
    attributes: {hidden_size: 1, direction: bidirectional}
    outputs:
      y: [[[[-0.501778809]], [[0.153074555]]], [[[-0.7125068]], [[0.298576138]]]]
      y_h: [[[-0.7125068]], [[0.153074555]]]
  - name: both_ways_y
    source: NumPy and ONNX Runtime
    like: both_ways
    outputs: {y_h: null}
  - name: short_sequence
    doc: A short sequence runs back from its own end.
    source: NumPy and ONNX Runtime
    inputs:
      x: [[[0, -1], [0, 1]], [[-1.5, 0.5], [-0.5, 1.5]]]
      w: [[[0.25, 0], [-1, -1], [-0.5, 0]]]
      r: [[[0], [0.75], [-0.75]]]
      bias: [[0.25, -0.25, 0.25, -1, -0.25, -0.75]]
      sequence_lens: [2, 1]
    attributes: {hidden_size: 1, direction: reverse}
    outputs:
      y: [[[[-0.300943784], [-0.31386013]]], [[[0.184892769], [0]]]]
      y_h: [[[-0.300943784], [-0.31386013]]]
standard_names: {B: bias}
