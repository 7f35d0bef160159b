op: RotaryEmbedding
versions: [23]
summary: Rotates pairs of each token's elements, by angles that depend on its position.
doc: >-
  The input is `[batch, heads, length, width]`, or `[batch, length, heads * width]`. A pair (a, b)
  becomes (a cos - b sin, a sin + b cos).
types:
  - {T: [float32, float16, bfloat16]}
inputs:
  - {name: x, tensor: T, min_rank: 3, max_rank: 4}
  - name: cos_cache
    tensor: T
    doc: It is `[positions, pairs]` beside `position_ids`, and otherwise `[batch, length, pairs]`.
    constant: true
  - {name: sin_cache, tensor: T, shape: cos_cache.shape, constant: true}
  - name: position_ids
    tensor: int64
    doc: Each token's row of the caches, as `[batch, length]`.
    min: 0
    max: cos_cache.shape[0] - 1
    optional: true
    trailing: true
    # The standard's own algorithm counts a negative one from the end.
    enforced: {min: never}
attributes:
  - name: interleaved
    scalar: int64
    doc: If 1, a pair is two neighbours. Otherwise it has one element from each half of those that rotate.
    default: 0
  - {name: num_heads, scalar: int64, doc: Needed at rank 3., optional: true}
  - {name: rotary_embedding_dim, scalar: int64, doc: "How many elements of a head rotate, or 0 for all.", default: 0}
outputs:
  - {name: y, tensor: T, shape: x.shape}
let:
  batch: x.shape[0]
  length: x.shape[-2]
  heads: num_heads if x.rank == 3 else x.shape[1]
  width: x.shape[-1] // (heads if x.rank == 3 else 1)
  rotating: width if rotary_embedding_dim == 0 else rotary_embedding_dim
  pairs: rotating // 2
  tokens: position_ids.shape if position_ids.present else cos_cache.shape[:-1]
rules:
  whole-heads:
    when: x.rank == 3
    require: num_heads.present and num_heads >= 1 and x.shape[-1] % num_heads == 0
    says: an input of rank 3 comes with a number of heads that divides its last extent
    violate: {num_heads.present: false}
  whole-pairs:
    require: 0 <= rotating <= width and rotating % 2 == 0
    says: an even number of a head's elements rotate
    violate: {rotary_embedding_dim: rotating + 1}
    enforced: never
  cache-shape:
    require: cos_cache.rank == (2 if position_ids.present else 3) and cos_cache.shape[-1] == pairs
    says: the caches have one angle for each pair
    violate:
      cos_cache.shape: replace(cos_cache.shape, -1, pairs + 1)
      sin_cache.shape: replace(cos_cache.shape, -1, pairs + 1)
  each-token:
    # The standard's algorithm broadcasts.
    require: len(tokens) == 2 and tokens[0] in [1, batch] and tokens[1] in [1, length]
    says: each token has its angles
    violate: {x.shape: "replace(x.shape, -2, length + 1)"}
unsettled:
  shared-angles:
    when: tokens != [batch, length]
    says: whether tokens may share angles, as the algorithm allows and the inputs' stated shapes do not
  other-heads:
    when: x.rank == 4 and num_heads.present and num_heads != x.shape[1]
    says: whether `num_heads` counts where it contradicts the shape of an input of rank 4
accuracy:
  terms: 3
sample:
  draw:
    flat: flip()
    batches: extent(1, 2)
    head_count: pick(1, 3)
    steps: extent(1, 4)
    half: extent(1, 4)
    still: pick(0, 2)
    x.shape: >-
      [batches, steps, head_count * 2 * (half + still)] if flat else [batches, head_count, steps, 2 * (half + still)]
    num_heads.present: flat
    num_heads: head_count
    rotary_embedding_dim.present: still > 0 or flip()
    rotary_embedding_dim: 2 * half
    interleaved: pick_from([0, 1])
    cos_cache.shape: "[steps + 3, half] if position_ids.present else [batches, steps, half]"
    cos_cache.range: [-1, 1]
    sin_cache.range: [-1, 1]
    position_ids.shape: "[batches, steps]"
    position_ids: "[round(uniform(0, steps + 2)) for i in range(batches * steps)]"
harmless_faults:
  off_by_one.rotary_embedding_dim: An odd number of elements cannot rotate.
examples:
  - name: halves
    source: NumPy and ONNX Runtime
    inputs:
      x: [[[[0.5, 0.5, -1, 0], [-1.5, 1, 0, -2]]]]
      cos_cache: [[-0.5, 0.5], [0, -0.25], [-0.5, -1]]
      sin_cache: [[0.25, 0.25], [0, 1], [1, -0.75]]
      position_ids: [[2, 0]]
    outputs: {y: [[[[0.75, -0.5, 1, -0.375], [0.75, 1, -0.375, -0.75]]]]}
  - name: partial
    source: NumPy and ONNX Runtime
    inputs:
      x: [[[0.5, 0.5, -1, -1], [0, 1, -1, 1]]]
      cos_cache: [[[0.5], [-0.75]]]
      sin_cache: [[[0.25], [1]]]
    attributes: {num_heads: 1, interleaved: 1, rotary_embedding_dim: 2}
    outputs: {y: [[[0.125, 0.375, -1, -1], [-1, -0.75, -1, 1]]]}
