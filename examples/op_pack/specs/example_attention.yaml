op: EXAMPLE_ATTENTION
vendor: EXAMPLE
code: 0x7e570002
summary: Scaled dot-product attention, with a mask and grouped queries.
doc: >-
  For each batch and head, `output = softmax(scale * query * transpose(key)) * value`, where the
  softmax is over the keys that the mask allows. Each run of `H / G` heads shares a key and a value.
oracle: oracles.py:attention
include: [floats]
inputs:
  - {name: query, tensor: T, shape: [B, H, L, E]}
  - {name: key, tensor: T, shape: [B, G, S, E]}
  - {name: value, tensor: T, shape: [B, G, S, V]}
  - name: mask
    tensor: bool
    doc: True where a query attends to a key. Without it, each attends to all.
    shape: [Mb, Mh, L, S]
    optional: true
  - {name: scale, scalar: float32, doc: Usually `1 / sqrt(E)`., above: 0}
outputs:
  - {name: output, tensor: T, shape: [B, H, L, V]}
let:
  group_size: H // G
rules:
  whole-groups:
    require: H % G == 0
    says: the keys' heads divide the queries' heads
    violate: {key.shape: [B, H + 1, S, E], value.shape: [B, H + 1, S, V]}
  mask-broadcasts:
    when: mask.present
    require: Mb in [1, B] and Mh in [1, H]
    says: the mask has one batch or all of them, and one head or all of them
    violate: {mask.shape: [B + 1, Mh, L, S], mask: "[true] * ((B + 1) * Mh * L * S)"}
  some-key:
    when: mask.present
    require: all(sum(row) > 0 for row in rows([1 if m else 0 for m in mask], S))
    says: each query attends to at least one key
    violate: {mask: "[false] * mask.size"}
    enforced: never
sample:
  draw:
    half: query.roundoff > 0.0001
    B: extent(1, 2)
    G: extent(1, 2)
    heads_in_group: pick(1, 3)
    H: G * heads_in_group
    L: extent(1, 3)
    Mb: B if flip() else 1
    Mh: H if flip() else 1
    kept: pick(0, 4) # Where each row's one certain key is.
    mask: "[i % S == (i // S + kept) % S or uniform(0, 1) < 0.5 for i in range(mask.size)]"
    # With the larger spread, the exponentials overflow unless the maximum is subtracted first.
    spread: pick_from([1, 1, 1 if half else 12])
    # In half precision wide heads get smaller values, or the bound below would allow any answer.
    reach: spread * (min(1.0, 8 / max(E, 1)) if half else 1.0)
    query.range: [-reach, reach]
    key.range: [-reach, reach]
    scale: uniform(0.125, 1)
  require: # No score overflows, before or after scaling, and nor does a sum of values.
    - max(E * query.peak * key.peak, S * value.peak) < (30000 if half else 1e37)
  cases:
    long_sequence: {B: 1, G: 1, L: 2, S: 513, E: 2}
    wide_heads: {B: 1, L: 2, E: 128, V: 128}
accuracy:
  # No score is above R = scale * E * query.peak * key.peak. Each is off by at most E + 8 roundings
  # of R, from its sum, its factors and the subtraction of the maximum. Scores that are off by d
  # change the weights by at most 2 d in all. The exponentials, their sum and the weighted sum add
  # 2 S + 12 roundings. The weights add up to 1, so the error is that much of the largest value.
  extra: >-
    (2 * (E + 8) * scale * E * query.peak * key.peak + 2 * S + 12) * value.peak * output.roundoff
harmless_faults:
  ignore.mask: It takes the mask for all false, which `some-key` refuses, so it never acts.
notes:
  - Engines give zeros, NaN or a plain mean for a query with no key, so that is not a legal input.
examples:
  - name: unmasked
    source: PyTorch 1.13 in float64
    inputs:
      query: [[[[0, 0, 0.25, 0.25], [0, 1.5, 1, 1]], [[0.75, 0.5, -0.5, 1.5], [0, -1, 1, -1]]]]
      key:
        [[[[1.25, 0.25, -1.25, -1.5], [-0.25, -1.5, -1.25, 0], [1.5, 0, 1, 1.25]], [[1, 0.5,
         -0.25, 0], [-0.75, 0, -0.5, -0.75], [1.5, -1.5, -1.25, -1]]]]
      value: [[[[3, 1.25], [2.5, -1.75], [1.5, -0.75]], [[0, -3], [0.75, 2], [1, -2.25]]]]
      scale: 0.5
    outputs:
      output:
        [[[[2.164191, -0.55518484], [1.677368, -0.62743893]], [[0.37876186, -2.0001028],
         [0.73687731, -1.0841603]]]]
    types: [float32, float16]
  - name: causal
    doc: One mask for every batch and head.
    source: PyTorch 1.13 in float64
    inputs:
      query: [[[[0, -0.75], [1.5, 1.25], [-1, 0]]], [[[1.5, 1.25], [0.75, 0.5], [-1.5, 0.75]]]]
      key:
        [[[[0, -1.25], [-0.75, 0.25], [0.75, 0]]], [[[0.25, 1.25], [0.5, -0.5], [0.5, 0.25]]]]
      value:
        [[[[-2.5, -2.75], [1, -0.75], [0.5, -1]]], [[[-1.75, -2.25], [-0.75, 2], [-0.5, -0.75]]]]
      mask: [[[[true, false, false], [true, true, false], [true, true, true]]]]
      scale: 0.75
    outputs:
      output:
        [[[[-2.5, -2.75], [-0.27039222, -1.4759384], [-0.13836885, -1.3943761]]], [[[-1.75,
         -2.25], [-1.3761242, -0.66102775], [-1.2712583, -1.1730492]]]]
    types: [float32, float16]
  - name: grouped
    doc: Four heads share two keys and values, and each has its own mask.
    source: PyTorch 1.13 in float64
    inputs:
      query: [[[[0.25, 1.5]], [[-0.25, 0.25]], [[-0.25, 0.25]], [[-0.25, 0.5]]]]
      key:
        [[[[0.25, 0.5], [1.5, -1.25], [0.25, -0.25]], [[-0.5, -0.75], [-1.5, -0.25], [1, -1.25]]]]
      value: [[[[-0.5, 3], [2.75, -1.75], [-3, 1]], [[-3, -1.25], [0, 2.25], [-2.5, 1]]]]
      mask:
        [[[[true, true, false]], [[false, true, true]], [[true, false, true]], [[true, true,
         true]]]]
      scale: 1.25
    outputs:
      output:
        [[[[-0.3289884, 2.75006]], [[-1.0960615, 0.089420716]], [[-2.8256774, -0.46554845]],
         [[-1.2460868, 1.025648]]]]
    types: [float32, float16]
  - name: large_scores
    doc: The exponentials overflow unless the largest allowed score is subtracted first.
    source: PyTorch 1.13 in float64
    inputs:
      query: [[[[16, 1], [-16, 0.5]]]]
      key: [[[[8, 0.5], [8, -0.25], [16, 0]]]]
      value: [[[[0.25, -2.25], [2.25, 2.25], [0, 2.75]]]]
      mask: [[[[true, true, false], [true, true, true]]]]
      scale: 1
    outputs:
      output: [[[[0.8916426, -0.80630415], [1.0646668, -0.4169997]]]]
    types: [float32, float16]
