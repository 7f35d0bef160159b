op: FULLY_CONNECTED
code: 9
summary: Multiplies each row of the input by a matrix of weights, and adds a bias.
doc: The input is read as rows of K values, whatever its own shape.
heavy: true
include:
  - {use: fine_output_scale, with: {weights: weights}}
types:
  - {T: float32, Bias: float32, since: 1}
  - {T: float16, Bias: float16, since: 3}
  - {T: quant8, Bias: int32, since: 1}
  - {T: quant8_signed, Bias: int32, since: 4}
inputs:
  - {name: input, tensor: T, min_rank: 2, max_rank: 4, may_be_empty: true,
     enforced: {rank: validation}}
  - name: weights
    tensor: T
    doc: A row for each of the U outputs.
    shape: [U, K]
    constant: true
    enforced: {rank: validation}
  - name: bias
    tensor: Bias
    shape: [U]
    constant: true
    bias_of: [input, weights]
    enforced: {rank: validation, shape: validation}
  - use: activation
outputs:
  - {name: output, tensor: T, shape: [batches, U], compare: sum}
let:
  batches: input.size // K
rules:
  whole-rows:
    require: input.size % K == 0
    says: the input holds a whole number of rows as long as those of the weights
    violate: {input.shape: [batches, K + 1]}
    enforced: validation
sample:
  draw:
    input_rank: pick_from([2, 3, 4])
    row_count: extent(1, 4)
    row_shape: "[pick(1, 2) for each_axis in range(input_rank - 2)] + [row_count, K]"
    reshaped: flip()
    input.shape: shuffled(row_shape) if reshaped else row_shape
  cases:
    long_sum: {K: 4096, U: 3, row_count: 2, input_rank: 2}
    one_row: {K: 131, U: 37, row_count: 1, input_rank: 2}
    blocks: {K: 35, U: 37, row_count: 19, input_rank: 2}
  special_values: [nan]
  layers:
    feed_forward: {input_rank: 2, row_count: 19, K: 384, U: 1536}
    classifier: {input_rank: 2, row_count: 1, K: 259, U: 1001}
    tails: {input_rank: 2, row_count: 133, K: 259, U: 131}
accuracy:
  terms: K + 1
  exact_when: "true"
examples:
  - name: two_rows
    source: PyTorch 1.13 in float64
    inputs:
      input: [[-4, -1, 0, -3.75, 2.25], [1.75, 1.25, 2.5, -3.25, -2.5]]
      weights:
        [[-0.5, 1.5, 0.5, -0.25, -0.5],
         [0.5, 0.5, -1.25, -0.25, -1.5],
         [-1.75, 0.75, -0.75, -1.75, -2]]
      bias: [1.5, -3, 0.25]
      activation: none
    outputs:
      output: [[1.8125, -7.9375, 8.5625], [5.8125, -0.0625, 6.9375]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.25, zero_point: 120}
          weights: {scale: 0.125, zero_point: 90}
          output: {scale: 0.125, zero_point: 131}
      - row: quant8_signed
        quantization:
          input: {scale: 0.125, zero_point: -30}
          weights: {scale: 0.0625, zero_point: 17}
          output: {scale: 0.125, zero_point: -6}
  - name: regrouped
    doc: The rows line up with none of the input's axes, and the activation clips.
    source: PyTorch 1.13 in float64
    inputs:
      input: [[[[-3, -4], [1.25, 0], [0.25, 2.75]]], [[[-3.5, 3.5], [1.75, -4], [-1.25, 2.25]]]]
      weights:
        [[-1.25, 1.25, -1.25, -2],
         [-1.25, 1.75, 0.5, -1.25],
         [-0.25, -1.25, -1.25, -0.5],
         [1.25, -1, -1.75, 1.5],
         [-0.25, -1, -2, 0.5]]
      bias: [2, -1, 0.5, 3, 1.25]
      activation: relu6
    outputs:
      output: [[0, 0, 4.6875, 1.0625, 3.5], [2.5, 0, 0, 6, 6], [0, 0, 5.5, 6, 6]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.25, zero_point: 120}
          weights: {scale: 0.125, zero_point: 90}
          output: {scale: 0.0625, zero_point: 131}
      - row: quant8_signed
        quantization:
          input: {scale: 0.125, zero_point: -30}
          weights: {scale: 0.0625, zero_point: 17}
          output: {scale: 0.0625, zero_point: -6}
  - name: one_long_row
    doc: A length that leaves a tail after vectors of 4, 8 or 16.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[0.75, -1.25, -2, -1.25, -1, 1.75, -1.75, 1.5, 0, 1.5, 0, 1, -1.5, 1, -0.5, -1, 1.5,
           1.5, 0.5]]]
      weights:
        [[0.25, 1, 0, -0.25, -0.5, -1, -0.5, 1, -1, 0.75, 0.5, -0.5, -0.5, -0.5, -0.5, 0.5,
          0.75, 1, 1],
         [0.5, -1, -0.5, 0, 1, 1, -0.75, -0.75, 1, -1, 0.75, 0.25, -1, -0.75, 0.25, -1, -1,
          0.5, 0.75]]
      bias: [-0.5, 2]
      activation: none
    outputs:
      output: [[3.625, 5.5625]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.25, zero_point: 120}
          weights: {scale: 0.125, zero_point: 90}
          output: {scale: 0.0625, zero_point: 131}
      - row: quant8_signed
        quantization:
          input: {scale: 0.125, zero_point: -30}
          weights: {scale: 0.0625, zero_point: 17}
          output: {scale: 0.0625, zero_point: -6}
  - name: saturated
    doc: Inputs and weights at their extremes, and a multiplier above 1.
    source: PyTorch 1.13 in float64
    inputs:
      input: [[127.5, 127.5], [0, 0], [1, 0.5], [0, 3]]
      weights: [[63.5, 63.5], [-64, -64], [0.5, -0.5]]
      bias: [-2, 1, 0.5]
      activation: none
    outputs:
      output: {stored: [[255, 0, 104], [84, 108, 104], [255, 0, 106], [255, 0, 92]]}
    types:
      - row: quant8
        quantization:
          input: {scale: 0.5, zero_point: 0}
          weights: {scale: 0.5, zero_point: 128}
          output: {scale: 0.125, zero_point: 100}
  - name: large_products
    doc: Neighbouring products add up to more than 16 bits hold, and the result is in range.
    source: PyTorch 1.13 in float64
    inputs:
      input: [[127.5, 127.5, 127, 126.5], [127.5, 120, 0, 1]]
      weights: [[63.5, 63.5, 63, 62], [-64, -64, -63.5, -60]]
      bias: [-200, 300]
      activation: none
    outputs:
      output: [[31836.5, -31674.5], [15578.25, -15600]]
    types:
      - row: quant8
        quantization:
          input: {scale: 0.5, zero_point: 0}
          weights: {scale: 0.5, zero_point: 128}
          output: {scale: 256, zero_point: 127}
      - row: quant8_signed
        quantization:
          input: {scale: 0.5, zero_point: -128}
          weights: {scale: 0.5, zero_point: 0}
          output: {scale: 256, zero_point: -1}
  - name: empty_batch
    source: worked out from the formula
    like: two_rows
    inputs:
      input: {shape: [0, 5]}
    outputs:
      output: {shape: [0, 3]}
