include: [onnx_seed, onnx_many_draws]
attributes:
  - {name: mean, scalar: float32, default: 0}
  - {name: scale, scalar: float32, doc: The standard deviation., min: 0, default: 1, enforced: {min: never}}
unsettled:
  overflow:
    when: not abs(mean) + 8 * scale <= output.highest
    says: what is drawn where the output's type is too small
sample:
  draw:
    mean: uniform(-24, 24)
    scale: uniform(0.25, 3)
