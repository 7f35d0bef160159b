# The operands of an ONNX comparison.
include:
  - {use: onnx_broadcast, with: {result: bool, compare: exact}}
sample:
  draw:
    # 0: the usual values. 1: crowded ones, which tie often, or differ only in bits that a narrower
    # type would lose. 2: all of an integer type, where a difference overflows.
    spread: pick_from([0, 1, 2])
    crowded: >-
      [1.0, 1 + 8 * max(a.roundoff, pow(2, -24))] if not a.is_integer
      else [16777216.0, 16777220.0] if a.bits >= 32 else [a.highest - 3, a.highest]
    span: crowded if spread == 1 else [a.lowest, a.highest] if spread == 2 and a.is_integer else []
    a.range: span
    b.range: span
  cases:
    same_shape: {pattern: 0, rank: 1, dims: 127, spread: 1}
  special_values: [nan, infinity, zeros]
