# The scales of a product of the quantized tensors `$first` and `$second`, which sums `count` terms.
params: {first: null, second: null, count: null}
rules:
  scale-shapes:
    require: >-
      (${first}_scale.shape == ${first}_zero_point.shape or (${first}_scale.size == 1 and ${first}_scale.rank <= 1))
      and (${second}_scale.shape == ${second}_zero_point.shape
           or (${second}_scale.rank <= 1 and ${second}_scale.size in [1, channels]))
    says: each input's scales have the shape of its zero points
    violate: {"${second}_scale.shape": "[channels + 1]"}
  one-output-scale:
    require: y_scale.rank <= 1 and y_scale.size == 1 and y_zero_point.rank <= 1 and y_zero_point.size == 1
    says: the output has one scale and one zero point
    violate: {y_scale.shape: [2]}
sample:
  draw:
    ${first}_scale.shape: ${first}_zero_point.shape
    ${second}_scale.shape: ${second}_zero_point.shape
    y_scale.shape: "[]"
    y_zero_point.shape: "[]"
    # Zero points near the middle keep long sums from saturating.
    ${first}_zero_point.range: "[$first.highest - 140, $first.highest - 116] if $first.is_integer else [0, 0]"
    ${second}_zero_point.range: "[$second.highest - 140, $second.highest - 116] if $second.is_integer else [0, 0]"
    y_zero_point.range: "[y.highest - 170, y.highest - 86] if y.is_integer else [0, 0]"
    # A result is its sum, times 1, 2 or 4, over `divisor`. An odd divisor below 2048 keeps it further
    # from a tie than float32 can be off. A power of two makes it exact in any precision.
    usual_sum: sqrt(max($count, 1)) * (74 if $first.is_integer else 4) * (74 if $second.is_integer else 4)
    divisor: >-
      2.0 * round(min(usual_sum / 80 * uniform(1, 2), 1023)) + 1 if y.is_integer and y_scale.bits == 32
      else pow(2, round(log2(usual_sum / 32)))
    ${first}_scale: "[pow(2, round(uniform(-5, -4))) for i in range(${first}_scale.size)]"
    ${second}_scale: "[pow(2, round(uniform(-3, -2))) for i in range(${second}_scale.size)]"
    y_scale: "[divisor / 256]"
