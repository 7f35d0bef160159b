include: [onnx_seed, onnx_many_draws]
attributes:
  - {name: low, scalar: float32, default: 0}
  - {name: high, scalar: float32, default: 1}
rules:
  ordered:
    require: low <= high
    says: low is at most high
    violate: {low: high + 1}
    # The standard only calls them the lower and the upper boundary.
    enforced: never
unsettled:
  overflow:
    when: not abs(low) + abs(high) <= output.highest
    says: what is drawn where the output's type is too small
sample:
  draw:
    low: uniform(-8, 8) if high.present else uniform(-4, 0.5)
    high: low + uniform(1.5, 6)
notes:
  - The standard does not say whether high itself can be drawn, so it may be.
