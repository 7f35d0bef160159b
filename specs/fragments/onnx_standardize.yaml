# An ONNX op that takes the mean and the variance of `count` elements of `x` at a time, and then
# applies `scale` and `bias`.
params:
  own_statistics: true # Whether it does take them.
attributes:
  - {name: epsilon, scalar: float32, doc: It is added to the variance., default: 0.00001}
accuracy:
  # Zeros add nothing to the mean. Beside n other elements of K they add about n / K of the variance
  # at most, and adding a term cannot cost more than the term.
  terms: >-
    6 + (min(count, ceil(len([v for v in x if v != 0]) * (1 + 2 / max(count * x.roundoff, 0.001))))
         if ${own_statistics} else 0)
  # The mean's rounding shifts a whole slice, and no change of the inputs imitates that where one
  # element stands out from the rest. The divisor is taken to be at least 1/2, but a slice of very
  # few elements may have only epsilon in it.
  extra: >-
    4 * x.peak * scale.peak * max(x.roundoff, scale.roundoff)
    / (0.5 if count >= 4 else sqrt(max(epsilon, 1e-12))) if ${own_statistics} else 0
sample:
  draw:
    epsilon.present: flip() or (${own_statistics} and count < 8)
    epsilon: "[2.0, 0.25, 0.001 if count >= 8 else 0.5][pick(0, 2)]"
    centre: 0
    x.range: [centre - 4, centre + 4]
    scale.range: [-2, 2]
    bias.range: [-2, 2]
  require:
    - not ${own_statistics} or epsilon >= 0.25 or (count >= 8 and max(x) - min(x) > 2)
