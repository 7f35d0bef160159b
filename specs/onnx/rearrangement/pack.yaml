op: Pack
versions: [29]
summary: Packs small unsigned codes into words along an axis, lowest bit first.
doc: Each row along the axis starts a new word, and the bits that it leaves over are zero.
inputs:
  - {name: x, tensor: uint8, min_rank: 1, enforced: {rank: never}}
attributes:
  - use: onnx_packed_codes
  - {name: output_type, scalar: int64, doc: The number of the words' type., default: 2}
outputs:
  - {name: y, tensor: Word, shape: "replace(x.shape, axis, words)", compare: exact}
let:
  codes: x.shape[axis]
  word_bits: y.bits
rules:
  stated-type:
    require: output_type == y.type_number
    says: output_type is the type of the output
    violate: {output_type: 3}
    enforced: never
  codes-in-range:
    require: all(code < base for code in x)
    says: each code is below the radix
    violate: {x: "replace(x, -1, base)"}
    enforced: never
sample:
  draw:
    output_type.present: y.type != 'uint8' or flip()
    output_type: y.type_number
    x.shape: replace(dims, axis, drawn_codes)
    x.range: [0, base - 1]
harmless_faults:
  off_by_one.output_type: No other number fits the output's type.
examples:
  - name: five_bits
    source: NumPy and onnx.reference
    since: 29
    inputs: {x: [[1, 2, 3], [31, 0, 16]]}
    attributes: {bits: 5}
    outputs: {y: [[65, 12], [31, 64]]}
  - name: ternary
    doc: The second group is short.
    source: NumPy and onnx.reference
    since: 29
    inputs: {x: [0, 1, 2, 0, 1, 1, 2]}
    attributes: {radix: 3, group_size: 5, output_type: 12}
    outputs: {y: [1894]}
    types: [uint32]
