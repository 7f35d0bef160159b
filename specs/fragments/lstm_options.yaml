# The scalars that every cell of a float LSTM shares.
params:
  negative_clip: run # When a driver has to refuse a negative threshold.
inputs:
  - name: activation
    scalar: int32
    doc: Applied to the candidate, and to the new cell state on its way to the output.
    one_of: {none: 0, relu: 1, relu1: 2, relu6: 3, tanh: 4, sigmoid: 6}
    enforced: {value: never}
  - name: cell_clip
    scalar: T
    doc: Bounds the magnitude of the new cell state, unless it is 0.
    min: 0
    enforced: {min: $negative_clip}
  - name: projection_clip
    scalar: T
    doc: Bounds the magnitude of a projected output, unless it is 0.
    min: 0
    enforced: {min: $negative_clip}
rules:
  documented-activation:
    require: activation != 'relu1'
    says: the activation is one that the documentation lists
    violate: {activation: 2}
    severity: warning
    enforced: never
sample:
  draw:
    activation: pick_from([0, 1, 3, 4, 6])
    cell_clip: 0 if flip() else uniform(0.5, 1.5)
    projection_clip: 0 if flip() else uniform(0.125, 0.5)
accuracy:
  # However small a gate is, `1 - f` is off by a rounding, and it scales a candidate this large.
  extra: 4 * input.peak * input.roundoff
notes:
  - Android's reference also runs activation 2, which the documentation does not list. It is a
    warning here.
