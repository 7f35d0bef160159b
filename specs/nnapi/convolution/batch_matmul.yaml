op: BATCH_MATMUL
code: 102
summary: Multiplies the matrices in the last two axes of two tensors, pair by pair.
heavy: true
types:
  - {T: [float32, float16, int32, quant8_signed], since: 6}
inputs:
  - {name: a, tensor: T, min_rank: 2, max_rank: 4}
  - {name: b, tensor: T, min_rank: 2, max_rank: 4}
  - {name: transpose_a, scalar: bool, doc: Swaps the last two axes of `a` first.,
     enforced: {required: never}}
  - {name: transpose_b, scalar: bool, doc: Swaps the last two axes of `b` first.,
     enforced: {required: never}}
outputs:
  - {name: output, tensor: T, shape: "a.shape[:-2] + [a_rows, b_columns]", compare: sum}
let:
  a_rows: a.shape[-1] if transpose_a else a.shape[-2]
  a_columns: a.shape[-2] if transpose_a else a.shape[-1]
  b_rows: b.shape[-1] if transpose_b else b.shape[-2]
  b_columns: b.shape[-2] if transpose_b else b.shape[-1]
  batches: product(a.shape[:-2])
rules:
  same-rank:
    require: a.rank == b.rank
    says: both inputs have the same rank
    violate: {b.shape: "[1] + b.shape"}
  same-batches:
    require: a.shape[:-2] == b.shape[:-2]
    says: both inputs have the same extents before their last two
    violate: {b.shape: "replace(b.shape, 0, b.shape[0] + 1)"}
    enforced: never
  inner-extents-match:
    require: a_columns == b_rows
    says: once transposed, 'a' has as many columns as 'b' has rows
    violate: {b.shape: "b.shape[:-2] + [b.shape[-2] + 1, b.shape[-1] + 1]"}
sample:
  draw:
    batch_axes: pick_from([0, 1, 2])
    batch_shape: "[pick(1, 3) for each_axis in range(batch_axes)]"
    height: extent(1, 5)
    depth: extent(1, 5)
    width: extent(1, 5)
    a.shape: batch_shape + ([depth, height] if transpose_a else [height, depth])
    b.shape: batch_shape + ([width, depth] if transpose_b else [depth, width])
  cases:
    long_sum: {depth: 4096, height: 2, width: 3, batch_axes: 0}
    blocks: {depth: 35, height: 19, width: 37, batch_axes: 1}
  special_values: [nan]
  layers:
    attention: {batch_axes: 1, batch_shape: 12, height: 64, depth: 32, width: 67, transpose_b: 1}
    tails: {batch_axes: 0, height: 133, depth: 259, width: 131}
accuracy:
  terms: a_columns
  exact_when: "true"
notes:
  - The documentation calls both flags optional. Android's validator wants them listed, and its
    reference wants their values.
  - The documentation wants equal leading extents. Android's reference does not compare them.
  - An int32 sum that overflows has no defined value, and no example has one.
