op: Split
versions: [2, 11, 13, 18]
summary: Cuts a tensor into consecutive pieces along an axis.
doc: Without `split` the pieces are equally long. From version 18 on, the last of them may be shorter.
include:
  - onnx_any_type
  - {use: onnx_drawn_dims, with: {min_rank: 1, max_rank: 4}}
inputs:
  - {name: input, tensor: T, min_rank: 1}
  - name: split
    tensor: int64
    doc: The length of each piece.
    shape: [len(pieces)]
    enforced: {rank: never}
    min: 0
    optional: true
    trailing: true
    constant: true
    since: 13
attributes:
  - {name: axis, scalar: int64, min: -input.rank, max: input.rank - 1, default: 0}
  - {name: old_split, called: split, list: int64, shape: [len(pieces)], min: 0, optional: true, until: 11}
  - {name: num_outputs, scalar: int64, doc: "The number of pieces, in place of `split`.", optional: true, since: 18}
outputs:
  - name: pieces
    tensor: T
    variadic: true
    shape: "[replace(input.shape, axis, n) for n in lengths]"
    compare: moved
let:
  along: wrap(axis, input.rank)
  total: input.shape[axis]
  listed: split.present or old_split.present
  share: ceil_div(total, len(pieces))
  lengths: >-
    split if split.present else old_split if old_split.present
    else [clamp(total - i * share, 0, share) for i in range(len(pieces))]
rules:
  lengths-add-up:
    when: listed
    require: sum(lengths) == total
    says: the lengths add up to the extent of the axis
    violate: {input.shape: "replace(input.shape, axis, total + 1)"}
  equal-pieces:
    until: 13
    require: listed or total % len(pieces) == 0
    says: the number of pieces divides the extent of the axis
    violate: {input.shape: "replace(input.shape, axis, total + 1)"}
  lengths-or-number:
    since: 18
    require: split.present != num_outputs.present
    says: either split or num_outputs is given, but not both
    violate: {num_outputs: len(pieces)}
  one-output-each:
    since: 18
    when: num_outputs.present
    require: num_outputs == len(pieces)
    says: there is one output for each piece
    violate: {num_outputs: len(pieces) + 1}
    # The pieces that are asked for may still make sense.
    enforced: never
unsettled:
  empty-remainder:
    when: not listed and lengths[-1] == 0 and total > 0
    says: whether the last pieces may be empty
sample:
  draw:
    axis: pick(-rank if version >= 11 else 0, rank - 1)
    num_outputs.present: not split.present
    num_outputs: len(pieces)
    uneven: "[dims[axis]] + [pick(0, 4) for i in range(len(pieces) - 1)]"
    split: uneven
    old_split: uneven
    lacking: pick(0, max(min(len(pieces), dims[axis]) - 1, 0)) if version >= 18 else 0
    input.shape: replace(dims, axis, sum(uneven) if listed else dims[axis] * len(pieces) - lacking)
  special_values: [nan, infinity, signed_zeros]
harmless_faults:
  "off_by_one.*split": Shifting every length changes their sum, which is refused.
  off_by_one.num_outputs: It only repeats the number of outputs, and any other value is refused.
notes:
  - Version 2 does not say whether the axis may be negative, so no case of it has such an axis.
examples:
  - name: halves
    source: ONNX Runtime and onnx.reference
    until: 13
    inputs: {input: [[1, 2], [3, 4]]}
    outputs: {pieces: [[[1, 2]], [[3, 4]]]}
  - name: attribute
    source: ONNX Runtime and onnx.reference
    inputs: {input: [[1, 2, 3], [4, 5, 6]]}
    attributes: {axis: 1, old_split: [1, 2]}
    outputs: {pieces: [[[1], [4]], [[2, 3], [5, 6]]]}
  - name: lengths
    source: ONNX Runtime and onnx.reference
    inputs: {input: [[1, 2, 3], [4, 5, 6]], split: [2, 0, 1]}
    attributes: {axis: -1}
    outputs: {pieces: [[[1, 2], [4, 5]], {shape: [2, 0]}, [[3], [6]]]}
    types: [float32, int64]
  - name: short_last_piece
    source: ONNX Runtime and onnx.reference
    inputs: {input: [1, 2, 3, 4, 5, 6, 7]}
    attributes: {num_outputs: 3}
    outputs: {pieces: [[1, 2, 3], [4, 5, 6], [7]]}
