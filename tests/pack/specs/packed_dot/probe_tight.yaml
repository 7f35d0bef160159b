op: PROBE_TIGHT
vendor: PROBE
code: 0x7ab00011
summary: A packed dot product that does not state its magnitudes, so its bound is too tight.
include: [packed_dot]
examples:
  - name: one_row
    source: worked out from the formula
    inputs: {x: [[1, 2]], codes: [131, 127]}
    outputs: {y: [1]}
