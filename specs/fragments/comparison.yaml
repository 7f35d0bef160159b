# All but the relation of a comparison.
include:
  - {use: float_and_quant8, with: {since: 3}}
  - {use: broadcast, with: {result: bool, compare: exact}}
types:
  - {T: [int32, bool], since: 3}
sample:
  draw:
    # Crowded values tie often, or differ only in bits that a narrower type would lose.
    crowded: flip()
    quantized: a.type in ['quant8', 'quant8_signed']
    span: >-
      [-4.0, 4.0] if not crowded else [-0.25, 0.25] if quantized
      else [16777216.0, 16777220.0] if a.type == 'int32' else [1.0, 1.004]
    a.range: span
    b.range: span
    # On a common grid of 1/32, no rescaling makes or breaks a tie.
    a.scale: ceil(uniform(0.5, 4)) / 32 if quantized else 0.0
    b.scale: ceil(uniform(0.5, 4)) / 32 if quantized else 0.0
    a.zero_point: round(uniform(-30, 30)) + (128 if a.type == 'quant8' else 0)
    b.zero_point: round(uniform(-30, 30)) + (128 if a.type == 'quant8' else 0)
  cases:
    same_shape: {pattern: 0, rank: 1, dims: 127, crowded: 1}
  special_values: [nan, infinity, zeros]
notes:
  - Quantized inputs are compared as real numbers. Android's reference first rounds those to
    float32, which matters only for values within rounding of each other.
  - By the documentation every non-zero byte is the same boolean, true, and this spec follows it.
    Android's reference compares the bytes as numbers.
