op: Attention
versions: [23, 24, 25]
summary: Weighs the values by the softmax of the scaled products of queries and keys.
doc: >-
  Queries, keys and values are `[batch, heads, length, width]`, or `[batch, length, heads * width]`.
  Each head of keys serves an equal run of the heads of queries. A query that may see no key gives zeros.
types:
  - {Q: &floats [float32, float16, float64, bfloat16], V: *floats, Mask: bool}
  # A float mask has the type of the queries, keys and values.
  - {Q: float32, V: float32, Mask: float32}
  - {Q: float16, V: float16, Mask: float16}
  - {Q: float64, V: float64, Mask: float64}
  - {Q: bfloat16, V: bfloat16, Mask: bfloat16}
  - {Q: float32, V: float32, Mask: [int8, int16, int32, int64, uint8, uint16, uint32, uint64]}
inputs:
  - {name: query, tensor: Q, min_rank: 3, max_rank: 4}
  - {name: key, tensor: Q, min_rank: 3, max_rank: 4}
  - {name: value, tensor: V, min_rank: 3, max_rank: 4}
  - name: mask
    tensor: Mask
    doc: >-
      Which keys each query may see, or what is added to its scores. From version 24 it may stop
      short of the last keys, which are then hidden.
    max_rank: 4
    optional: true
    trailing: true
    enforced: {rank: never}
  - name: past_key
    tensor: Q
    doc: Keys that come before those of `key`.
    shape: [batch, key_heads, P, width]
    optional: true
    trailing: true
  - {name: past_value, tensor: V, shape: [batch, key_heads, P, value_width], optional: true, trailing: true}
  - name: key_counts
    tensor: int64
    doc: How many keys of each batch are not padding.
    shape: [batch]
    min: 0
    max: total
    optional: true
    trailing: true
    since: 24
    enforced: {min: never, max: never, rank: never, shape: never}
attributes:
  - {name: q_num_heads, scalar: int64, doc: Needed at rank 3., min: 1, optional: true, enforced: {min: never}}
  - {name: kv_num_heads, scalar: int64, doc: Needed at rank 3., min: 1, optional: true, enforced: {min: never}}
  - {name: scale, scalar: float32, doc: One over the square root of the width by default., optional: true}
  - {name: softcap, scalar: float32, doc: "Unless 0, a score s becomes softcap * tanh(s / softcap).", default: 0}
  - name: is_causal
    scalar: int64
    doc: >-
      If 1, a query sees no key after its own position. The first query follows the past keys, or the
      last is at the last key that is not padding, or else the first is at the first key.
    default: 0
  - name: left_window_size
    scalar: int64
    doc: How many keys before its own position a query sees, or -1 for all.
    min: -1
    default: -1
    since: 25
    enforced: {min: never}
  - name: right_window_size
    scalar: int64
    doc: How many keys after its own position a query sees, or -1 for all.
    min: -1
    default: -1
    since: 25
    enforced: {min: never}
  - name: qk_matmul_output_mode
    scalar: int64
    doc: After which step `scores` is taken.
    one_of: {product: 0, capped: 1, masked: 2, softmax: 3}
    default: 0
    enforced: {value: never}
  - name: softmax_precision
    scalar: int64
    doc: The number of the type in which the softmax is computed.
    one_of: {float32: 1, float16: 10, float64: 11, bfloat16: 16}
    optional: true
    enforced: {value: never}
outputs:
  - name: y
    tensor: Q
    shape: "[batch, queries, heads * value_width] if packed else [batch, heads, queries, value_width]"
  - {name: present_key, tensor: Q, shape: [batch, key_heads, total, width], trailing: true, compare: moved}
  - {name: present_value, tensor: V, shape: [batch, key_heads, total, value_width], compare: moved}
  - {name: scores, tensor: Q, shape: [batch, heads, queries, total], trailing: true}
let:
  packed: query.rank == 3
  batch: query.shape[0]
  heads: q_num_heads if packed else query.shape[1]
  key_heads: kv_num_heads if key.rank == 3 else key.shape[1]
  queries: query.shape[-2]
  keys: key.shape[-2]
  width: query.shape[-1] // (heads if packed else 1)
  value_width: value.shape[-1] // (key_heads if value.rank == 3 else 1)
  past: P if past_key.present else 0
  total: past + keys
  has_scale: scale.present
  # How many keys the mask speaks of.
  masked_keys: mask.shape[-1] if mask.present and mask.rank > 0 and version >= 24 else total
