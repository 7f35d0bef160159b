# What ONNX's RNN, GRU and LSTM share. A cell has `gates` sums for each of its H units, and
# `functions` activation functions, which are `usual` by default.
params: {gates: null, functions: null, usual: null}
include: [onnx_floats]
inputs:
  - {name: x, tensor: T, doc: "It is `[length, batch, I]`, or `[batch, length, I]` in layout 1.", shape: [Major, Minor, I]}
  - {name: w, tensor: T, doc: Each direction's weights of the input., shape: [D, $gates * H, I], constant: true}
  - {name: r, tensor: T, doc: Each direction's weights of the hidden state., shape: [D, $gates * H, H], constant: true}
  - name: bias
    tensor: T
    doc: The biases that go with `w`, and then those that go with `r`.
    shape: [D, 2 * $gates * H]
    optional: true
    trailing: true
    constant: true
  - name: sequence_lens
    tensor: int32
    doc: How many steps each member of the batch takes. Its later outputs are 0.
    shape: [batch]
    min: 0
    max: length
    optional: true
    trailing: true
  - {name: initial_h, tensor: T, doc: Zeros by default., shape: state_shape, optional: true, trailing: true}
attributes:
  - {name: direction, scalar: string, one_of: [forward, reverse, bidirectional], default: forward}
  - {name: hidden_size, scalar: int64, default: H}
  - name: layout
    scalar: int64
    doc: If 1, the batch is the first axis of the input, the states and the outputs.
    default: 0
    since: 14
  - name: clip
    scalar: float32
    doc: The largest magnitude of a gate's sum.
    min: 0
    optional: true
    enforced: {min: never}
  - name: activations
    list: string
    doc: The activation functions of each direction in turn.
    one_of: [Sigmoid, Tanh, Relu, Softsign, Softplus, LeakyRelu, Elu, ThresholdedRelu, HardSigmoid, Affine, ScaledTanh]
    default: $usual * D
  - {name: activation_alpha, list: float32, doc: One for each function that takes an alpha., optional: true}
  - {name: activation_beta, list: float32, doc: One for each function that takes a beta., optional: true}
outputs:
  - name: y
    tensor: T
    doc: The hidden state after each step.
    shape: "[batch, length, D, H] if layout != 0 else [length, D, batch, H]"
  - {name: y_h, tensor: T, doc: The last hidden state., shape: state_shape, trailing: true}
let:
  length: Minor if layout != 0 else Major
  batch: Major if layout != 0 else Minor
  state_shape: "[batch, D, H] if layout != 0 else [D, batch, H]"
  function_count: $functions
  clips: clip.present
  # A function reads as its place in `one_of`, where those with more parameters come later.
  takes_alpha: "[1 if f >= 5 else 0 for f in activations]"
  takes_beta: "[1 if f >= 8 else 0 for f in activations]"
  alphas: len(activation_alpha) if activation_alpha.present else 0
  betas: len(activation_beta) if activation_beta.present else 0
rules:
  directions:
    require: D == (2 if direction == 'bidirectional' else 1)
    says: there are weights for each direction
    violate: {direction: bidirectional}
  hidden-size:
    require: hidden_size == H
    says: hidden_size is that of the weights
    violate: {hidden_size: H + 1}
  activation-count:
    # The default of RNN lists two functions whatever the direction.
    require: len(activations) == $functions * D or len(activations) == 2 * $functions == 2
    says: each direction has its activation functions
    violate: {activations: "[1] * 7"}
unsettled:
  short-sequence:
    when: sequence_lens.present and any(n < length for n in sequence_lens)
    says: the outputs after the end of a short sequence
  no-hidden-size:
    when: not hidden_size.present
    says: a default for hidden_size, although it is optional
  no-steps:
    when: length == 0
    says: the last state of a sequence of no steps
  parameter-places:
    when: 0 in takes_alpha[:alphas] or 0 in takes_beta[:betas]
    says: whether a function that takes no alpha or beta uses one up
  missing-parameter:
    when: any(f >= 9 for f in activations[min(alphas, betas):])
    says: the default parameters of Affine and ScaledTanh
accuracy:
  # A gate's sum, the activations, and each step's update of the state. Adding a zero rounds nothing.
  terms: min(I, len([v for v in x if v != 0])) + H + 4 + $gates * length
  # A polynomial for an activation is good to a few roundings of 1, in each gate of each step.
  extra: 4 * $gates * (length + 1) * min(x.roundoff, pow(2, -24))
sample:
  draw:
    steps: extent(1, 4)
    members: extent(1, 3)
    H: extent(1, 4)
    D: 2 if direction == 'bidirectional' else 1
    Major: members if layout != 0 else steps
    Minor: steps if layout != 0 else members
    stated_layout: pick(0, 3) # From 2 on, it is left out.
    layout.present: stated_layout < 2
    layout: stated_layout
    hidden_size.present: true
    hidden_size: H
    sequence_lens: "[length] * batch"
    # Weights shrink with their width, so that sums straddle the clip and errors die away.
    w.range: "[-4 / (I + 3), 4 / (I + 3)]"
    r.range: "[-1 / max(H, 1), 1 / max(H, 1)]"
    bias.range: [-1, 1]
    initial_h.range: [-1, 1]
    clip.present: uniform(0, 4) < 1
    clip: uniform(0.5, 2)
    # One function is replaced: the first, if the new one has parameters. In 16 bits a sum is too
    # often within rounding of the step of ThresholdedRelu.
    activations.present: uniform(0, 2) < 1
    any_function: round(uniform(-0.49, 10.49))
    chosen: 2 if any_function == 7 and x.bits == 16 else any_function
    place: 0 if chosen >= 5 else round(uniform(-0.49, $functions * D - 0.51))
    activations: replace($usual * D, place, chosen)
    parameters: activations.present and (chosen >= 9 or uniform(0, 4) < 3)
    activation_alpha.present: parameters and chosen >= 5
    activation_alpha: "[uniform(0.1, 0.6)]"
    activation_beta.present: parameters and chosen >= 8
    activation_beta: "[uniform(0.25, 0.75)]"
  cases:
    long_sum: {I: 300, H: 3}
    # Both layouts fit these shapes.
    square: {steps: 2, members: 2, direction: 2, stated_layout: 0}
  layers:
    speech: {steps: 3, members: 2, I: 131, H: 67}
harmless_faults:
  "*.hidden_size": It only repeats an extent of the weights.
