op: Unpack
versions: [29]
summary: Takes small unsigned codes out of the words that Pack makes.
doc: Each row along the axis starts a new word, and the bits that it leaves over are ignored.
inputs:
  - {name: x, tensor: Word, min_rank: 1, enforced: {rank: never}}
  - {name: count, tensor: int64, doc: How many codes a row holds., shape: [], min: 0, constant: true,
     enforced: {rank: never, shape: never, min: never}}
attributes:
  - use: onnx_packed_codes
outputs:
  - {name: y, tensor: uint8, shape: "replace(x.shape, axis, codes)", compare: exact}
let:
  codes: count[0]
  word_bits: x.bits
rules:
  word-count:
    require: x.shape[axis] == words
    says: a row has just the words that its codes need
    violate: {x.shape: "replace(x.shape, axis, words + 1)"}
    enforced: never
sample:
  draw:
    count: [drawn_codes]
    x.shape: replace(dims, axis, words)
    inner: product(x.shape[along + 1:])
    # A group whose top bit is 0 is valid. With a radix that is a power of two, every group is.
    top_bits: all(bit(largest_group, b) for b in range(group_bits))
    x: >-
      [sum(product([2] * b)
           if uniform(0, 1) < 0.5 and
              (top_bits or (i // inner % words * word_bits + b) % group_bits != group_bits - 1)
           else 0 for b in range(word_bits)) for i in range(x.size)]
notes:
  - A group whose number is too large for its digits is invalid too. That is not checked, and no case has one.
examples:
  - name: three_bits
    doc: The two bits that are left over are ignored.
    source: NumPy and onnx.reference
    since: 29
    inputs: {x: [[255], [209]], count: 2}
    attributes: {bits: 3}
    outputs: {y: [[7, 7], [1, 2]]}
  - name: ternary
    doc: The second group is short.
    source: NumPy and onnx.reference
    since: 29
    inputs: {x: [62054], count: 7}
    attributes: {radix: 3, group_size: 5}
    outputs: {y: [0, 1, 2, 0, 1, 2, 2]}
    types: [uint32]
