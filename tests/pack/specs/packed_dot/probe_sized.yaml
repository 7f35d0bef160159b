op: PROBE_SIZED
vendor: PROBE
code: 0x7ab00010
summary: A packed dot product that rightly states the sizes of its terms.
include: [packed_dot]
oracle: packed_dot.py:packed_dot
accuracy:
  magnitudes:
    y: "[sum([abs(a * (code - 128)) for a, code in zip(row, codes)]) for row in rows(x, K)]"
examples:
  - name: one_row
    source: worked out from the formula
    inputs: {x: [[1, 2]], codes: [131, 127]}
    outputs: {y: [1]}