rules:
  head-counts:
    require: (not packed or q_num_heads.present) and (key.rank == value.rank == 4 or kv_num_heads.present)
    says: inputs of rank 3 come with their numbers of heads
    violate: {q_num_heads.present: false}
  whole-heads:
    require: width >= 1 and (not packed or query.shape[-1] == heads * width)
    says: each head of the queries has the same width, of at least 1
    violate: {query.shape: "replace(query.shape, -1, query.shape[-1] + 1)"}
    enforced: never
  key-shape:
    require: key.shape == ([batch, keys, key_heads * width] if key.rank == 3 else [batch, key_heads, keys, width])
    says: the keys have the batch and the width of the queries
    violate: {key.shape: "replace(key.shape, -1, key.shape[-1] * 2)"}
  value-shape:
    require: >-
      value.shape == ([batch, keys, key_heads * value_width] if value.rank == 3
                      else [batch, key_heads, keys, value_width])
    says: there is one value for each key
    violate: {value.shape: "replace(value.shape, -2, keys + 1)"}
  whole-groups:
    require: key_heads >= 1 and heads % key_heads == 0
    says: each head of the keys serves as many heads of the queries
    violate: {query.shape: "replace(query.shape, 1, heads + 1)"}
  whole-past:
    require: past_key.present == past_value.present
    says: past keys and past values come together
    violate: {past_value.present: false}
  mask-shape:
    when: mask.present
    require: >-
      masked_keys <= total
      and all(n in [1, m] for n, m in zip(mask.shape, [batch, heads, queries, masked_keys][4 - mask.rank:]))
    says: the mask broadcasts to the scores
    violate: {mask.shape: "[queries, total + 1]"}
    # An engine that pads a short mask may crop a long one.
    enforced: never
unsettled:
  integer-mask:
    when: mask.present and mask.is_integer
    says: whether a mask of integers hides keys or is added
  mixed-types:
    when: value.type_number != query.type_number
    says: in which type values are weighed whose type is not that of the queries
  one-column-mask:
    when: mask.present and masked_keys == 1 and total > 1
    says: whether a mask with a last extent of 1 is broadcast or padded
  two-caches:
    when: key_counts.present and past_key.present
    says: what the numbers of keys mean beside past keys
  dropped-cache:
    when: past_key.present and not present_key.present
    says: whether there may be past keys without present ones
  mixed-ranks:
    when: not query.rank == key.rank == value.rank
    says: whether the queries, keys and values may differ in rank
  negative-factor:
    when: softcap < 0 or (scale.present and scale <= 0)
    says: what a negative cap means, or a scale that is not positive
  no-keys:
    when: total == 0
    says: the softmax of no scores
accuracy:
  # A score's sum, the scale and the exponential, and the sum over the keys.
  terms: width + total + 8
  roundoff: >-
    0 if not softmax_precision.present else pow(2, -8) if softmax_precision == 'bfloat16'
    else pow(2, -11) if softmax_precision == 'float16' else pow(2, -24) if softmax_precision == 'float32' else 0
  # A polynomial for the hyperbolic tangent is good to a few roundings of 1, which the cap enlarges.
  extra: 4 * softcap * min(query.roundoff, pow(2, -24)) * max(value.peak, 1)
