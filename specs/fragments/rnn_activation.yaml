# The activation of the RNNs and SVDF. It is not fused: the kernel decides what it applies to.
inputs:
  - name: activation
    scalar: int32
    doc: A clamp on the result of each step.
    one_of: {none: 0, relu: 1, relu1: 2, relu6: 3}
    enforced: {value: never}
notes:
  - Android's reference also runs activations 4 (tanh) and 6 (sigmoid), which the documentation
    does not list.
