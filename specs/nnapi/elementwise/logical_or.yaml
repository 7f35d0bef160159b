op: LOGICAL_OR
code: 63
summary: Tests whether either of two boolean tensors is true, with broadcasting.
include:
  - {use: broadcast, with: {compare: exact}}
  - commutative
types:
  - {T: bool, since: 3}
examples:
  - name: broadcast
    doc: Each input is repeated along a different axis.
    source: NumPy, from the formula
    inputs:
      a: [[[true], [false], [true]], [[false], [true], [false]]]
      b: [[true, false], [false, true], [true, true]]
    outputs:
      output:
        [[[true, true], [false, true], [true, true]],
         [[true, false], [true, true], [true, true]]]
  - name: rank_5
    doc: There is no limit on the rank.
    source: NumPy, from the formula
    inputs:
      a: [false, true, true]
      b: [[[[[true, false, true]]]], [[[[false, true, false]]]]]
    outputs:
      output: [[[[[true, true, true]]]], [[[[false, true, true]]]]]
  - name: other_bytes
    doc: Any byte but 0 is true.
    source: NumPy, from the formula
    inputs:
      a: [1, 2, 128, 255, 0, 0]
      b: [2, 4, 128, 0, 64, 0]
    outputs:
      output: [true, true, true, true, true, false]