sample:
  draw:
    flat: uniform(0, 2) < 1
    batches: extent(1, 2)
    shared: pick(1, 2)
    sharing: pick(1, 3)
    rows_of_queries: extent(1, 4)
    rows_of_keys: extent(1, 4)
    depth: extent(1, 4)
    breadth: extent(1, 4)
    P: pick(1, 4)
    q_num_heads.present: flat
    kv_num_heads.present: flat
    q_num_heads: shared * sharing
    kv_num_heads: shared
    query.shape: >-
      [batches, rows_of_queries, shared * sharing * depth] if flat
      else [batches, shared * sharing, rows_of_queries, depth]
    key.shape: "[batches, rows_of_keys, shared * depth] if flat else [batches, shared, rows_of_keys, depth]"
    value.shape: "[batches, rows_of_keys, shared * breadth] if flat else [batches, shared, rows_of_keys, breadth]"
    query.range: [-1.5, 1.5]
    key.range: [-1.5, 1.5]
    past_key.range: [-1.5, 1.5]
    cached: present_key.present and uniform(0, 2) < 1
    past_key.present: cached
    past_value.present: cached
    key_counts.present: not present_key.present
    key_counts: "[round(uniform(1, total)) for i in range(batch)]"
    mask.present: not mask.is_integer and uniform(0, 4) < 3
    mask_rank: pick(2, 4)
    stops_short: version >= 24 and total > 2 and not key_counts.present and uniform(0, 4) < 1
    mask.shape: >-
      ([n if uniform(0, 3) < 2 else 1 for n in [batch, heads, queries]] + [total - 1 if stops_short else total])[-mask_rank:]
    mask.range: [-2, 2]
    # In float64 the scale has an exact root, since an engine may take that in float32.
    scale.present: query.bits == 64 or uniform(0, 2) < 1
    scale: 0.25 if query.bits == 64 else uniform(0.1, 1)
    softcap.present: uniform(0, 3) < 1
    softcap: uniform(0.5, 3)
    is_causal.present: uniform(0, 4) < 3
    is_causal: round(uniform(0, 1))
    left_window_size.present: uniform(0, 2) < 1
    left_window_size: round(uniform(-1, 2))
    right_window_size.present: uniform(0, 2) < 1
    right_window_size: round(uniform(-1, 2))
    qk_matmul_output_mode.present: scores.present
    qk_matmul_output_mode: round(uniform(-0.49, 3.49))
    softmax_precision.present: uniform(0, 4) < 1
    softmax_precision: 1 if query.bits < 64 else 11
  cases:
    many_keys: {rows_of_keys: 300, rows_of_queries: 2, batches: 1}
  special_values: [negative_infinity]
  special_inputs: [mask]
  layers:
    encoder: {shared: 12, sharing: 1, rows_of_queries: 35, rows_of_keys: 35, depth: 32, breadth: 32}
    decoder: {shared: 2, sharing: 4, rows_of_queries: 3, rows_of_keys: 259, depth: 64, breadth: 64}
harmless_faults:
  "off_by_one.*_num_heads": No other number of heads gives the queries and the keys one width.
  "*.softmax_precision": A case asks for no less precision than its type has, and more is not wrong.
notes:
  - The standard lists integer types for the mask, but describes only boolean and float masks. This
    spec allows them with float32, and the reference adds them.
  - The standard wants past and present used together. Exporters ask for the present keys without a
    past, so this spec takes a missing past for an empty one.
