# The activation of the RNNs and SVDF. It is not fused: the kernel decides what it applies to.
params:
  drawn: "[0, 1, 3]" # Those of computed cases. Android's RNNs abort on `relu1`.
inputs:
  - name: activation
    scalar: int32
    doc: Applied to the result of each step.
    one_of: {none: 0, relu: 1, relu1: 2, relu6: 3, tanh: 4, sigmoid: 6}
    enforced: {value: never}
rules:
  documented-activation:
    require: activation not in ['tanh', 'sigmoid']
    says: the activation is one that the documentation lists
    violate: {activation: 4}
    severity: warning
    enforced: never
sample:
  draw:
    activation: pick_from($drawn)
notes:
  - Android's reference also runs activations 4 (tanh) and 6 (sigmoid), which the documentation
    does not list. Converted models use them, so they are a warning here.
