op: LRN
versions: [1, 13]
summary: Damps each element by the squares of its neighbours among the channels.
doc: >-
  `y = x / (bias + alpha / size * sum(neighbour^2))^beta`. The window includes the element itself, and is
  cut at the first and the last channel. If its size is even, it reaches further after than before.
heavy: true
include:
  - {use: onnx_floats, with: {bfloat16: 13}}
inputs:
  - {name: x, tensor: T, shape: [N, C, "*S"], min_rank: 2, enforced: {rank: never}}
attributes:
  - {name: size, scalar: int64, doc: How many channels the window has., min: 1}
  - {name: alpha, scalar: float32, default: 0.0001}
  - {name: beta, scalar: float32, default: 0.75}
  - {name: bias, scalar: float32, default: 1.0}
outputs:
  - {name: y, tensor: T, shape: x.shape, compare: sum}
used_once: [S]
accuracy:
  # The power multiplies its base's error by beta, and may be taken through a logarithm.
  terms: >-
    3 + ceil(abs(beta) * (min(size, C) + 4 + 2 * abs(log2(bias + alpha * x.peak * x.peak))))
  # The attributes are float32, and so may be the quotient alpha / size.
  roundoff: pow(2, -24)
  # An engine may slide one sum along the channels, adding a square and taking one away. Each of those
  # 2 * C steps rounds a sum of up to size + 1 squares, which passes to y by the slope of the power.
  extra: >-
    4 * C * abs(alpha * beta) * pow(x.peak, 3) * pow(bias, -beta - 1) * min(x.roundoff, pow(2, -24))
sample:
  draw:
    N: extent(1, 2)
    C: extent(1, 7)
    S_rank: pick_from([2, 2, 1, 3])
    size: pick_from([1, 2, 3, 4, 5, 9])
    bias: uniform(1, 3)
    alpha: uniform(0.01, 0.5)
    beta: pick_from([0.5, 0.75, 1.0, 0.3, 1.4]) # Engines have special paths for the first three.
    x.range: [-4, 4]
examples:
  - name: three_channels
    inputs:
      x: [[[[0, -1]], [[-1.5, 1.25]], [[-1.25, -0.5]], [[-0.75, -1.75]]]]
    attributes: {size: 3, alpha: 0.5, beta: 0.5, bias: 2}
    outputs:
      y:
        [[[[0, -0.641885634]], [[-0.923988604, 0.795557284]], [[-0.756649908, -0.298142397]],
         [[-0.488812902, -1.09544512]]]]
    source: NumPy, onnx.reference and ONNX Runtime
