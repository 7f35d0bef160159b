op: PROBE_MISSIZED
vendor: PROBE
code: 0x7ab00013
summary: A packed dot product that states too many magnitudes.
include: [packed_dot]
accuracy:
  magnitudes: {y: "[1.5] * (M + 1)"}
examples:
  - name: one_row
    source: worked out from the formula
    inputs: {x: [[1, 2]], codes: [131, 127]}
    outputs: {y: [1]}