examples:
  - name: shared_head
    doc: Two heads of queries share one head of keys.
    source: NumPy and ONNX Runtime
    inputs:
      query: [[[[-1, -1], [0.5, 1]], [[-1.5, -1.5], [0, -0.5]]]]
      key: [[[[1.5, 0], [-0.5, 0], [0.5, 0.5]]]]
      value: [[[[-1.5], [1], [1]]]]
    outputs:
      y: [[[[0.617583183], [-0.0027802317]], [[0.773584316], [0.119087678]]]]
      present_key: [[[[1.5, 0], [-0.5, 0], [0.5, 0.5]]]]
      present_value: [[[[-1.5], [1], [1]]]]
      scores:
        [[[[-1.06066017, 0.353553391, -0.707106781], [0.530330086, -0.176776695, 0.530330086]],
         [[-1.59099026, 0.530330086, -1.06066017], [0, 0, -0.176776695]]]]
  - name: without_scores
    source: NumPy and ONNX Runtime
    like: shared_head
    outputs: {scores: null}
  - name: packed
    source: NumPy and ONNX Runtime
    inputs:
      query: [[[-1, -1, -1.5, -1.5], [0.5, 1, 0, -0.5]]]
      key: [[[1.5, 0], [-0.5, 0], [0.5, 0.5]]]
      value: [[[-1.5], [1], [1]]]
    attributes: {q_num_heads: 2, kv_num_heads: 1, is_causal: 1, softcap: 0.5}
    outputs: {y: [[[-1.5, -1.5], [-0.592704009, -0.25]]]}
  - name: own_heads
    source: NumPy and ONNX Runtime
    inputs:
      query: [[[[-0.5, 0.5]], [[0.5, 0.5]]]]
      key: [[[[1.5, -0.5], [1.5, -1.5]], [[-1.5, 1.5], [1.5, -0.5]]]]
      value: [[[[-1.5], [-1]], [[-2], [2]]]]
    outputs: {y: [[[[-1.2937395]], [[0.349916003]]]]}
  - name: masked
    doc: The second query sees no key.
    source: NumPy and ONNX Runtime
    inputs:
      query: [[[[-1, -1], [0.5, 1]], [[-1.5, -1.5], [0, -0.5]]]]
      key: [[[[1.5, 0], [-0.5, 0], [0.5, 0.5]]]]
      value: [[[[-1.5], [1], [1]]]]
      mask: [[true, false, true], [false, false, false]]
    attributes: {qk_matmul_output_mode: 3}
    outputs:
      y: [[[[-0.0313024979], [0]], [[0.0739002399], [0]]]]
      present_key: [[[[1.5, 0], [-0.5, 0], [0.5, 0.5]]]]
      present_value: [[[[-1.5], [1], [1]]]]
      scores:
        [[[[0.412520999, 0, 0.587479001], [0, 0, 0]], [[0.370439904, 0, 0.629560096], [0, 0, 0]]]]
  - name: masked_present
    source: NumPy and ONNX Runtime
    like: masked
    form: basic+mask+present_key
    outputs: {scores: null}
  - name: masked_alone
    source: NumPy and ONNX Runtime
    like: masked
    form: basic+mask
    outputs: {present_key: null, present_value: null, scores: null}
  - name: listed_past_key_scores
    source: NumPy and ONNX Runtime
    like: masked
    form: basic+mask+past_key+present_key+scores
  - name: listed_past_key_present
    source: NumPy and ONNX Runtime
    like: masked
    form: basic+mask+past_key+present_key
    outputs: {scores: null}
  - name: listed_past_key_alone
    source: NumPy and ONNX Runtime
    like: masked
    form: basic+mask+past_key
    outputs: {present_key: null, present_value: null, scores: null}
  - name: listed_past_scores
    source: NumPy and ONNX Runtime
    like: masked
    form: basic+mask+past_key+past_value+present_key+scores
  - name: listed_past_alone
    source: NumPy and ONNX Runtime
    like: masked
    form: basic+mask+past_key+past_value
    outputs: {present_key: null, present_value: null, scores: null}
  - name: all_listed_scores
    source: NumPy and ONNX Runtime
    like: masked
    form: basic+mask+past_key+past_value+key_counts+present_key+scores
    since: 24
  - name: all_listed_present
    source: NumPy and ONNX Runtime
    like: masked
    form: basic+mask+past_key+past_value+key_counts+present_key
    since: 24
    outputs: {scores: null}
  - name: past
    source: NumPy and ONNX Runtime
    inputs:
      query: [[[[-1, -1], [0.5, 1]], [[-1.5, -1.5], [0, -0.5]]]]
      key: [[[[1.5, 0], [-0.5, 0]]]]
      value: [[[[-1.5], [1]]]]
      past_key: [[[[1.5, 1]]]]
      past_value: [[[[-0.75]]]]
    attributes: {is_causal: 1}
    outputs:
      y: [[[[-1.25232116], [-0.717945378]], [[-1.30711251], [-0.379929592]]]]
      present_key: [[[[1.5, 1], [1.5, 0], [-0.5, 0]]]]
      present_value: [[[[-0.75], [-1.5], [1]]]]
  - name: padded_keys
    source: NumPy and ONNX Runtime
    inputs:
      query: [[[[-1, -1], [0.5, 1]], [[-1.5, -1.5], [0, -0.5]]]]
      key: [[[[1.5, 0], [-0.5, 0], [0.5, 0.5]]]]
      value: [[[[-1.5], [1], [1]]]]
      key_counts: [2]
    attributes: {is_causal: 1}
    outputs: {y: [[[[-1.5], [-0.674403873]], [[-1.5], [-0.25]]]]}
  - name: window
    source: NumPy and ONNX Runtime
    inputs:
      query: [[[[-1, -1], [0.5, 1]], [[-1.5, -1.5], [0, -0.5]]]]
      key: [[[[1.5, 0], [-0.5, 0], [0.5, 0.5]]]]
      value: [[[[-1.5], [1], [1]]]]
    attributes: {left_window_size: 0}
    outputs: {y: [[[[0.617583183], [1]], [[0.773584316], [1]]]]}
  - name: mixed_types
    doc: The weight of a single key is 1.
    source: onnx.reference, and ONNX Runtime in float32
    inputs: {query: [[[[1]]]], key: [[[[2]]]], value: [[[[1.5, -3]]]], mask: [[true]]}
    outputs: {y: [[[[1.5, -3]]]]}
    types:
      - float32-float16-bool
      - float32-float64-bool
      - float32-bfloat16-bool
      - float16-float32-bool
      - float16-float64-bool
      - float16-bfloat16-bool
      - float64-float32-bool
      - float64-float16-bool
      - float64-bfloat16-bool
      - bfloat16-float32-bool
      - bfloat16-float16-bool
      - bfloat16-float64-bool
standard_names: {Q: query, K: key, V: value, attn_mask: mask, nonpad_kv_seqlen: key_counts}