examples:
  - name: two_batches
    source: PyTorch 1.13 in float64
    inputs:
      a: [[[4, -1.25, 3.5], [-3, -2.5, -2.5]], [[1.5, -2.75, -3.5], [3.75, -2.25, -3]]]
      b:
        [[[1.25, -1.75, -0.5, 0.5], [1.75, -1.25, 0, -1.5], [-1.75, 0.5, 0, 1]],
         [[-1.5, 0, -1.25, 1], [-2, -1.25, 1.75, 0.5], [-1, -2, 0.75, 1.25]]]
      transpose_a: false
      transpose_b: false
    outputs:
      output:
        [[[-3.3125, -3.6875, -2, 7.375], [-3.75, 7.125, 1.5, -0.25]],
         [[6.75, 10.4375, -9.3125, -4.25], [1.875, 8.8125, -10.875, -1.125]]]
    types:
      - float32
      - float16
      - row: quant8_signed
        quantization:
          a: {scale: 0.125, zero_point: -30}
          b: {scale: 0.0625, zero_point: 17}
          output: {scale: 0.125, zero_point: -6}
  - name: first_transposed
    source: PyTorch 1.13 in float64
    inputs:
      a: [[4, -1.75], [-2.75, 0], [1.25, 3.5], [3.5, 3]]
      b: [[-1.25, -1.5, 2], [1.75, -1.5, 0.5], [-1.75, -0.75, 1.25], [1.75, 1, 2]]
      transpose_a: true
      transpose_b: false
    outputs:
      output: [[-5.875, 0.6875, 15.1875], [1.3125, 3, 6.875]]
  - name: second_transposed
    doc: Two leading axes.
    source: PyTorch 1.13 in float64
    inputs:
      a:
        [[[[3, -1.25]], [[-0.75, 1.75]], [[1.5, 3]]],
         [[[4, -2.75]], [[-1.25, 2.75]], [[-2.75, 0]]]]
      b:
        [[[[0.25, 0.75], [-1, 1.25], [-0.75, -1.75]],
          [[0.25, 0], [-1.75, -2], [0.5, 0.5]],
          [[0, 1.5], [-2, 1.25], [-1.75, 1]]],
         [[[-1.75, -1.25], [0, -0.25], [-1.25, 0]],
          [[2, 0.25], [-1.5, -1.75], [-1.25, -2]],
          [[-0.75, -0.25], [0.25, 0.75], [1.75, 1]]]]
      transpose_a: false
      transpose_b: true
    outputs:
      output:
        [[[[-0.1875, -4.5625, -0.0625]], [[-0.1875, -2.1875, 0.5]], [[4.5, 0.75, 0.375]]],
         [[[-3.5625, 0.6875, -5]], [[-1.8125, -2.9375, -3.9375]], [[2.0625, -0.6875, -4.8125]]]]
  - name: both_transposed
    doc: The matrices are square, so only the values show a flag that is ignored.
    source: PyTorch 1.13 in float64
    inputs:
      a:
        [[[2.25, 3.25, 1.5], [2, -1, -1.75], [-2.75, 0.5, 2.25]],
         [[-1.25, 1, 2.5], [1.75, 2.75, -1.75], [2.5, 1.75, -1.25]]]
      b:
        [[[1, 0.75, -2], [-2, 1.5, -0.5], [1, 1.5, -0.75]],
         [[-0.5, 0, 0.5], [-2, 1.5, 0.25], [-0.25, -0.75, 0.25]]]
      transpose_a: true
      transpose_b: true
    outputs:
      output:
        [[[9.25, -0.125, 7.3125], [1.5, -8.25, 1.375], [-4.3125, -6.75, -2.8125]],
         [[1.875, 5.75, -0.375], [0.375, 2.5625, -1.875], [-1.875, -7.9375, 0.375]]]
    types:
      - float32
      - float16
      - row: quant8_signed
        quantization:
          a: {scale: 0.125, zero_point: -30}
          b: {scale: 0.0625, zero_point: 17}
          output: {scale: 0.125, zero_point: -6}
  - name: integers
    doc: Sums that float32 could not hold exactly.
    source: NumPy in int64
    inputs:
      a: [[4097, -3, 20001], [-7, 16777217, 0]]
      b: [[4099, -2], [5, 101], [30001, -9]]
      transpose_a: false
      transpose_b: false
    outputs:
      output: [[616843589, -188506], [83857392, 1694498931]]
    types: [int32]
  - name: saturated
    doc: Inputs at their extremes, and a multiplier above 1.
    source: PyTorch 1.13 in float64
    inputs:
      a: [[127.5, 127.5], [0, 0], [1, 0.5], [0, 3]]
      b: [[63.5, -64, 0.5], [63.5, -64, -1.5]]
      transpose_a: false
      transpose_b: false
    outputs:
      output: {stored: [[127, -128, -128], [-28, -28, -28], [127, -128, -30], [127, -128, -64]]}
    types:
      - row: quant8_signed
        quantization:
          a: {scale: 0.5, zero_point: -128}
          b: {scale: 0.5, zero_point: 0}
          output: {scale: 0.125, zero_point: -28}
