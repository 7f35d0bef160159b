# The order of the norm that an ONNX pool takes over `cells` elements.
attributes:
  - {name: p, scalar: int64, doc: The order of the norm., min: 1, default: 2, enforced: {min: never}}
accuracy:
  # The sum rounds once for each term. A power that is taken through a logarithm multiplies its
  # rounding by that logarithm, and so does the rounding of 1 / p.
  terms: min(cells, len([v for v in x if v != 0])) + 12
  # The type of the exponent 1 / p is nowhere given, and float32 is as good as any.
  roundoff: 0 if p in [1, 2, 4] else pow(2, -24)
  # In float16 a power below 2^-14 is rounded to a multiple of 2^-24. A root changes by no more than the
  # root of its argument's change.
  extra: >-
    pow(min(cells, len([v for v in x if 0 < abs(v) < pow(2, -14 / p)])) * pow(2, -25), 1 / p)
    if x.type == 'float16' else 0
sample:
  draw:
    p: pick_from([1, 2, 3])
    x.range: "[-4, 4] if x.bits > 16 else [-2, 2]"
