op: LSH_PROJECTION
code: 15
summary: Projects a tensor to bits by locality-sensitive hashing.
doc: >-
  Each seed gives one bit. The seed, as a little-endian float32, followed by the stored bytes of a
  row of the input, is hashed with FarmHash's Fingerprint64. The bit is 1 if the weighted sum of the
  rows' hashes, read as signed numbers, is positive.
discontinuous: true
types:
  - {T: float32, Data: [float32, int32, quant8], since: 1}
  - {T: float32, Data: float16, since: 3}
  - {T: float16, Data: [float16, float32, int32, quant8], since: 3}
inputs:
  - name: seeds
    tensor: T
    doc: H hash functions of B bits each.
    shape: [H, B]
    constant: true
    enforced: {empty: never}
  - {name: input, tensor: Data, shape: [N, "*S"], view: bytes, enforced: {empty: never}}
  - name: weights
    tensor: T
    doc: One for each row of the input. Without them, each is 1.
    shape: [N]
    optional: true
    enforced: {empty: never}
  - name: kind
    scalar: int32
    doc: >-
      `dense` lists the bits. `sparse_deprecated` packs those of each hash function into one number,
      with the first as the highest. `sparse` also adds `i * 2^B` to the i-th number.
    one_of: {sparse_deprecated: 1, dense: 2, sparse: 3}
outputs:
  - {name: output, tensor: int32, shape: ["H * B if dense else H"], compare: exact}
used_once: [S]
let:
  dense: kind == 'dense'
  offset: kind == 'sparse'
levels:
  - {when: offset, since: 3, says: the kind is `sparse`}
rules:
  bits-fit:
    require: B <= 32
    says: a hash function has at most 32 bits
    violate: {seeds.shape: [H, 33]}
  offset-fits:
    when: not dense
    require: B + ceil(log2(H)) <= 32
    says: a sparse result and the number of its hash function fit in 32 bits together
    violate: {seeds.shape: [H, 32]}
    enforced: never
  dense-has-weights:
    when: dense
    require: weights.present
    says: a dense projection has weights
    violate: {weights.present: false}
    enforced: never
  sparse-has-no-weights:
    when: not dense
    require: not weights.present
    says: a sparse projection has no weights
    violate: {kind: 1, output.shape: [H]}
    enforced: never
skip_variations:
  float16: Equal numbers of another type have other bytes, and so other hashes.
  quant8: As for float16.
sample:
  draw:
    B: pick(1, 32 if dense else 32 - ceil(log2(H)))
    weights.present: dense
accuracy:
  close_calls: [weights]
harmless_faults:
  off_by_one.kind: The weights tell `dense` from both its neighbours.
notes:
  - The documentation does not name the hash. The CTS vectors fix it.
  - The documentation makes the weights optional for every kind. Android's reference needs them for
    a dense projection and refuses them for a sparse one.
  - The documentation limits the bits of a sparse projection only, and Android's reference those of
    every kind. The negative test is a sparse one.
  - The documentation gives `sparse` feature level 3. Android's validator reads no values, and so
    does not.
examples:
  - name: sparse
    doc: The same numbers hash differently in each type.
    source: the farmhash Python package and NumPy, from the formula
    inputs:
      seeds:
        [[-1.5, 1.25, 0.75, -1, 0.5],
         [0, 1.5, 1, -0.5, -0.75],
         [-1.75, 0.25, -1.25, -0.25, 1.75]]
      input: [[5, 9], [-9, 5], [-2, -1]]
      kind: sparse
    outputs:
      output: [25, 55, 66]
    types:
      - float32
      - row: float32-float16
        outputs: {output: [23, 45, 68]}
      - row: float32-int32
        outputs: {output: [24, 37, 81]}
      - row: float32-quant8
        quantization: {input: {scale: 0.5, zero_point: 100}}
        outputs: {output: [20, 56, 95]}
      - row: float16
        outputs: {output: [23, 45, 68]}
      - row: float16-float32
        outputs: {output: [25, 55, 66]}
      - row: float16-int32
        outputs: {output: [24, 37, 81]}
      - row: float16-quant8
        quantization: {input: {scale: 0.5, zero_point: 100}}
        outputs: {output: [20, 56, 95]}
  - name: dense
    doc: The weights differ in sign and size.
    source: the farmhash Python package and NumPy, from the formula
    inputs:
      seeds: [[-0.75, -0.25, 0, -0.5], [1, -1.5, -1.25, -1], [0.75, 0.5, 0.25, 1.25]]
      input: [[[-0.5, 1.5, 2]], [[-4, 1.25, 1]], [[-2, 4, 1.75]], [[1, -3.75, 0]]]
      weights: [0.5, -2, 1.25, -0.25]
      kind: dense
    outputs:
      output: [1, 1, 1, 0, 1, 1, 0, 0, 0, 1, 1, 1]
    types:
      - float32
      - row: float16
        outputs: {output: [0, 1, 0, 0, 1, 0, 0, 0, 1, 1, 0, 1]}
  - name: no_offset
    doc: Each row of a vector is one element.
    source: the farmhash Python package and NumPy, from the formula
    inputs:
      seeds: [[-1.25, 0, 1], [-1.5, -0.5, 1.25], [-1, 0.25, 0.75], [-0.25, -0.75, 0.5]]
      input: [-21, 15, -75, -39, -40]
      kind: sparse_deprecated
    outputs:
      output: [0, 6, 1, 1]
    types:
      - float32-int32
  - name: all_32_bits
    doc: The first bit is the sign bit. A row is longer than one 64-byte block of the hash.
    source: the farmhash Python package and NumPy, from the formula
    inputs:
      seeds:
        [[-2.75, 2.75, 3.5, -3.25, -3.75, 3.75, 1.25, -1.75, -0.25, 1.75, 0.5, -1, 1.5, -0.5,
          -3, -1.5, 1, -0.75, -1.25, 3.25, 2.25, -2.25, 2.5, 3, -3.5, -2.5, -4, -2, 0.25, 0.75,
          0, 2]]
      input:
        [[-0.5, 1.5, 2, -4, 1.25, 1, -2, 4, 1.75, 1, -3.75, 0, -0.25, -0.75, 2.5, 1.25, -0.25]]
      kind: sparse_deprecated
    outputs:
      output: [-1274361635]
