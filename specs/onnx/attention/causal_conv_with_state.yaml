op: CausalConvWithState
versions: [27, 29]
summary: Convolves each channel of a sequence with its own filter, which reads only the present and the past.
heavy: true
types:
  - {T: [float32, float16, bfloat16]}
inputs:
  - {name: input, tensor: T, shape: [B, C, L]}
  - {name: weight, tensor: T, shape: [C, 1, K], constant: true}
  - {name: bias, tensor: T, shape: [C], optional: true, trailing: true, constant: true}
  - name: past_state
    tensor: T
    doc: The samples before the input, or zeros.
    shape: [B, C, history]
    optional: true
    trailing: true
attributes:
  - name: activation
    scalar: string
    doc: With silu or swish, a result z becomes z / (1 + exp(-z)).
    one_of: [none, silu, swish]
    default: none
  - {name: dilation, scalar: int64, min: 1, default: 1, since: 29}
outputs:
  - {name: output, tensor: T, shape: [B, C, L]}
  - {name: present_state, tensor: T, doc: The last samples., shape: [B, C, history], compare: moved}
let:
  history: max(K - 1, 0) * dilation
rules:
  some-taps:
    require: K >= 1
    says: a filter is not empty
    violate: {weight.shape: "[C, 1, 0]"}
accuracy:
  terms: K + 4
  # A polynomial for the logistic function is good to a few roundings of 1, which z multiplies.
  extra: >-
    0 if activation == 'none' else 4 * min(input.roundoff, pow(2, -24)) * (
    K * weight.peak * max(input.peak, past_state.peak if past_state.present else 0)
    + (bias.peak if bias.present else 0))
sample:
  draw:
    B: extent(1, 2)
    K: pick(1, 5)
    dilation: pick(1, 3)
    weight.range: [-1, 1]
examples:
  - name: from_zeros
    source: NumPy and ONNX Runtime
    inputs:
      input: [[[2, 0, -0.5], [-1.5, -1.5, 1]]]
      weight: [[[1.5, -1, 0.5]], [[1.5, -1.5, -1]]]
    outputs: {output: [[[1, -2, 2.75], [1.5, 3.75, -1]]], present_state: [[[0, -0.5], [-1.5, 1]]]}
  - name: silu
    source: NumPy and ONNX Runtime
    inputs:
      input: [[[2, 0, -0.5], [-1.5, -1.5, 1]]]
      weight: [[[1.5, -1, 0.5]], [[1.5, -1.5, -1]]]
      bias: [0, 0.5]
      past_state: [[[-0.5, -0.5], [-1.5, 0.5]]]
    attributes: {activation: silu}
    outputs:
      output: [[[0.509384024, -0.165238288, 2.58476171], [-0.268941421, 4.96653575, -0.188770334]]]
      present_state: [[[0, -0.5], [-1.5, 1]]]
  - name: dilated
    source: NumPy and onnx.reference
    inputs:
      input: [[[2, 0, -0.5], [-1.5, -1.5, 1]]]
      weight: [[[1.5, -1, 0.5]], [[1.5, -1.5, -1]]]
      bias: [0, 0.5]
    attributes: {dilation: 2}
    outputs:
      output: [[[1, 0, -2.25], [2, 2, 1.75]]]
      present_state: [[[0, 2, 0, -0.5], [0, -1.5, -1.5, 1]]]
