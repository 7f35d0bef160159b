op: LOGICAL_NOT
code: 62
summary: Negates each element of a boolean tensor.
include: [unary]
types:
  - {T: bool, since: 3}
examples:
  - name: rank_5
    doc: There is no limit on the rank.
    source: NumPy, from the formula
    inputs:
      input: [[[[[true, false, false]]]], [[[[false, true, true]]]]]
    outputs:
      output: [[[[[false, true, true]]]], [[[[true, false, false]]]]]
  - name: other_bytes
    doc: Any byte but 0 is true.
    source: NumPy, from the formula
    inputs:
      input: [2, 0, 128, 255, 1]
    outputs:
      output: [false, true, false, false, false]
