op: PROBE_LOOSE
vendor: PROBE
code: 0x7ab00012
summary: A packed dot product that has a bound that is too loose.
include: [packed_dot]
accuracy:
  terms: 20000 * K
  magnitudes: {codes: 0}
examples:
  - name: one_row
    source: worked out from the formula
    inputs: {x: [[1, 2]], codes: [131, 127]}
    outputs: {y: [1]}
