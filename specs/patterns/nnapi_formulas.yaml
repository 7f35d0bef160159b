# Formulas that engines recognize or simplify, and graphs that test their memory planning.
opset: nnapi
reader: ADD
types: [float32, float16]
patterns:
  constants_in_a_row:
    types: [float32, quant8]
    steps:
      first: {op: &arithmetic [ADD, SUB, MUL, DIV], 0: &rows {input: [3, 4, 8]}, 1: &vector {const: [8], range: &far [0.5, 3]}}
      y: {op: *arithmetic, 1: *vector}
    variants:
      activated: {first: {activation: relu}}
      reversed: {types: [float32], first: {0: {input: [3, 4, 8], range: [3.5, 6]}}, y: {0: *vector, 1: $first}}
      reversed_first: {types: [float32], first: {0: *vector, 1: {input: [3, 4, 8], range: [3.5, 6]}}}
      one_constant: {types: [float32], y: {1: $first.1}}
  whole_numbers:
    types: [int32]
    steps:
      first: {op: DIV, 0: {input: [4, 6], range: [0, 100]}, 1: 7}
      y: {op: MUL, 1: 7}
  neutral_constant:
    types: [float32, quant8]
    under: y
    steps:
      y: {op: [ADD, SUB, MUL], 0: {input: [1, 8]}, 1: {const: [8], values: 0}}
      after: {op: ADD, 1: {input: [1, 8]}}
    variants:
      one: {y: {1: 1}}
      grows: {y: {1: {const: [3, 8], values: 0}}}
      grows_one: {y: {1: {const: [3, 8], values: 1}}}
      activated: {y: {activation: relu}}
      activated_one: {y: {1: 1, activation: relu}}
      reversed: {y: {0: 0, 1: {input: [1, 8]}}}
      all_but_last: {y: {1: [0, 0, 0, 0, 0, 0, 0, 2]}}
      ones_but_last: {y: {1: [1, 1, 1, 1, 1, 1, 1, 2]}}
  clamp:
    types: [float32, float16, quant8]
    steps:
      low: {op: MAXIMUM, 0: &wide {input: [3, 4, 8], range: [-8, 8]}, 1: 0}
      y: {op: MINIMUM, 1: 6}
    variants:
      other_limits: {low: {1: -2}, y: {1: 3}}
      vectors: {low: {1: {const: [8], range: [-3, 0]}}, y: {1: *vector}}
      crossed: {low: {1: 2}, y: {1: [-1, 1, 3, 4, 5, 6, 0, 7]}}
      high_first: {low: {op: MINIMUM, 1: 6}, y: {op: MAXIMUM, 1: 0}}
      grows: {y: {1: {const: [2, 1, 1, 1], values: 6}}}
  rectifiers:
    types: [float32, quant8]
    steps:
      first: {op: &rectifiers [RELU, RELU1, RELU6], 0: *wide}
      y: {op: *rectifiers}
    draws: 0
  curves:
    types: [float32]
    steps:
      first: {op: [NEG, ABS, EXP, RELU], 0: *rows}
      y: {op: [NEG, ABS, LOGISTIC, RELU]}
    draws: 0
  root_of_square:
    steps:
      square: {op: MUL, 0: {input: [3, 8], range: [-6, -0.5]}, 1: $square.0}
      y: {op: SQRT}
  leaky:
    steps:
      scaled: {op: MUL, 0: *rows, 1: 0.25}
      y: {op: MAXIMUM, 1: $scaled.0}
    variants: {steep: {scaled: {1: 1.5}}, negative: {scaled: {1: -0.5}}, vector: {scaled: {1: *vector}}, other: {y: {1: *rows}}}
  swish:
    types: [float32, float16, quant8]
    under: gate
    steps:
      gate: {op: LOGISTIC, 0: *rows}
      y: {op: MUL, 1: $gate.0}
    variants: {other: {y: {1: *rows}}, activated: {y: {activation: relu}}, other_order: {y: {0: $gate.0, 1: $gate}}}
  hard_swish:
    types: [float32, float16, quant8]
    steps:
      gate: {op: ADD, 0: *wide, 1: 3, activation: relu6}
      gated: {op: MUL, 1: $gate.0}
      y: {op: MUL, 1: 0.16666667}
    variants: {other_shift: {gate: {1: 2}}, other_scale: {y: {1: 0.2}}, unclipped: {gate: {activation: relu}}, other: {gated: {1: *rows}}}
  gelu:
    under: curve
    steps:
      square: {op: MUL, 0: {input: [3, 4, 8], range: [-3, 3]}, 1: $square.0}
      cube: {op: MUL, 1: $square.0}
      small: {op: MUL, 1: 0.044715}
      inner: {op: ADD, 1: $square.0}
      scaled: {op: MUL, 1: 0.7978846}
      curve: {op: TANH}
      shifted: {op: ADD, 1: 1}
      halved: {op: MUL, 1: 0.5}
      y: {op: MUL, 1: $square.0}
    variants: {fourth_power: {cube: {1: $square}}, other_weight: {small: {1: 0.2}}, other_half: {halved: {1: 0.75}}, other: {y: {1: *rows}}}
  layer_norm:
    under: variance
    steps:
      mean: {op: MEAN, 0: {input: [2, 8, 8]}, axes: [2], keep_dims: 1}
      centred: {op: SUB, 0: $mean.0, 1: $mean}
      square: {op: MUL, 1: $centred}
      variance: {op: MEAN, axes: [2], keep_dims: 1}
      steadied: {op: ADD, 1: 0.00001}
      inverse: {op: RSQRT}
      normal: {op: MUL, 0: $centred, 1: $inverse}
      scaled: {op: MUL, 1: *vector}
      y: {op: ADD, 1: *vector}
    variants:
      large_epsilon: {steadied: {1: 0.5}}
      middle_axis: {mean: {axes: [1]}, variance: {axes: [1]}}
      unlike_axes: {variance: {axes: [1]}}
      two_axes: {mean: {axes: [1, 2]}, variance: {axes: [1, 2]}}
      negated: {centred: {0: $mean, 1: $mean.0}}
      scale_by_row: {scaled: {1: {const: [8, 1]}}}
  divided_layer_norm:
    under: variance
    types: [float32]
    steps:
      mean: {op: MEAN, 0: {input: [2, 8, 8]}, axes: [2], keep_dims: 1}
      centred: {op: SUB, 0: $mean.0, 1: $mean}
      square: {op: MUL, 1: $centred}
      variance: {op: MEAN, axes: [2], keep_dims: 1}
      steadied: {op: ADD, 1: 0.00001}
      deviation: {op: SQRT}
      y: {op: DIV, 0: $centred, 1: $deviation}
    variants: {large_epsilon: {steadied: {1: 0.5}}, middle_axis: {mean: {axes: [1]}, variance: {axes: [1]}}}
  l2_norm:
    under: total
    steps:
      square: {op: MUL, 0: {input: [2, 8, 8]}, 1: $square.0}
      total: {op: REDUCE_SUM, axes: [2], keep_dims: true}
      inverse: {op: RSQRT}
      y: {op: MUL, 0: $square.0, 1: $inverse}
    variants: {middle_axis: {total: {axes: [1]}}, mean: {total: {op: MEAN}}, dropped_axis: {square: {0: {input: [8, 8]}}, total: {axes: [1], keep_dims: false}}}
  softmax:
    under: total
    steps:
      powers: {op: EXP, 0: {input: [2, 6, 6], range: [-2, 2]}}
      total: {op: REDUCE_SUM, axes: [2], keep_dims: true}
      y: {op: DIV, 0: $powers, 1: $total}
    variants: {middle_axis: {total: {axes: [1]}}, two_axes: {total: {axes: [1, 2]}}, dropped_axis: {powers: {0: {input: [6, 6]}}, total: {axes: [1], keep_dims: false}}}
  log_of_softmax:
    under: shares
    steps:
      shares: {op: SOFTMAX, 0: {input: [2, 6, 6], range: [-1, 1]}, beta: 1}
      y: {op: LOG}
    variants: {beta: {shares: {beta: 0.5}}, middle_axis: {shares: {axis: 1}}}
  attention:
    under: scores
    steps:
      turned: {op: TRANSPOSE, 0: &heads {input: [1, 2, 4, 4], range: [-1.5, 1.5]}, permutation: [0, 1, 3, 2]}
      scores: {op: BATCH_MATMUL, 0: *heads, b: $turned}
      scaled: {op: MUL, 1: 0.5}
      masked: {op: ADD, 1: {input: [1, 1, 4, 4]}}
      shares: {op: SOFTMAX, beta: 1}
      y: {op: BATCH_MATMUL, b: *heads}
    variants:
      other_scale: {scaled: {1: 0.9}}
      mask_by_head: {masked: {1: {input: [1, 2, 1, 4]}}}
      other_axis: {shares: {axis: 2}}
      not_turned: {turned: {permutation: [0, 1, 2, 3]}}
      beta: {shares: {beta: 0.5}}
  unmasked_attention:
    under: scores
    types: [float32]
    steps:
      scores: {op: BATCH_MATMUL, 0: *heads, b: *heads, transpose_b: true}
      scaled: {op: MUL, 1: 0.5}
      shares: {op: SOFTMAX, beta: 1}
      y: {op: BATCH_MATMUL, b: *heads}
    variants: {other_scale: {scaled: {1: 0.9}}, divided: {scaled: {op: DIV, 1: 3}}, other_axis: {shares: {axis: 2}}}
  squeeze_excite:
    types: [float32, quant8]
    under: mean
    steps:
      mean: {op: MEAN, 0: {input: [2, 4, 4, 4]}, axes: [1, 2], keep_dims: 1}
      mixed: {op: CONV_2D, filter: {const: [4, 1, 1, 4], range: [-1, 1]}, padding: valid}
      gate: {op: LOGISTIC}
      y: {op: MUL, 1: $mean.0}
  # An op that could work in place, on a value that is read again.
  diamond:
    types: [float32, float16, quant8]
    under: left
    steps:
      top: {op: ADD, 0: *rows, 1: *rows}
      left: {op: [RELU, TANH, LOGISTIC, SOFTMAX]}
      right: {op: MUL, 0: $top, 1: *vector}
      y: {op: SUB, 0: $left, 1: $right}
    variants: {short_side: {y: {1: $top}}, unjoined: {y: {0: $top}}}
  diamond_through_view:
    types: [float32, quant8]
    under: view
    steps:
      top: {op: ADD, 0: *rows, 1: *rows}
      view: {op: RESHAPE, shape: [1, 3, 4, 8]}
      clipped: {op: RELU}
      y: {op: SUB, 1: $top}
    variants:
      source_changes: {clipped: {0: $top}, y: {1: $view}}
      view_of_input: {view: {0: $top.0}, y: {1: $top.0}}
      view_of_constant: {top: {1: {const: [3, 4, 8]}}, view: {0: $top.1}, y: {1: $top.1}}
  smaller_operand_dies:
    types: [float32, quant8]
    steps:
      small: {op: RELU, 0: {input: [1, 4, 1]}}
      large: {op: TANH, 0: *rows}
      y: {op: [ADD, MUL, SUB], 0: $small, 1: $large}
    variants: {second: {y: {0: $large, 1: $small}}, both_grow: {large: {0: {input: [3, 1, 8]}}}}
  long_lives:
    types: [float32, quant8]
    steps:
      a: {op: ADD, 0: &image {input: [1, 4, 4, 4]}, 1: *image}
      b: {op: MAX_POOL_2D, filter_width: 2, filter_height: 2, padding: same, stride_width: 2, stride_height: 2}
      c: {op: CONV_2D, filter: {const: [4, 3, 3, 4], range: [-0.2, 0.2]}, padding: same}
      d: {op: ADD, 1: $b}
      e: {op: RESIZE_BILINEAR, out_height: 4, out_width: 4}
      f: {op: RELU}
      y: {op: SUB, 1: $a}
  two_graphs:
    types: [float32, quant8]
    steps:
      a: {op: RELU, 0: *rows}
      b: {op: TANH, 0: *rows}
      c: {op: MUL, 0: $a, 1: *vector}
      y: {op: ADD, 0: $b, 1: *vector}
    variants: {constant_branch: {b: {0: {const: [3, 4, 8]}}}}
