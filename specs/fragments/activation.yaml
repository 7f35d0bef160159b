# The fused activation. The executor applies it, so no kernel sees it.
params:
  negative: never # When a driver has to refuse a negative code.
inputs:
  - name: activation
    scalar: int32
    doc: A clamp on the result.
    fused: true
    min: 0
    one_of: {none: 0, relu: 1, relu1: 2, relu6: 3}
    enforced: {min: $negative, value: never}
