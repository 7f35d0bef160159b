# Scales, biases, normalizations and activations that engines fold into a product.
opset: onnx
reader: Add
versions: [13, 17, 21]
types: [float32, float16]
patterns:
  conv_then:
    under: y
    steps:
      y: {op: [Conv, ConvTranspose], 0: &image {input: [1, 4, 4, 4]}, w: &filter {const: [4, 4, 3, 3], range: &small [-0.5, 0.5]}, bias: &bias {const: [4]}, pads: &same [1, 1, 1, 1]}
      then: {op: &arithmetic [Mul, Add, Sub, Div], 1: &channels {const: [4, 1, 1], range: &far [0.5, 3]}}
    variants:
      no_bias: {y: {bias: absent}}
      single: {types: &one [float32], then: {1: -1.5}}
      full_rank: {types: *one, then: {1: {const: [1, 4, 1, 1], range: *far}}}
      by_column: {types: *one, then: {1: &vector {const: [4], range: *far}}}
      by_row: {types: *one, then: {1: {const: [4, 1], range: *far}}}
      whole: {types: *one, then: {1: {const: [1, 4, 4, 4], range: *far}}}
      grows: {types: *one, then: {1: {const: [4, 1, 1, 1], range: *far}}}
      gains_rank: {types: *one, then: {1: {const: [1, 1, 4, 1, 1], range: *far}}}
      one_filter: {types: *one, y: {0: {input: [1, 1, 4, 4]}, w: {const: [1, 1, 3, 3]}, bias: absent}}
      reversed: {types: *one, then: {0: *channels, 1: $y}}
      grouped: {types: *one, y: {w: {const: [4, 2, 3, 3]}, group: 2}}
      depthwise: {types: *one, y: {w: {const: [4, 1, 3, 3]}, group: 4}}
      fed_bias: {types: *one, y: {bias: {input: [4]}}}
      residual: {types: *one, then: {1: $y.0}}
  conv_norm:
    under: y
    steps:
      y: {op: [Conv, ConvTranspose], 0: *image, w: *filter, bias: *bias, pads: *same}
      normal: &norm {op: BatchNormalization, scale: *bias, bias: *bias, mean: *bias, variance: &variance {const: [4], range: [0.25, 4]}}
    draws: 2
    variants:
      no_bias: {y: {bias: absent}}
      large_epsilon: {normal: {epsilon: 0.5}}
      small_variance: {types: *one, normal: {variance: {const: [4], range: [0.000001, 0.0001]}}}
      tiny_epsilon: {types: *one, normal: {variance: {const: [4], range: [0.000001, 0.0001]}, epsilon: 0.0000001}}
      grouped: {y: {w: {const: [4, 2, 3, 3]}, group: 2}}
      depthwise: {y: {w: {const: [4, 1, 3, 3]}, group: 4}}
      fed_mean: {normal: {mean: {input: [4]}}}
      fed_bias: {y: {bias: {input: [4]}}}
      one_axis: {y: {0: {input: [2, 4, 4]}, w: {const: [4, 4, 3]}, pads: [1, 1]}}
      activated: {after: {op: Relu}}
  conv_norm_activation:
    under: y
    types: *one
    steps:
      y: {op: Conv, 0: *image, w: *filter, bias: *bias, pads: *same}
      normal: *norm
      clipped: {op: [Relu, LeakyRelu]}
  conv_activation_norm:
    under: y
    types: *one
    steps:
      y: {op: Conv, 0: *image, w: *filter, bias: *bias, pads: *same}
      clipped: {op: [Relu, LeakyRelu]}
      normal: *norm
  norm_conv:
    steps:
      normal: {op: BatchNormalization, 0: *image, scale: *bias, bias: *bias, mean: *bias, variance: *variance}
      y: {op: Conv, w: *filter, bias: *bias}
    variants: {padded: {y: {pads: *same}}, depthwise: {y: {w: {const: [4, 1, 3, 3]}, group: 4, auto_pad: SAME_UPPER}}}
  norm_then:
    under: y
    steps:
      y: {op: BatchNormalization, 0: *image, scale: *bias, bias: *bias, mean: *bias, variance: *variance}
      then: {op: [Mul, Add], 1: *channels}
    variants: {by_column: {then: {1: *vector}}, grows: {then: {1: {const: [4, 1, 1, 1]}}}}
  product_norm:
    under: y
    steps:
      y: {op: &products [MatMul, Gemm], 0: &matrix {input: [4, 4]}, b: &square {const: [4, 4], range: [-1, 1]}}
      normal: *norm
    variants:
      large_epsilon: {normal: {epsilon: 0.5}}
      batched: {y: {op: MatMul, 0: &cube {input: [4, 4, 4]}}}
      scaled: {y: {op: Gemm, c: *bias, alpha: 0.5, beta: 2, transB: 1}}
  before_conv:
    steps:
      first: {op: [Mul, Add, Sub], 0: *image, 1: *channels}
      y: {op: [Conv, ConvTranspose], w: *filter, bias: *bias}
    variants:
      padded: {y: {pads: *same}}
      single: {types: *one, first: {1: 1.5}, y: {auto_pad: SAME_UPPER}}
      by_column: {types: *one, first: {1: *vector}}
      grouped: {types: *one, y: {w: {const: [4, 2, 3, 3]}, group: 2}}
      grows: {types: *one, first: {0: {input: [1, 1, 4, 4]}}}
  conv_activation:
    under: y
    steps:
      y: {op: Conv, 0: *image, w: *filter, bias: *bias, pads: *same}
      then: {op: [Relu, LeakyRelu, Sigmoid, Tanh, HardSigmoid, HardSwish, Elu, Selu, Softplus, Mish, Gelu, Abs, Neg, Erf]}
    draws: 2
  conv_clip:
    under: y
    steps:
      y: {op: [Conv, ConvTranspose], 0: *image, w: *filter, bias: *bias, pads: *same}
      then: {op: Clip, low: 0, high: 6}
    variants: &limits
      other_limits: {then: {low: -1.5, high: 2}}
      no_low: {then: {low: absent}}
      no_high: {then: {high: absent, low: -1}}
      fed_limit: {then: {high: {input: [], values: 2}}}
      then_rectified: {then: {low: -1.5, high: 2}, after: {op: Relu}}
  conv_prelu:
    under: y
    steps:
      y: {op: Conv, 0: *image, w: *filter, bias: *bias, pads: *same}
      then: {op: PRelu, slope: *channels}
    variants: {by_column: {then: {slope: *vector}}, single: {then: {slope: [1.5]}}}
  residual:
    under: y
    steps:
      skip: {op: Conv, 0: {input: [1, 16, 3, 4]}, w: &mixing {const: [16, 16, 1, 1], range: [-0.3, 0.3]}}
      y: {op: Conv, w: *mixing, bias: {const: [16]}}
      sum: {op: [Add, Sum], 1: $skip}
      clipped: {op: Relu}
    variants:
      other_order: {sum: {0: $skip, 1: $y}}
      with_input: {sum: {1: $skip.0}}
      parallel: {y: {0: $skip.0}}
      broadcast: {sum: {1: {input: [1, 16, 1, 1]}}}
      grows: {sum: {1: {input: [2, 16, 3, 4]}}}
      with_itself: {sum: {1: $y}}
  activated_residual:
    under: y
    steps:
      y: {op: Conv, 0: {input: [1, 16, 3, 4]}, w: *mixing, bias: {const: [16]}}
      clipped: {op: Relu}
      sum: {op: Add, 1: $y.0}
    variants: {again: {after: {op: LeakyRelu, alpha: 0.25}}, scaled: {sum: {op: Mul, 1: {const: [16, 1, 1]}}}}
  product_then:
    under: y
    steps:
      y: {op: *products, 0: *matrix, b: *square}
      then: {op: *arithmetic, 1: *vector}
    variants:
      oblong: {y: {0: {input: [3, 5]}, b: {const: [5, 4]}}}
      single: {then: {1: -1.5}}
      by_row: {types: *one, then: {1: {const: [4, 1], range: *far}}}
      whole: {types: *one, then: {1: {const: [4, 4], range: *far}}}
      grows: {types: *one, then: {1: {const: [2, 1, 4], range: *far}}}
      gains_rank: {types: *one, then: {1: {const: [1, 1, 1], range: *far}}}
      one_row: {types: *one, y: {0: {input: [1, 4]}}, then: {1: {const: [3, 4], range: *far}}}
      one_column: {types: *one, y: {b: {const: [4, 1]}}}
      reversed: {types: *one, then: {0: *vector, 1: $y}}
      reversed_single: {types: *one, then: {0: 1.5, 1: $y}}
      constant_first: {types: *one, y: {0: *square, b: *matrix}}
  matmul_then:
    under: y
    types: *one
    steps:
      y: {op: MatMul, 0: *cube, b: *square}
      then: {op: [Mul, Add], 1: *vector}
    variants:
      by_row: {then: {1: {const: [4, 1]}}}
      by_batch: {then: {1: *channels}}
      vector_first: {y: {0: {input: [4]}}}
      vector_second: {y: {b: *vector}}
      integers: {types: [int32, int64], y: {0: {input: [4, 4], range: [-9, 9]}, b: {const: [4, 4], range: [-9, 9]}}, then: {op: Div, 1: 3}}
  gemm_then:
    under: y
    types: *one
    steps:
      y: {op: Gemm, 0: *matrix, b: *square, c: *bias, transB: 1}
      then: {op: [Mul, Add, Sum], 1: *vector}
    draws: 2
    variants:
      weighted: {y: {alpha: 0.5, beta: 2}}
      weighted_no_addend: {y: {c: absent, alpha: 0.5, beta: 2}}
      beta_zero: {y: {beta: 0}}
      column_addend: {y: {c: {const: [4, 1]}}}
      single: {then: {1: -1.5}}
  product_activation:
    under: y
    steps:
      y: {op: *products, 0: *matrix, b: {const: [4, 6], range: [-1, 1]}}
      then: {op: [Relu, LeakyRelu, Sigmoid, Tanh, HardSigmoid, Elu, Selu, Softplus, Softsign, ThresholdedRelu, Gelu, Softmax]}
  product_clip:
    under: y
    steps:
      y: {op: Gemm, 0: *matrix, b: *square, c: *bias}
      then: {op: Clip, low: 0, high: 6}
    variants: *limits
  before_product:
    steps:
      first: {op: [Mul, Div, Add], 0: *matrix, 1: 1.5}
      y: {op: *products, b: *square}
    variants:
      by_column: {types: *one, first: {1: *vector}}
      by_row: {types: *one, first: {1: {const: [4, 1], range: *far}}}
      second: {types: *one, y: {0: *matrix, b: $first}}
      both: {types: *one, y: {b: $first}}
      reversed: {types: *one, first: {0: 1.5, 1: {input: [4, 4], range: *far}}}
      gains_rank: {types: *one, first: {1: {const: [1, 1, 1], range: *far}}, y: {op: MatMul}}
  transposed_factor:
    under: y
    steps:
      turned: {op: Transpose, 0: *matrix, perm: [1, 0]}
      y: {op: *products, b: *square}
      biased: {op: Add, 1: *vector}
    draws: 2
    variants:
      identity: {turned: {perm: [0, 1]}}
      no_permutation: {turned: {perm: absent}}
      second: {y: {0: *matrix, b: $turned}}
      second_identity: {turned: {perm: [0, 1]}, y: {0: *matrix, b: $turned}}
      constant: {turned: {0: *square}, y: {0: *matrix, b: $turned}}
      both: {y: {b: $turned}}
      with_source: {y: {b: $turned.0}}
      flagged_too: {y: {op: Gemm, transA: 1}}
      as_addend: {y: {op: Gemm, c: $turned}}
  transposed_batches:
    steps:
      turned: {op: Transpose, 0: *cube, perm: [0, 2, 1]}
      y: {op: MatMul, b: *cube}
    variants:
      identity: {turned: {perm: [0, 1, 2]}}
      no_permutation: {turned: {perm: absent}}
      batch_moves: {turned: {perm: [1, 0, 2]}}
      batch_turns: {turned: {perm: [1, 2, 0]}}
      second_turns: {turned: {perm: [2, 0, 1]}, y: {0: *cube, b: $turned}}
      batches_swap: {turned: {0: {input: [2, 2, 4, 4]}, perm: [1, 0, 3, 2]}, y: {b: {input: [2, 2, 4, 4]}}}
      by_vector: {y: {b: {input: [4]}}}
      after_vector: {y: {0: {input: [4]}, b: $turned}}
      by_matrix: {turned: {perm: [1, 0, 2]}, y: {b: *square}}
  transposed_product:
    under: y
    steps:
      y: {op: *products, 0: *matrix, b: *square}
      turned: {op: Transpose, perm: [1, 0]}
    variants: {identity: {turned: {perm: [0, 1]}}, addend: {y: {op: Gemm, c: *bias}}}
  reshaped_product:
    under: y
    steps:
      flat: {op: Reshape, 0: {input: [2, 3, 4]}, shape: [6, 4]}
      y: {op: *products, b: *square}
      back: {op: Reshape, shape: [2, 3, 4]}
    variants:
      other_rows: {flat: {0: {input: [2, 6, 2]}}}
      other_result: {back: {shape: [3, 2, 4]}}
      biased: {after: {op: Add, 1: {const: [3, 1]}}}
  products_in_a_row:
    steps:
      first: {op: *products, 0: *matrix, b: *square}
      y: {op: *products, b: *square}
    variants: {from_the_left: {y: {0: *square, b: $first}}, same_weights: {y: {b: $first.b}}, parallel: {y: {0: $first.0}}}
  shared_weights:
    steps:
      one: {op: Gemm, 0: *matrix, b: *square, c: *bias}
      scaled: {op: Mul, 1: *vector}
      y: {op: Gemm, 0: $one.0, b: $one.b, c: $one.c}
    variants: {shifted: {scaled: {op: Add}}, transposed: {y: {transB: 1}}, as_factor: {y: {0: $one.b, b: $one.0}}}
  shared_filter:
    steps:
      one: {op: Conv, 0: *image, w: *filter, bias: *bias}
      scaled: {op: Mul, 1: *channels}
      y: {op: Conv, 0: $one.0, w: $one.w, bias: $one.bias, pads: *same}
    variants:
      shifted: {scaled: {op: Add}}
      own_bias: {y: {bias: *bias}}
      own_filter: {y: {w: *filter}}
      transposed: {y: {op: ConvTranspose}}
  shared_filter_norm:
    steps:
      one: {op: Conv, 0: *image, w: *filter, bias: *bias}
      normal: *norm
      y: {op: Conv, 0: *image, w: $one.w, bias: $one.bias}
      other: *norm
