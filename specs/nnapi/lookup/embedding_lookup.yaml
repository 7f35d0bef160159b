op: EMBEDDING_LOOKUP
code: 7
summary: Copies rows of a table, chosen by index.
types:
  - {T: float32, since: 1}
  - {T: [int32, quant8], since: 3}
  - {T: [float16, quant8_signed], since: 4}
inputs:
  - {name: indices, tensor: int32, shape: [K], min: 0, max: N - 1}
  - {name: table, tensor: T, shape: [N, "*S"], min_rank: 2}
outputs:
  - {name: output, tensor: T, shape: [K, "*S"], quantized_like: table, compare: moved}
let:
  row_size: product(S)
sample:
  cases:
    # Its indices fit in neither 8 bits nor float16.
    long_table: {N: 5000, K: 24, S_rank: 1, S: 2}
  special_values: [nan, infinity, signed_zeros]
  layers:
    vocabulary: {N: 1536, K: 131, S_rank: 1, S: 384}
examples:
  - name: repeated_rows
    doc: Indices repeat, come out of order and outnumber the rows.
    source: NumPy
    inputs:
      indices: [3, 0, 3, 1, 0]
      table:
        [[[-0.75, -3.75, -2.5], [-1.5, -0.25, -2]],
         [[0.25, 1.75, -3.25], [4, 2.5, -3.25]],
         [[4, 1.5, -0.25], [3.5, 1.25, 3.25]],
         [[4, 2.75, -1.5], [-3.5, -2.25, 3.75]]]
    outputs:
      output:
        [[[4, 2.75, -1.5], [-3.5, -2.25, 3.75]],
         [[-0.75, -3.75, -2.5], [-1.5, -0.25, -2]],
         [[4, 2.75, -1.5], [-3.5, -2.25, 3.75]],
         [[0.25, 1.75, -3.25], [4, 2.5, -3.25]],
         [[-0.75, -3.75, -2.5], [-1.5, -0.25, -2]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          table: {scale: 0.25, zero_point: 150}
      - row: quant8_signed
        quantization:
          table: {scale: 0.125, zero_point: -35}
  - name: five_axes
    doc: There is no limit on the rank.
    source: NumPy
    inputs:
      indices: [2]
      table:
        [[[[[0.5, 0]], [[-3.75, -2.75]]]],
         [[[[1.75, -1.5]], [[0.75, -0.25]]]],
         [[[[0.75, -1.5]], [[-2.75, -3.25]]]]]
    outputs:
      output: [[[[[0.75, -1.5]], [[-2.75, -3.25]]]]]
  - name: integers
    doc: Values that float32 could not hold exactly.
    source: NumPy
    inputs:
      indices: [1, 2, 0]
      table: [[16777217, -5], [2147483647, -2147483648], [0, -16777219]]
    outputs:
      output: [[2147483647, -2147483648], [0, -16777219], [16777217, -5]]
    types: [int32]
