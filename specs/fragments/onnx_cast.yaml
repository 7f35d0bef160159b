# What ONNX's Cast and CastLike share. The op defines `input` and `output`. Each parameter is the
# version of the op that added those types; 9999 stands for none.
params: {bfloat16: 13, float6: 28}
types:
  - From: &basic [float32, float16, float64, int32, int64, int8, int16, uint8, uint16, uint32, uint64, bool]
    To: *basic
  # Each later group of types is paired with itself and with all the earlier ones, both ways.
  - {From: *basic, To: bfloat16, since: $bfloat16}
  - From: bfloat16
    To: &v13 [float32, float16, float64, int32, int64, int8, int16, uint8, uint16, uint32, uint64, bool, bfloat16]
    since: $bfloat16
  - {From: *v13, To: &float8 [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz], since: 19}
  - {From: *float8, To: *v13, since: 19}
  - {From: *float8, To: *float8, since: 19}
  - {From: *v13, To: &bits4 [int4, uint4], since: 21}
  - {From: *float8, To: *bits4, since: 21}
  - {From: *bits4, To: *v13, since: 21}
  - {From: *bits4, To: &v21 [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int4, uint4], since: 21}
  - {From: *v13, To: float4e2m1, since: 23}
  - {From: *v21, To: float4e2m1, since: 23}
  - {From: float4e2m1, To: *v13, since: 23}
  - From: float4e2m1
    To: &v23 [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int4, uint4, float4e2m1]
    since: 23
  - {From: *v13, To: float8e8m0, since: 24}
  - {From: *v23, To: float8e8m0, since: 24}
  - {From: float8e8m0, To: *v13, since: 24}
  - From: float8e8m0
    To: &v24 [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int4, uint4, float4e2m1, float8e8m0]
    since: 24
  - {From: *v13, To: &bits2 [int2, uint2], since: 25}
  - {From: *v24, To: *bits2, since: 25}
  - {From: *bits2, To: *v13, since: 25}
  - {From: *bits2, To: *v24, since: 25}
  - {From: *bits2, To: *bits2, since: 25}
  - {From: *v13, To: &float6 [float6e2m3, float6e3m2], since: $float6}
  - {From: *v24, To: *float6, since: $float6}
  - {From: *bits2, To: *float6, since: $float6}
  - {From: *float6, To: *v13, since: $float6}
  - {From: *float6, To: *v24, since: $float6}
  - {From: *float6, To: [int2, uint2, float6e2m3, float6e3m2], since: $float6}
attributes:
  - name: saturate
    scalar: int64
    doc: If 0, what is too large for an 8-bit float becomes infinity or NaN.
    default: 1
    since: 19
  - name: round_mode
    scalar: string
    doc: Which power of two a number becomes in float8e8m0. With `nearest`, a tie goes up.
    one_of: [up, down, nearest]
    default: up
    since: 24
    enforced: {value: never}
let:
  from_float: not input.is_integer and input.type != 'bool'
  to_float: not output.is_integer and output.type != 'bool'
  # How many binary digits a 16-bit float has.
  digits: 8 if output.type == 'bfloat16' else 11
unsettled:
  fraction:
    # A positive number that is nearer to the whole one below it becomes that one either way.
    when: >-
      from_float and output.is_integer
      and any(x - floor(x) >= 0.5 if x > 0 else x != floor(x) for x in input)
    says: which way a fraction is rounded to an integer type. The reference rounds towards zero
  out-of-range:
    when: >-
      (output.is_integer and (from_float or version < 13) or (to_float and output.bits < 8))
      and not all(output.lowest <= x <= output.highest for x in input)
    says: >-
      what a float, or before version 13 any number, gives in an integer type that cannot hold it,
      or what a number gives in a float of under 8 bits that cannot hold it
  rounding:
    when: >-
      to_float and output.bits == 16 and
      any(floor(abs(x) * pow(2, digits - floor(log2(abs(x))))) % 2 == 1 for x in input)
    says: >-
      whether a number is rounded to the nearest float16 or bfloat16, as in the reference, or
      towards zero
  saturated-infinity:
    when: >-
      version < 24 and saturate != 0 and output.type in ['float8e4m3fnuz', 'float8e5m2fnuz']
      and any(abs(x) > input.highest for x in input)
    says: >-
      what saturating an infinity gives in float8e4m3fnuz and float8e5m2fnuz. Version 24 corrects
      the NaN of the earlier text to the largest value, which engines give in every version
  not-positive:
    when: output.type == 'float8e8m0' and any(x <= 0 for x in input)
    says: what float8e8m0, which has neither, makes of zero or of a negative number
sample:
  draw:
    saturate.present: to_float and output.bits == 8 and flip()
    saturate: pick_from([0, 1])
    round_mode.present: output.type == 'float8e8m0' and flip()
    whole: not from_float or output.is_integer
    wraps: input.is_integer and output.is_integer and version >= 13
    any_value: wraps or output.type == 'bool'
    # Rounding to the input's type can make a number a third larger.
    room: >-
      4e18 if any_value
      else output.highest * 4 if to_float and output.bits == 8 and saturate != 0
      else max(output.highest * (0.35 if to_float and output.bits > 8 else 0.74), 1)
    top: 1.0 if input.type == 'bool' else min(min(input.highest, room), 4e18)
    least_exponent: -1 if whole or min(input.bits, output.bits) < 8 else -6
    # Eight digits often tie in a narrower float. A last digit far below them breaks the tie, and
    # is lost in a 16-bit float whichever way that rounds. Steps of 0.99 fill all of a float32.
    unbounded: >-
      [(round(uniform(128, 255)) / 128 + round(uniform(0, 1)) / 4096
        if to_float and output.bits <= 16 else uniform(1, 1.99))
       * pow(2, floor(uniform(least_exponent, floor(log2(top)) + 0.99))) for i in range(input.size)]
    sizes: "[s / 2 if s > top else s for s in unbounded]"
    has_zeros: input.lowest <= 0 and output.lowest <= 0
    has_signs: input.lowest < 0 and (any_value or output.lowest < 0)
    # Between integers every digit counts, and an expression has only those of a float32.
    input.range: [input.lowest, input.highest]
    input: >-
      [] if wraps else
      [(0 if has_zeros and uniform(0, 1) < 0.125 else -1 if has_signs and uniform(0, 1) < 0.5 else 1)
       * (1.0 * min(round(s), floor(top)) if whole else s) for s in sizes]
  special_values: [nan, infinity, signed_zeros]
notes:
  - A float of 4 or 6 bits is rounded like one of 8, to the nearest value with ties to even.
