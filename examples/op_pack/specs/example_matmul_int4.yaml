op: EXAMPLE_MATMUL_INT4
vendor: EXAMPLE
code: 0x7e570003
summary: A matrix product whose weights have 4 bits each, and a scale for each block of 16.
doc: >-
  `output = input * transpose(weights)`. A byte of `codes` holds two weights, the first in its low
  half. A weight is that half less 8, times the scale of its block. The last block may be cut short.
oracle: oracles.py:matmul_int4
types:
  - {T: [float32, float16], Byte: {type: quant8, scale: 1, zero_point: 0}, since: 1}
inputs:
  - {name: input, tensor: T, shape: [M, K]}
  - {name: codes, tensor: Byte, shape: [N, blocks, 8], constant: true, view: stored}
  - {name: scales, tensor: T, shape: [N, blocks], constant: true}
outputs:
  - {name: output, tensor: T, shape: [M, N], compare: sum}
let:
  blocks: ceil_div(K, 16)
sample:
  draw:
    K: extent(1, 40)
    codes.range: [0, 255]
    scales.range: [-0.5, 0.5]
  cases:
    long_sum: {M: 1, N: 2, K: 1000}
  layers:
    projection: {M: 23, N: 49, K: 768}
accuracy:
  terms: K + 1 # The scale is one more factor in each term.
  # The absolute value of a code says nothing of its weights, which still have both signs. A code of
  # 0 makes both of them -8, the largest size, so that no term cancels another.
  magnitudes: {codes: 0}
examples:
  - name: one_block
    source: worked out from the formula
    inputs:
      input: [[1, 2, -1]]
      codes: [[[0x79, 0x0f, 0, 0, 0, 0, 0, 0]]] # 1, -1 and 7.
      scales: [[0.5]]
    outputs:
      output: [[-4]]
    types: [float32, float16]
  - name: two_blocks
    source: the oracle, by `nnconform-gen fill`
    inputs:
      input: [[1, -0.5, 0, 0.25, 2, -1, 0.75, 1, -2, 0.5, 1, 1, -0.25, 0, 1.5, -1, 2, -0.5]]
      codes:
        - [[75, 16, 44, 232, 78, 113, 157, 161], [53, 0, 0, 0, 0, 0, 0, 0]]
        - [[193, 196, 217, 200, 12, 120, 116, 118], [221, 9, 9, 9, 9, 9, 9, 9]]
      scales: [[0.25, 0.5], [0.125, -0.25]]
    outputs:
      output: [[-4.875, -4.5]]
    types: [float32, float16]
