# Scales, biases and activations that engines fold into a product.
opset: nnapi
reader: ADD
types: [float32, float16, quant8_signed, quant8]
patterns:
  conv_then:
    under: y
    steps:
      y: {op: CONV_2D, 0: &image {input: [1, 4, 4, 4]}, filter: &filter {const: [4, 3, 3, 4], range: &small [-0.5, 0.5]}, padding: same}
      then: {op: &arithmetic [MUL, ADD, SUB, DIV], 1: &vector {const: [4], range: &far [0.5, 3]}}
    variants: &image_operands
      single: {then: {1: {const: [1], range: [-3, -0.5]}}}
      full_rank: {then: {1: {const: [1, 1, 1, 4], range: *far}}}
      by_column: {then: {1: {const: [4, 1], range: *far}}}
      by_row: {types: [float32], then: {1: {const: [1, 4, 1, 1], range: *far}}}
      whole: {types: [float32], then: {1: {const: [1, 4, 4, 4], range: *far}}}
      grows: {types: [float32, quant8], then: {1: {const: [2, 1, 1, 4], range: *far}}}
      reversed: {types: [float32, quant8], then: {0: *vector, 1: $y}}
      activated_before: {y: {activation: relu}}
      clipped_before: {types: [float32, quant8], y: {activation: relu1}}
      activated_after: {then: {activation: relu6}}
      residual: {types: [float32, quant8], then: {1: $y.0}}
  depthwise_then:
    under: y
    types: [float32, quant8]
    steps:
      y: {op: DEPTHWISE_CONV_2D, 0: {input: [1, 4, 4, 2]}, depth_multiplier: 2, filter: {const: [1, 3, 3, 4], range: *small}, padding: same}
      then: {op: [MUL, ADD], 1: *vector}
    variants: &few_operands
      single: {then: {1: {const: [1], range: [-3, -0.5]}}}
      by_column: {then: {1: {const: [4, 1], range: *far}}}
      grows: {then: {1: {const: [2, 1, 1, 4], range: *far}}}
      activated_before: {y: {activation: relu1}}
  transposed_conv_then:
    under: y
    types: [float32, quant8]
    steps:
      y: {op: TRANSPOSE_CONV_2D, 0: {input: [1, 2, 2, 4]}, filter: *filter, pad_left: 0}
      then: {op: [MUL, ADD], 1: *vector}
    variants: *few_operands
  dense_then:
    under: y
    steps:
      y: {op: FULLY_CONNECTED, 0: {input: [3, 5]}, weights: {const: [4, 5], range: [-1, 1]}}
      then: {op: *arithmetic, 1: *vector}
    variants:
      square: {y: {0: &matrix {input: [4, 4]}, weights: &square {const: [4, 4], range: [-1, 1]}}}
      by_row: {y: {0: *matrix, weights: *square}, then: {1: {const: [4, 1], range: *far}}}
      single: {then: {1: {const: [1], range: [-3, -0.5]}}}
      row: {types: [float32], then: {1: {const: [1, 4], range: *far}}}
      whole: {types: [float32], then: {1: {const: [3, 4], range: *far}}}
      grows: {types: [float32, quant8], then: {1: {const: [2, 1, 4], range: *far}}}
      gains_rank: {types: [float32], then: {1: {const: [1, 1, 4], range: *far}}}
      one_unit: {types: [float32], y: {weights: {const: [1, 5]}}}
      reversed: {types: [float32, quant8], then: {0: *vector, 1: $y}}
      activated_before: {y: {activation: relu1}}
      activated_after: {then: {activation: relu6}}
  matmul_then:
    under: y
    types: [float32, float16, quant8_signed]
    steps:
      y: {op: BATCH_MATMUL, 0: *matrix, b: *square}
      then: {op: *arithmetic, 1: *vector}
    variants:
      by_row: {then: {1: {const: [4, 1], range: *far}}}
      transposed: {y: {transpose_b: true}}
      batched: {y: {0: {input: [2, 3, 4]}, b: {const: [2, 4, 4]}}}
      grows: {then: {1: {const: [2, 1, 4], range: *far}}}
  before_conv:
    steps:
      first: {op: [MUL, ADD, SUB], 0: *image, 1: *vector}
      y: {op: CONV_2D, filter: *filter, padding: valid}
    variants:
      padded: {y: {padding: same}}
      padded_explicitly: {y: {padding: absent, pad_left: 1, pad_bottom: 2}}
      single: {first: {1: {const: [1], range: *far}}, y: {padding: same}}
      by_column: {first: {1: {const: [4, 1], range: *far}}}
      activated: {first: {activation: relu}}
      depthwise: {y: {op: DEPTHWISE_CONV_2D, filter: {const: [1, 3, 3, 8]}, depth_multiplier: 2, padding: same}}
  before_dense:
    steps:
      first: {op: [MUL, ADD, SUB], 0: *matrix, 1: *vector}
      y: {op: FULLY_CONNECTED, weights: *square}
    variants:
      by_row: {first: {1: {const: [4, 1], range: *far}}}
      activated: {first: {activation: relu}}
      flattened: {first: {0: {input: [2, 2, 4]}}, y: {weights: {const: [3, 8]}}}
  normalized_conv:
    under: y
    steps:
      y: {op: CONV_2D, 0: *image, filter: *filter, padding: same}
      scaled: {op: MUL, 1: {const: [4], range: [-2, 2]}}
      shifted: {op: ADD, 1: {const: [4]}}
      clipped: {op: RELU6}
    variants:
      clipped_between: {scaled: {activation: relu}}
      shift_first: {scaled: {op: ADD}, shifted: {op: MUL}}
  conv_activation:
    under: y
    steps:
      y: {op: [CONV_2D, TRANSPOSE_CONV_2D], 0: *image, filter: *filter, pad_left: 1}
      then: {op: [RELU, RELU6, RELU1]}
    variants: &activations
      twice: {y: {activation: relu6}}
      twice_narrower: {types: [float32], y: {activation: relu1}}
  # Small results leave RELU1 enough codes, and the window is one that no engine transforms.
  small_conv_activation:
    under: y
    types: [quant8, quant8_signed, float16]
    steps:
      y: {op: CONV_2D, 0: {input: [1, 4, 4, 4], range: [-1, 1]}, filter: {const: [4, 2, 2, 4], range: [-1, 1]}, bias: {const: [4], range: [-1, 1]}, padding: same}
      then: {op: [RELU, RELU1, TANH]}
    variants: {twice: {y: {activation: relu1}}}
  conv_curve:
    under: y
    types: [float32, quant8]
    steps:
      y: {op: CONV_2D, 0: *image, filter: *filter, padding: same}
      then: {op: [LOGISTIC, TANH, HARD_SWISH, ABS, NEG, ELU, PRELU]}
    variants: {twice: {y: {activation: relu1}}}
  depthwise_activation:
    under: y
    steps:
      y: {op: DEPTHWISE_CONV_2D, 0: *image, filter: {const: [1, 3, 3, 4], range: [-1, 1]}, padding: same}
      then: {op: [RELU, RELU6]}
    variants: *activations
  dense_activation:
    under: y
    steps:
      y: {op: FULLY_CONNECTED, 0: {input: [5, 4]}, weights: {const: [6, 4], range: [-1, 1]}}
      then: {op: [RELU, RELU6, RELU1, LOGISTIC, SOFTMAX]}
    variants: *activations
  pool_activation:
    under: y
    steps:
      y: {op: [AVERAGE_POOL_2D, MAX_POOL_2D], 0: {input: [1, 4, 5, 4], range: [-12, 8]}, filter_width: 2, filter_height: 2, padding: same}
      then: {op: [RELU, RELU6]}
    variants: *activations
  arithmetic_activation:
    under: y
    steps:
      y: {op: *arithmetic, 0: *image, 1: {input: [1, 4, 4, 4], range: *far}}
      then: {op: [RELU, RELU1]}
    variants: *activations
  residual:
    under: y
    steps:
      skip: {op: RELU, 0: *image}
      y: {op: CONV_2D, filter: *filter, padding: same}
      sum: {op: ADD, 1: $skip}
      clipped: {op: RELU}
    variants:
      other_order: {sum: {0: $skip, 1: $y}}
      activated: {y: {activation: relu1}}
      broadcast: {sum: {1: {input: [1, 1, 1, 4]}}}
      grows: {sum: {1: {input: [2, 4, 4, 4]}}}
      with_itself: {sum: {1: $y}}
  transposed_factor:
    under: y
    types: [float32, float16, quant8_signed]
    steps:
      turned: {op: TRANSPOSE, 0: *matrix, permutation: [1, 0]}
      y: {op: BATCH_MATMUL, b: *square}
      biased: {op: ADD, 1: *vector}
    variants:
      identity: {turned: {permutation: [0, 1]}}
      no_permutation: {turned: {permutation: absent}}
      flagged_too: {y: {transpose_a: true}}
      second: {y: {0: *matrix, b: $turned}}
      second_identity: {turned: {permutation: [0, 1]}, y: {0: *matrix, b: $turned}}
      second_flagged: {y: {0: *matrix, b: $turned, transpose_b: true}}
      both: {y: {b: $turned}}
      with_source: {y: {b: $turned.0}}
      batched: {turned: {0: &cube {input: [4, 4, 4]}, permutation: [0, 2, 1]}, y: {b: *cube}}
      batch_moves: {turned: {0: *cube, permutation: [1, 0, 2]}, y: {b: *cube}}
      batch_turns: {turned: {0: *cube, permutation: [1, 2, 0]}, y: {b: *cube}}
      batches_swap: {turned: {0: {input: [2, 2, 4, 4]}, permutation: [1, 0, 3, 2]}, y: {b: {input: [2, 2, 4, 4]}}}
  transposed_product:
    under: y
    types: [float32, quant8_signed]
    steps:
      y: {op: BATCH_MATMUL, 0: *cube, b: *cube}
      turned: {op: TRANSPOSE, permutation: [0, 2, 1]}
    variants:
      identity: {turned: {permutation: [0, 1, 2]}}
      batch_moves: {turned: {permutation: [1, 0, 2]}}
  moved_into_dense:
    steps:
      moved: {op: RESHAPE, 0: {input: [2, 2, 3, 2]}, shape: [2, 12]}
      y: {op: FULLY_CONNECTED, weights: {const: [5, 12], range: [-1, 1]}}
    variants:
      other_rows: {moved: {shape: [6, 4]}, y: {weights: *square}}
      reshaped_back: {back: {op: RESHAPE, shape: [2, 1, 5]}}
  transposed_dense:
    steps:
      turned: {op: TRANSPOSE, 0: *matrix, permutation: [1, 0]}
      y: {op: FULLY_CONNECTED, weights: *square}
    variants:
      identity: {turned: {permutation: [0, 1]}}
      weights: {turned: {0: *square}, y: {0: *matrix, weights: $turned}}
      image: {turned: {0: {input: [1, 2, 3, 4]}, permutation: [0, 3, 1, 2]}, y: {weights: {const: [5, 24], range: *small}}}
  shared_weights:
    steps:
      one: {op: FULLY_CONNECTED, 0: *matrix, weights: *square}
      scaled: {op: MUL, 1: *vector}
      y: {op: FULLY_CONNECTED, 0: $one.0, weights: $one.weights, bias: $one.bias}
    variants:
      shifted: {scaled: {op: ADD}}
      own_bias: {y: {bias: {const: [4]}}}
      own_weights: {y: {weights: *square, bias: {const: [4]}}}
  shared_filter:
    steps:
      one: {op: CONV_2D, 0: *image, filter: *filter, padding: same}
      scaled: {op: MUL, 1: *vector}
      y: {op: CONV_2D, 0: $one.0, filter: $one.filter, bias: $one.bias, padding: valid}
    variants:
      shifted: {scaled: {op: ADD}}
      own_bias: {y: {bias: {const: [4]}, padding: same}}
      own_filter: {y: {filter: *filter, bias: {const: [4]}, padding: same, activation: relu}}
