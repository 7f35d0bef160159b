op: PROBE_UNDRAWN
vendor: PROBE
code: 0x7ab00014
summary: A packed dot product that has draws that all get thrown away, for four causes.
include: [packed_dot]
rules:
  short:
    require: K < 100
    says: a row is short
    violate: {x.shape: [M, 100], codes.shape: [100]}
sample:
  draw:
    cause: pick(0, 3)
    K: 100 if cause == 0 else 2 // (cause - 1)
    codes: "[1] * (K + 1 if cause == 2 else K)"
  require: [K > 0, cause != 3]
examples:
  - name: one_row
    source: worked out from the formula
    inputs: {x: [[1, 2]], codes: [131, 127]}
    outputs: {y: [1]}
