# All but the formula of MAXIMUM and MINIMUM.
include:
  - {use: float_and_quant8, with: {since: 3}}
  - {use: broadcast, with: {compare: moved}}
types:
  - {T: int32, since: 3}
sample:
  require: ["all(x == x for x in a + b)"] # IEEE 754 has two answers for a NaN.
  special_values: [infinity, zeros]
notes:
  - The documentation does not say what a NaN gives. Like Android's reference, the kernel
    returns `a`.
