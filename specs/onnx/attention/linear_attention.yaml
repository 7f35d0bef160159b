op: LinearAttention
versions: [27, 29]
summary: Runs a sequence through a matrix of state for each head, which keys write and queries read.
doc: >-
  For each token, a gated rule first multiplies the state by exp(decay). A delta rule then replaces the
  value v by beta * (v - the state's transpose times the key). The state gains the outer product of the
  key and the value, and the output is the scale times the query times the state.
types:
  - {T: &floats [float32, float16, bfloat16], State: *floats}
inputs:
  - {name: query, tensor: T, shape: [B, L, Queries]}
  - {name: key, tensor: T, shape: [B, L, kv_num_heads * width]}
  - {name: value, tensor: T, shape: [B, L, Values]}
  - name: past_state
    tensor: State
    doc: Zeros by default.
    shape: [B, state_heads, width, value_width]
    optional: true
    trailing: true
  - name: decay
    tensor: T
    doc: One for each head, or for each row of each head's state.
    shape: [B, L, Decays]
    optional: true
    trailing: true
  - {name: beta, tensor: T, doc: "One for each head, or one for all.", shape: [B, L, Rates], optional: true, trailing: true}
attributes:
  - {name: q_num_heads, scalar: int64, min: 1}
  - {name: kv_num_heads, scalar: int64, min: 1}
  - {name: v_num_heads, scalar: int64, doc: "The heads of the values and the state, or 0 for kv_num_heads.", min: 0, default: 0, since: 29}
  - {name: update_rule, scalar: string, one_of: [linear, gated, delta, gated_delta], default: gated_delta}
  - {name: scale, scalar: float32, doc: 0 stands for one over the square root of a key's width., default: 0}
  - {name: chunk_size, scalar: int64, doc: A hint that changes no result., default: 64}
outputs:
  - {name: output, tensor: T, shape: [B, L, output_heads * value_width]}
  - {name: present_state, tensor: State, shape: [B, state_heads, width, value_width]}
  - name: states
    tensor: State
    doc: The state after each token.
    shape: [B, L, state_heads, width, value_width]
    trailing: true
    since: 29
let:
  state_heads: v_num_heads if v_num_heads > 0 else kv_num_heads
  output_heads: max(q_num_heads, state_heads)
  width: Queries // q_num_heads
  value_width: Values // state_heads
  gated: update_rule in ['gated', 'gated_delta']
  corrected: update_rule in ['delta', 'gated_delta']
rules:
  whole-heads:
    require: Queries == q_num_heads * width and Values == state_heads * value_width and min(width, value_width) >= 1
    says: each head has the same width, of at least 1
    violate: {query.shape: "[B, L, Queries + 1]"}
    enforced: never
  whole-groups:
    require: output_heads % kv_num_heads == 0 and (v_num_heads == 0 or q_num_heads == kv_num_heads <= v_num_heads)
    says: each head of the keys serves as many heads of the queries, or else of the values
    violate: {q_num_heads: q_num_heads + 1, query.shape: "[B, L, Queries + width]"}
  needed-gates:
    require: (decay.present or not gated) and (beta.present or not corrected)
    says: a gated rule has a decay, and a delta rule has a beta
    violate: {decay.present: false}
  needless-gates:
    since: 29
    require: (gated or not decay.present) and (corrected or not beta.present)
    says: only a gated rule has a decay, and only a delta rule has a beta
    violate: {update_rule: linear}
  decay-shape:
    when: decay.present
    require: Decays in [state_heads, state_heads * width]
    says: there is a decay for each head, or for each row of each head's state
    violate: {decay.shape: "[B, L, state_heads * width + 1]"}
  beta-shape:
    when: beta.present
    require: Rates in [1, state_heads]
    says: there is one beta, or one for each head
    violate: {beta.shape: "[B, L, state_heads + 1]"}
  state-type:
    since: 29
    require: past_state.present or present_state.type_number == query.type_number
    says: without a past state, the state has the type of the queries
    violate: {past_state.present: false}
    enforced: never
unsettled:
  needless-gate:
    when: (decay.present and not gated) or (beta.present and not corrected)
    says: what version 27 does with a decay or a beta that its rule does not use
  free-state-type:
    when: not past_state.present and present_state.type_number != query.type_number
    says: the type of the state in version 27 without a past state
accuracy:
  # The two sums over a key's width, and each token's update of the state.
  terms: 2 * width + 3 * L + 4
sample:
  draw:
    B: extent(1, 2)
    L: extent(1, 4)
    depth: extent(1, 4)
    breadth: extent(1, 4)
    kv_num_heads: pick(1, 2)
    sharing: pick(1, 3)
    v_num_heads.present: flip()
    v_num_heads: kv_num_heads * sharing
    q_num_heads: kv_num_heads * (1 if v_num_heads > 0 else sharing)
    Queries: q_num_heads * depth
    Values: state_heads * breadth
    Decays: state_heads * (depth if uniform(0, 2) < 1 else 1)
    Rates: state_heads if uniform(0, 2) < 1 else 1
    past_state.present: present_state.type_number != query.type_number or flip()
    rule: (1 if decay.present else 0) + (2 if beta.present else 0)
    update_rule.present: rule < 3 or uniform(0, 2) < 1
    update_rule: rule
    scale: uniform(0.25, 2)
    chunk_size.present: uniform(0, 2) < 1
    chunk_size: round(uniform(1, 4))
    # A key is no longer than 1, so that a delta rule is stable.
    key.range: "[-1 / sqrt(max(depth, 1)), 1 / sqrt(max(depth, 1))]"
    decay.range: [-1, 0]
    beta.range: [0.125, 1]
harmless_faults:
  "*.q_num_heads": No other number of heads gives the queries and the keys one width.
  "*.kv_num_heads": No other number of heads gives the queries and the keys one width.
  "*.chunk_size": It is a hint that changes no result.
examples:
  - name: linear_states
    source: NumPy and onnx.reference
    inputs:
      query: [[[2, -1.5, 1.5, -1.5], [-2, 1, -1.5, 1]]]
      key: [[[-0.25, 0, 0.5, 0.5], [0, -0.25, -0.25, 0.5]]]
      value: [[[0.5, -1.5], [1.5, 2]]]
    attributes: {q_num_heads: 2, kv_num_heads: 2, update_rule: linear}
    outputs:
      output: [[[-0.176776695, 0], [-0.0883883476, 1.50260191]]]
      present_state: [[[[-0.125], [-0.375]], [[-1.25], [0.25]]]]
      states: [[[[[-0.125], [0]], [[-0.75], [-0.75]]], [[[-0.125], [-0.375]], [[-1.25], [0.25]]]]]
  - name: linear
    source: NumPy and onnx.reference
    like: linear_states
    outputs: {states: null}
  - name: continued_states
    source: NumPy and onnx.reference
    inputs:
      query: [[[2, -1.5, 1.5, -1.5], [-2, 1, -1.5, 1]]]
      key: [[[-0.25, 0, 0.5, 0.5], [0, -0.25, -0.25, 0.5]]]
      value: [[[0.5, -1.5], [1.5, 2]]]
      past_state: [[[[2], [0.5]], [[2], [0.5]]]]
    attributes: {q_num_heads: 2, kv_num_heads: 2, update_rule: linear}
    outputs:
      output: [[[2.12132034, 1.59099026], [-2.56326208, -0.265165043]]]
      present_state: [[[[1.875], [0.125]], [[0.75], [0.75]]]]
      states: [[[[[1.875], [0.5]], [[1.25], [-0.25]]], [[[1.875], [0.125]], [[0.75], [0.75]]]]]
    types: [float32-float32, float16-float32]
  - name: continued
    source: NumPy and onnx.reference
    like: continued_states
    outputs: {states: null}
    types: [float32-float32, float16-float32]
  - name: gated_states
    source: NumPy and onnx.reference
    inputs:
      query: [[[2, -1.5, 1.5, -1.5], [-2, 1, -1.5, 1]]]
      key: [[[-0.25, 0, 0.5, 0.5], [0, -0.25, -0.25, 0.5]]]
      value: [[[0.5, -1.5], [1.5, 2]]]
      decay: [[[0, -1, -0.25, -0.75], [-0.25, -0.75, -1, -1]]]
    attributes: {q_num_heads: 2, kv_num_heads: 2, update_rule: gated}
    outputs:
      output: [[[-0.176776695, 0], [-0.127491214, 1.33498563]]]
      present_state: [[[[-0.0973500979], [-0.375]], [[-0.775909581], [0.724090419]]]]
      states:
        [[[[[-0.125], [0]], [[-0.75], [-0.75]]], [[[-0.0973500979], [-0.375]], [[-0.775909581],
         [0.724090419]]]]]
  - name: gated
    source: NumPy and onnx.reference
    like: gated_states
    outputs: {states: null}
  - name: gated_delta_states
    source: NumPy and onnx.reference
    inputs:
      query: [[[2, -1.5, 1.5, -1.5], [-2, 1, -1.5, 1]]]
      key: [[[-0.25, 0, 0.5, 0.5], [0, -0.25, -0.25, 0.5]]]
      value: [[[0.5, -1.5], [1.5, 2]]]
      past_state: [[[[2], [0.5]], [[2], [0.5]]]]
      decay: [[[0, -0.25], [-1, -1]]]
      beta: [[[0.5, 0.25], [1, 0.75]]]
    attributes: {q_num_heads: 2, kv_num_heads: 2, update_rule: gated_delta}
    outputs:
      output: [[[2.12132034, 1.23906446], [-1.11871676, 0.508251153]]]
      present_state: [[[[0.689773952], [-0.202556512]], [[0.0655041724], [0.817031932]]]]
      states:
        [[[[[1.875], [0.5]], [[1.24841394], [0.0802127692]]], [[[0.689773952], [-0.202556512]],
         [[0.0655041724], [0.817031932]]]]]
  - name: gated_delta
    source: NumPy and onnx.reference
    like: gated_delta_states
    outputs: {states: null}
