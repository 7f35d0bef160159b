op: HASHTABLE_LOOKUP
code: 10
summary: Copies rows of a table, chosen by key.
doc: A query that equals no key gives a row of zeros.
types:
  - {T: [float32, int32, quant8], Hit: {type: quant8, scale: 1, zero_point: 0}, since: 1}
inputs:
  - {name: queries, tensor: int32, shape: [K]}
  - {name: keys, tensor: int32, shape: [N], doc: One for each row of `values`.}
  - name: values
    tensor: T
    shape: [N, "*S"]
    min_rank: 2
    view: stored
    enforced: {rank: never, shape: never}
outputs:
  - name: output
    tensor: T
    shape: [K, "*S"]
    quantized_like: values
    view: stored
    compare: moved
  - {name: hits, tensor: Hit, shape: [K], doc: Non-zero for a query that matched., compare: nonzero}
let:
  row_size: product(S)
rules:
  keys-ascending:
    require: all(a <= b for a, b in zip(keys, keys[1:]))
    says: the keys are in ascending order
    violate: {keys: reversed(keys)}
    enforced: never
skip_variations:
  quant8: The zeros of a miss are codes, which another zero point would give another meaning.
unsettled:
  quantized-miss:
    when: values.zero_point != 0 and any(query not in keys for query in queries)
    says: whether a quantized miss is code 0 or the zero point
  repeated-key:
    when: not distinct(keys)
    says: which of two equal keys matches
sample:
  draw:
    # One key in each run of `spacing` numbers, so that they ascend and span less than 2^31.
    spread: flip()
    spacing: 1073741824 // N if spread else 2
    keys: "[(i - N // 2) * spacing + pick(0, spacing - 1) for i in range(N)]"
    misses: flip()
    queries: "[keys[pick(0, N - 1)] + (pick(-1, 1) if misses else 0) for each_query in range(K)]"
    values.zero_point: 0 if misses else pick(96, 160)
  cases:
    long_table: {N: 300, K: 24, S_rank: 1}
harmless_faults:
  wrap.hits: A hit is 0 or 1, at a scale of 1.
  truncate.hits: A hit is 0 or 1, at a scale of 1.
notes:
  - The documentation does not say whether a quantized miss is code 0 or real zero. The kernel gives
    code 0, as Android's reference does. Examples with a miss have a zero point of 0.
  - Of repeated keys any may match, so no example has them.
  - Android's reference compares by 32-bit subtraction, which goes wrong for a query and a key 2^31
    or more apart. This spec follows the documentation.
examples:
  - name: hits_and_misses
    doc: Queries miss below, between and above the keys.
    source: NumPy, from the formula
    inputs:
      queries: [40, -9, -7, 5, 41, 3, 40]
      keys: [-7, 0, 3, 12, 40]
      values: [[4.75, 6.25], [4.5, 2.5], [3, 4.5], [7.75, 8.5], [7.5, 2.5]]
    outputs:
      output: [[7.5, 2.5], [0, 0], [4.75, 6.25], [0, 0], [0, 0], [3, 4.5], [7.5, 2.5]]
      hits: [1, 0, 1, 0, 0, 1, 1]
    types:
      - float32
      - row: quant8
        quantization:
          values: {scale: 0.25, zero_point: 0}
  - name: all_hits
    source: NumPy, from the formula
    inputs:
      queries: [8, -2, 5, 8]
      keys: [-2, 5, 8]
      values:
        [[[-1.25, 1.75, 0.5], [4, 0.25, -4]],
         [[-0.5, 2.75, -2.5], [0.75, -0.5, 2.5]],
         [[2, 1.25, 4], [2.25, -2.25, -0.5]]]
    outputs:
      output:
        [[[2, 1.25, 4], [2.25, -2.25, -0.5]],
         [[-1.25, 1.75, 0.5], [4, 0.25, -4]],
         [[-0.5, 2.75, -2.5], [0.75, -0.5, 2.5]],
         [[2, 1.25, 4], [2.25, -2.25, -0.5]]]
      hits: [1, 1, 1, 1]
    types:
      - float32
      - row: quant8
        quantization:
          values: {scale: 0.125, zero_point: 140}
  - name: integers
    doc: Keys and values that float32 could not tell apart.
    source: NumPy, from the formula
    inputs:
      queries: [16777217, 16777218, 16777216]
      keys: [16777216, 16777217, 16777219]
      values: [[16777217, -5], [2147483647, -2147483648], [0, -16777219]]
    outputs:
      output: [[2147483647, -2147483648], [0, 0], [16777217, -5]]
      hits: [1, 0, 1]
    types: [int32]
  - name: distant_keys
    doc: The difference of a query and a key does not fit in 32 bits.
    source: NumPy, from the formula
    inputs:
      queries: [2147483647, -2147483648, 2000000000, -2000000000]
      keys: [-2147483648, -2000000000, 2147483647]
      values: [[1.5], [-2], [3.25]]
    outputs:
      output: [[3.25], [1.5], [0], [-2]]
      hits: [1, 1, 0, 1]
