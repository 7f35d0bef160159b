# Broadcast arithmetic with a fused activation.
include:
  - {use: broadcast, with: {max_rank: 4, max_drawn_rank: 4, may_be_empty: true}}
inputs:
  - use: activation
rules:
  no-integer-activation:
    when: a.type == 'int32'
    require: activation == 'none'
    says: int32 arithmetic has no activation
    violate: {activation: 1}
sample:
  special_values: [nan] # Android's reference clamps an infinity to the largest float.
notes:
  - An int32 result that overflows has no defined value. The kernel saturates.
