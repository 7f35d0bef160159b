op: RNN
versions: [7, 14, 22]
summary: Runs a plain recurrent cell over a sequence, in either direction or both.
doc: Each step gives h = f(x w + h r + the biases), where f is Tanh by default.
include:
  - {use: onnx_recurrent, with: {gates: 1, functions: 1, usual: "[1]"}}
examples:
  - name: plain
    source: NumPy and ONNX Runtime
    inputs:
      x: [[[-1, -1.5]], [[1, -1.5]]]
      w: [[[0.25, 0.75], [0, -0.75]]]
      r: [[[-1, -0.5], [-0.25, 0]]]
    attributes: {hidden_size: 2}
    outputs:
      y: [[[[-0.8798267, 0.80930107]]], [[[-0.379798219, 0.872857647]]]]
      y_h: [[[-0.379798219, 0.872857647]]]
  - name: plain_y
    source: NumPy and ONNX Runtime
    like: plain
    outputs: {y_h: null}
  - name: reverse
    source: NumPy and ONNX Runtime
    inputs: {x: [[[-1, 1]], [[0.5, -0.5]]], w: [[[-0.75, 0.25]]], r: [[[-1]]], bias: [[0.5, 0.75]]}
    attributes: {hidden_size: 1, direction: reverse}
    outputs: {y: [[[[0.923873694]]], [[[0.635148952]]]], y_h: [[[0.923873694]]]}
  - name: reverse_y
    source: NumPy and ONNX Runtime
    like: reverse
    outputs: {y_h: null}
  - name: full_lengths
    source: NumPy and ONNX Runtime
    inputs:
      x: [[[1, -1.5]], [[-2, 0]]]
      w: [[[0.25, -0.75]]]
      r: [[[1]]]
      bias: [[0, 1]]
      sequence_lens: [2]
    attributes: {hidden_size: 1}
    outputs: {y: [[[[0.982845029]]], [[[0.901999655]]]], y_h: [[[0.901999655]]]}
  - name: full_lengths_y
    source: NumPy and ONNX Runtime
    like: full_lengths
    outputs: {y_h: null}
  - name: both_ways
    source: NumPy and ONNX Runtime
    inputs:
      x: [[[1, -2]], [[0.5, 0]]]
      w: [[[-0.75, -0.75]], [[-1, 0.5]]]
      r: [[[0.5]], [[-0.25]]]
      bias: [[1, -0.25], [-0.5, 1]]
      sequence_lens: [2]
      initial_h: [[[-1]], [[-0.25]]]
    attributes: {hidden_size: 1, direction: bidirectional}
    outputs:
      y: [[[[0.761594156]], [[-0.907928627]]], [[[0.638594681]], [[0.0624187467]]]]
      y_h: [[[0.638594681]], [[-0.907928627]]]
  - name: both_ways_y
    source: NumPy and ONNX Runtime
    like: both_ways
    outputs: {y_h: null}
  - name: short_sequence
    doc: A short sequence runs back from its own end.
    source: NumPy and ONNX Runtime
    inputs:
      x: [[[-1, 0], [-2, 2]], [[1.5, 0.5], [1, 1]]]
      w: [[[-1, 1]]]
      r: [[[-1]]]
      bias: [[0.75, 0.75]]
      sequence_lens: [2, 1]
    attributes: {hidden_size: 1, direction: reverse}
    outputs:
      y: [[[[0.966608543], [0.999966597]]], [[[0.462117157], [0]]]]
      y_h: [[[0.966608543], [0.999966597]]]
standard_names: {B: bias}
