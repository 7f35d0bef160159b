# How ONNX packs small codes into words along an axis of `x`. A group of codes is the digits of one
# number, lowest first, and these numbers follow each other bit by bit. The op defines `codes`, how
# many there are along the axis, and `word_bits`.
include:
  - {use: onnx_drawn_dims, with: {min_rank: 1, max_rank: 3, max_extent: 3}}
types:
  - {Word: [uint8, uint32]}
attributes:
  - {name: axis, scalar: int64, min: -x.rank, max: x.rank - 1, default: -1}
  - {name: bits, scalar: int64, doc: "The width of a code, in place of `radix` and `group_size`.", min: 1, max: 8, optional: true,
     enforced: {min: never, max: never}}
  - {name: radix, scalar: int64, doc: How many values a code can have., min: 2, max: 256, optional: true,
     enforced: {min: never, max: never}}
  - {name: group_size, scalar: int64, doc: How many codes make a group., min: 1, optional: true, enforced: {min: never}}
let:
  along: wrap(axis, x.rank)
  base: product([2] * bits) if bits.present else radix
  digits: 1 if bits.present else group_size
  largest_group: product([base] * digits) - 1
  group_bits: max(b + 1 if bit(largest_group, b) else 0 for b in range(63))
  words: ceil_div(ceil_div(codes, digits) * group_bits, word_bits)
rules:
  one-spelling:
    require: bits.present != radix.present and radix.present == group_size.present
    says: either bits is given, or both radix and group_size
    violate: {bits: 2, radix: 4, group_size: 1}
    enforced: never
  groups-fit:
    when: radix.present and group_size.present
    require: >-
      group_size * log2(radix) < 63.5 and product([radix] * (group_size - 1)) <= 9223372036854775807 // radix
    says: radix to the power of group_size fits an int64
    violate: {group_size: 64}
    enforced: never
sample:
  draw:
    grouped: flip()
    bits.present: not grouped
    radix.present: grouped
    group_size.present: grouped
    bits: pick(1, 8)
    radix: pick(2, 256) if pick(0, 3) == 0 else pick(2, 11)
    group_size: pick(1, floor(62.9 / log2(radix)))
    axis: pick(-rank, rank - 1)
    drawn_codes: extent(1, 24)
notes:
  - The standard leaves the result for any invalid input unspecified, so an engine need not refuse one.
