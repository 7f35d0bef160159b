op: BitShift
versions: [11, 28]
summary: Shifts the bits of each element of the first tensor by as many places as the second says.
doc: >-
  A right shift of a signed number repeats its sign bit. An amount that is negative, or not less than
  the type's width, shifts every bit out.
include:
  - {use: onnx_broadcast, with: {compare: exact}}
types:
  - {T: [uint8, uint16, uint32, uint64]}
  - {T: [int8, int16, int32, int64], since: 28}
attributes:
  - {name: direction, scalar: string, one_of: [LEFT, RIGHT]}
unsettled:
  too-far:
    when: version < 28 and (b.peak >= a.bits or (direction == 'LEFT' and a.peak * pow(2, b.peak) > a.highest))
    says: what version 11 gives for an amount of the type's width or more, or for a result that overflows
sample:
  draw:
    must_fit: version < 28 and direction == 'LEFT'
    a.range: "[0, pow(2, a.bits / 2) - 1] if must_fit else [a.lowest, a.highest]"
    b.range: >-
      [0, a.bits / 2 - 1] if must_fit else [0.0, a.bits - 1] if version < 28
      else [max(-2, a.lowest), a.bits + 2]
examples:
  - name: left
    source: NumPy and ONNX Runtime
    inputs: {a: [[1], [5]], b: [0, 1, 4]}
    attributes: {direction: LEFT}
    outputs: {output: [[1, 2, 16], [5, 10, 80]]}
    types: [uint8, uint64]
  - name: right
    source: NumPy and ONNX Runtime
    inputs: {a: [1, 4, 255], b: [1, 1, 7]}
    attributes: {direction: RIGHT}
    outputs: {output: [0, 2, 1]}
    types: [uint8, uint32]
  - name: signed_right
    source: the standard's text and ONNX Runtime
    inputs: {a: [-7, -7, -7, 7], b: [1, 8, -1, 8]}
    attributes: {direction: RIGHT}
    outputs: {output: [-4, -1, -1, 0]}
    types: [int8]
  - name: signed_left
    source: the standard's text and ONNX Runtime
    inputs: {a: [3, -1, 1], b: [6, 7, 8]}
    attributes: {direction: LEFT}
    outputs: {output: [-64, -128, 0]}
    types: [int8]
standard_names: {X: a, "Y": b}
