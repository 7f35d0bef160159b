# Formulas that engines recognize or simplify, and graphs that test their memory planning.
opset: onnx
reader: Add
versions: [13, 17, 21]
types: [float32, float16]
patterns:
  constants_in_a_row:
    types: &one [float32]
    steps:
      first: {op: &arithmetic [Add, Sub, Mul, Div], 0: &rows {input: [3, 4, 8]}, 1: &vector {const: [8], range: &far [0.5, 3]}}
      y: {op: *arithmetic, 1: *vector}
    variants:
      reversed: {first: {0: &positive {input: [3, 4, 8], range: [3.5, 6]}}, y: {0: *vector, 1: $first}}
      reversed_first: {first: {0: *vector, 1: *positive}}
      one_constant: {y: {1: $first.1}}
      whole_numbers: {types: [int32, int64], first: {0: {input: [4, 6], range: [10, 100]}, 1: 7}, y: {1: 3}}
  reciprocal_factor:
    steps:
      inverse: {op: Div, 0: 1, 1: *positive}
      y: {op: Mul, 1: *rows}
    variants:
      not_one: {inverse: {0: 2}}
      grows: {inverse: {0: {const: [2, 1, 1, 1], values: 1}}}
      whole_numbers: {types: [int32], inverse: {1: {input: [8], values: [1, 2, 1, 3, 1, 1, 5, 1]}}, y: {1: {input: [8], range: [5, 50]}}}
      squared: {y: {1: $inverse}}
  # Removing the step that changes nothing leaves a graph that another rewrite takes.
  reciprocal_factor_passed_on:
    types: *one
    steps:
      inverse: {op: Div, 0: 1, 1: *positive}
      same: {op: [Identity, Dropout], 0: *rows}
      y: {op: Mul, 0: $inverse, 1: $same}
  neutral_constant:
    types: *one
    under: y
    steps:
      y: {op: [Add, Sub, Mul], 0: {input: [1, 8]}, 1: 0}
      after: {op: Add, 1: {input: [1, 8]}}
    variants:
      one: {y: {1: 1}}
      grows: {y: {1: {const: [3, 8], values: 0}}}
      grows_one: {y: {1: {const: [3, 8], values: 1}}}
      gains_rank: {y: {1: [[[0]]]}}
      gains_rank_one: {y: {1: [[[1]]]}}
      reversed: {y: {0: 0, 1: {input: [1, 8]}}}
      all_but_last: {y: {1: [0, 0, 0, 0, 0, 0, 0, 2]}}
      ones_but_last: {y: {1: [1, 1, 1, 1, 1, 1, 1, 2]}}
      nearly_one: {y: {1: 1.0001}}
      divided: {y: {op: Div, 1: {const: [3, 1], values: 1}}}
      divides: {y: {op: Div, 0: 1, 1: {input: [1, 8], range: *far}}}
      raised: {y: {op: Pow, 1: {const: [3, 1], values: 1}}}
  clamp:
    steps:
      low: {op: Max, 0: &wide {input: [3, 4, 8], range: [-8, 8]}, 1: 0}
      y: {op: Min, 1: 6}
    variants:
      vectors: {low: {1: {const: [8], range: [-3, 0]}}, y: {1: *vector}}
      crossed: {low: {1: 2}, y: {1: [-1, 1, 3, 4, 5, 6, 0, 7]}}
      high_first: {low: {op: Min, 1: 6}, y: {op: Max, 1: 0}}
      grows: {y: {1: {const: [2, 1, 1, 1], values: 6}}}
      three_operands: {y: {2: *rows}}
  rectified_clip:
    steps:
      first: {op: Relu, 0: *wide}
      y: {op: Clip, low: -2, high: 3}
    variants:
      above_zero: {y: {low: 1}}
      no_low: {y: {low: absent}}
      fed_low: {y: {low: {input: [], values: -2}}}
      shared_low: {other: {op: Clip, 0: $first.0, low: $y.low}}
      clipped_twice: {first: {op: Clip, low: -4, high: 2}}
  clips_apart:
    steps:
      first: {op: Clip, 0: *wide, low: 2, high: 5}
      second: {op: Clip, low: -3, high: 1}
      y: {op: Add, 1: $first.0}
    variants: {rectified_first: {first: {op: Relu, low: absent, high: absent}, second: {high: -1}}}
  curves:
    types: *one
    steps:
      first: {op: [Neg, Abs, Exp, Relu, LeakyRelu], 0: *rows}
      y: {op: [Neg, Abs, Sigmoid, Relu, LeakyRelu]}
    draws: 0
  root_of_square:
    steps:
      square: {op: Pow, 0: {input: [3, 8], range: [-6, -0.5]}, 1: 2}
      y: {op: Sqrt}
    variants: {product: {square: {op: Mul, 1: $square.0}}, power: {y: {op: Pow, 1: 0.5}}, inverse: {after: {op: Reciprocal}}}
  leaky:
    steps:
      scaled: {op: Mul, 0: *rows, 1: 0.25}
      y: {op: Max, 1: $scaled.0}
    variants: {steep: {scaled: {1: 1.5}}, negative: {scaled: {1: -0.5}}, vector: {scaled: {1: *vector}}, other: {y: {1: *rows}}}
  swish:
    under: gate
    steps:
      gate: {op: [Sigmoid, HardSigmoid], 0: *rows}
      y: {op: Mul, 1: $gate.0}
    draws: 2
    variants: {other: {y: {1: *rows}}, other_order: {y: {0: $gate.0, 1: $gate}}, squared: {y: {1: $gate}}}
  quick_gelu:
    under: gate
    steps:
      scaled: {op: Mul, 0: *rows, 1: 1.702}
      gate: {op: Sigmoid}
      y: {op: Mul, 1: $scaled.0}
    variants: {vector: {scaled: {1: *vector}}, gains_rank: {scaled: {1: [[[[1.702]]]]}}, of_scaled: {y: {1: $scaled}}, other: {y: {1: *rows}}}
  hard_swish:
    under: gate
    steps:
      shifted: {op: Add, 0: *wide, 1: 3}
      gate: {op: Clip, low: 0, high: 6}
      gated: {op: Mul, 1: $shifted.0}
      y: {op: Div, 1: 6}
    variants: {other_shift: {shifted: {1: 2}}, other_scale: {y: {1: 5}}, other_limit: {gate: {high: 5}}, other: {gated: {1: *rows}}}
  mish:
    under: soft
    steps:
      power: {op: Exp, 0: *rows}
      shifted: {op: Add, 1: 1}
      soft: {op: Log}
      gate: {op: Tanh}
      y: {op: Mul, 1: $power.0}
    variants: {other_shift: {shifted: {1: 2}}, other: {y: {1: *rows}}}
  gelu:
    under: curve
    steps:
      scaled: {op: Div, 0: *rows, 1: 1.4142135}
      curve: {op: Erf}
      shifted: {op: Add, 1: 1}
      gated: {op: Mul, 0: $scaled.0, 1: $shifted}
      y: {op: Mul, 1: 0.5}
    variants:
      multiplied: {scaled: {op: Mul, 1: 0.70710678}}
      other_scale: {scaled: {1: 2}}
      near_scale: {types: *one, scaled: {1: 1.42}}
      other_shift: {shifted: {1: 2}}
      other_half: {y: {1: 0.75}}
      other: {gated: {0: *rows}}
      halved_first: {gated: {0: $shifted, 1: 0.5}, y: {1: $scaled.0}}
  biased_gelu:
    under: curve
    steps:
      biased: {op: Add, 0: {input: [2, 8, 8], range: [-2, 2]}, 1: {const: [8], range: [-1, 1]}}
      scaled: {op: Div, 1: 1.4142135}
      curve: {op: Erf}
      shifted: {op: Add, 1: 1}
      gated: {op: Mul, 0: $biased, 1: $shifted}
      y: {op: Mul, 1: 0.5}
    variants: {by_row: {biased: {1: {const: [8, 1]}}}, single: {biased: {1: [0.5]}}, grows: {biased: {0: {input: [2, 8, 1]}}}}
  tanh_gelu:
    under: curve
    steps:
      cube: {op: Pow, 0: {input: [3, 4, 8], range: [-3, 3]}, 1: 3}
      small: {op: Mul, 1: 0.044715}
      inner: {op: Add, 0: $cube.0, 1: $small}
      scaled: {op: Mul, 1: 0.7978846}
      curve: {op: Tanh}
      shifted: {op: Add, 1: 1}
      halved: {op: Mul, 0: $cube.0, 1: 0.5}
      y: {op: Mul, 1: $shifted}
    variants: {square: {cube: {1: 2}}, other_weight: {small: {1: 0.2}}, other_half: {halved: {1: 0.75}}, other: {halved: {0: *rows}}}
  layer_norm:
    under: variance
    steps:
      mean: {op: ReduceMean, 0: &tokens {input: [2, 8, 8]}, axes: [-1]}
      centred: {op: Sub, 0: $mean.0, 1: $mean}
      square: {op: Pow, 1: 2}
      variance: {op: ReduceMean, axes: [-1]}
      steadied: {op: Add, 1: 0.00001}
      deviation: {op: Sqrt}
      normal: {op: Div, 0: $centred, 1: $deviation}
      scaled: {op: Mul, 1: *vector}
      y: {op: Add, 1: *vector}
    variants:
      large_epsilon: {steadied: {1: 0.5}}
      tiny_values: {types: *one, mean: {0: {input: [2, 8, 8], range: [-0.002, 0.002]}}, steadied: {1: 0.000000000001}}
      epsilon_outside: {steadied: {op: Sqrt, 1: absent}, deviation: {op: Add, 1: 0.5}}
      middle_axis: {mean: {axes: [1]}, variance: {axes: [1]}}
      unlike_axes: {variance: {axes: [1]}}
      two_axes: {mean: {axes: [1, 2]}, variance: {axes: [1, 2]}}
      outer_axes: {mean: {axes: [0, 2]}, variance: {axes: [0, 2]}}
      dropped_axis: {mean: {0: {input: [8, 8]}, keepdims: 0}, variance: {keepdims: 0}}
      fourth_power: {types: *one, square: {1: 4}}
      product: {square: {op: Mul, 1: $centred}}
      negated: {centred: {0: $mean, 1: $mean.0}}
      not_centred: {normal: {0: $mean.0}}
      scale_by_row: {scaled: {1: {const: [8, 1]}}}
      bias_by_row: {y: {1: {const: [8, 1]}}}
      single_scale: {scaled: {1: 1.5}}
      grows: {y: {1: {const: [3, 1, 1, 8]}}}
  rms_norm:
    under: variance
    steps:
      square: {op: Pow, 0: *tokens, 1: 2}
      variance: {op: ReduceMean, axes: [-1]}
      steadied: {op: Add, 1: 0.000001}
      deviation: {op: Sqrt}
      normal: {op: Div, 0: $square.0, 1: $deviation}
      y: {op: Mul, 1: *vector}
    variants:
      large_epsilon: {steadied: {1: 0.5}}
      middle_axis: {variance: {axes: [1]}}
      sum: {variance: {op: ReduceSum}}
      fourth_power: {types: *one, square: {1: 4}}
      other: {normal: {0: *tokens}}
      scale_by_row: {y: {1: {const: [8, 1]}}}
      inverse: {normal: {0: 1}, y: {1: $square.0}, scaled: {op: Mul, 1: *vector}}
  skip_norm:
    steps:
      sum: {op: Add, 0: *tokens, 1: *tokens}
      y: {op: LayerNormalization, scale: *vector, bias: *vector, axis: -1}
    variants:
      large_epsilon: {y: {epsilon: 0.5}}
      no_bias: {y: {bias: absent}}
      two_axes: {y: {axis: 1, scale: {const: [8, 8]}, bias: {const: [8, 8]}}}
      two_axes_one_scale: {y: {axis: 1}}
      one_batch: {sum: {1: {input: [1, 8, 8]}}}
      grows: {sum: {0: {input: [2, 1, 8]}}}
      scaled: {after: {op: Mul, 1: {const: [8, 1]}}}
  embedding:
    steps:
      words: {op: Gather, 0: {const: [9, 8]}, indices: {input: [2, 3], values: [4, 0, 8, -1, 2, 2]}, axis: 0}
      places: {op: Gather, 0: {const: [5, 8]}, indices: [[0, 1, 2]], axis: 0}
      sum: {op: Add, 0: $words, 1: $places}
      y: {op: LayerNormalization, scale: *vector, bias: *vector, axis: -1}
    draws: 0
    variants: {later_places: {places: {indices: [[2, 4, 3]]}}}
  group_norm:
    under: normal
    steps:
      groups: {op: Reshape, 0: {input: [2, 4, 4, 4]}, shape: [0, 2, -1]}
      normal: {op: InstanceNormalization, scale: [1, 1], bias: [0, 0]}
      back: {op: Reshape, shape: [2, 4, 4, 4]}
      scaled: {op: Mul, 1: {const: [4, 1, 1]}}
      y: {op: Add, 1: {const: [4, 1, 1]}}
    variants: {own_scale: {normal: {scale: [2, 0.5], bias: [1, -1]}}, large_epsilon: {normal: {epsilon: 0.5}}, by_column: {scaled: {1: {const: [4]}}}}
  l2_norm:
    under: length
    steps:
      length: {op: ReduceL2, 0: *tokens, axes: [-1]}
      steadied: {op: Max, 1: 0.0001}
      y: {op: Div, 0: $length.0, 1: $steadied}
    variants: {large_epsilon: {steadied: {1: 7}}, added_epsilon: {steadied: {op: Add, 1: 2}}, middle_axis: {length: {axes: [1]}}}
  softmax:
    under: total
    steps:
      peak: {op: ReduceMax, 0: {input: [2, 6, 6], range: [-2, 2]}, axes: [2]}
      lowered: {op: Sub, 0: $peak.0, 1: $peak}
      powers: {op: Exp}
      total: {op: ReduceSum, axes: [2]}
      y: {op: Div, 0: $powers, 1: $total}
    variants:
      middle_axis: {peak: {axes: [1]}, total: {axes: [1]}}
      unlike_axes: {peak: {axes: [1]}}
      two_axes: {peak: {axes: [1, 2]}, total: {axes: [1, 2]}}
      dropped_axis: {peak: {0: {input: [6, 6]}, axes: [1], keepdims: 0}, total: {axes: [1], keepdims: 0}}
  log_of_softmax:
    under: shares
    versions: [11, 13]
    steps:
      shares: {op: Softmax, 0: {input: [2, 6, 6], range: [-1, 1]}}
      y: {op: Log}
    variants: {middle_axis: {shares: {axis: 1}}, first_axis: {shares: {axis: 0}}}
  attention:
    under: shares
    steps:
      turned: {op: Transpose, 0: &heads {input: [2, 2, 4, 4], range: [-1.5, 1.5]}, perm: [0, 1, 3, 2]}
      scores: {op: MatMul, 0: *heads, b: $turned}
      scaled: {op: Div, 1: 2}
      masked: {op: Add, 1: {input: [2, 1, 1, 4]}}
      shares: {op: Softmax, axis: -1}
      y: {op: MatMul, b: *heads}
    variants:
      other_scale: {scaled: {op: Mul, 1: 0.9}}
      scale_by_head: {scaled: {1: {const: [2, 1, 1], range: *far}}}
      scaled_after_mask: {scaled: {op: Add, 1: {input: [2, 1, 1, 4]}}, masked: {op: Mul, 1: 0.5}}
      mask_by_head: {masked: {1: {input: [1, 2, 4, 4]}}}
      mask_by_row: {masked: {1: {input: [4, 1]}}}
      causal: {masked: {1: [[0, -100, -100, -100], [0, 0, -100, -100], [0, 0, 0, -100], [0, 0, 0, 0]]}}
      other_axis: {shares: {axis: 2}}
      not_turned: {turned: {perm: [0, 1, 2, 3]}}
      heads_last: {turned: {0: {input: [2, 4, 2, 4], range: [-1.5, 1.5]}, perm: [0, 2, 3, 1]}, merged: {op: Transpose, perm: [0, 2, 1, 3]}}
      one_key_head: {turned: {0: {input: [2, 1, 4, 4], range: [-1.5, 1.5]}}, y: {b: {input: [2, 1, 4, 6]}}}
      with_itself: {scores: {0: $turned.0}, y: {b: $turned.0}}
  unmasked_attention:
    under: shares
    steps:
      scores: {op: MatMul, 0: *heads, b: *heads}
      scaled: {op: Mul, 1: 0.5}
      shares: {op: Softmax, axis: -1}
      y: {op: MatMul, b: *heads}
    variants: {other_scale: {scaled: {1: 0.9}}, divided: {scaled: {op: Div, 1: 3}}, other_axis: {shares: {axis: 2}}}
  rotary:
    under: joined
    steps:
      high: {op: Slice, 0: {input: [1, 2, 3, 8]}, starts: [4], ends: [8], axes: [3], steps: [1]}
      negated: {op: Neg}
      low: {op: Slice, 0: $high.0, starts: [0], ends: [4], axes: [3], steps: [1]}
      joined: {op: Concat, 0: $negated, 1: $low, axis: -1}
      sines: {op: Mul, 1: &angles {input: [1, 1, 3, 8], range: [-1, 1]}}
      cosines: {op: Mul, 0: $high.0, 1: *angles}
      y: {op: Add, 1: $sines}
    draws: 0
    variants: {other_order: {joined: {0: $low, 1: $negated}}, uneven: {high: {starts: [3]}, low: {ends: [3]}}}
  squeeze_excite:
    under: mean
    steps:
      mean: {op: GlobalAveragePool, 0: {input: [2, 16, 3, 3]}}
      mixed: {op: Conv, w: {const: [16, 16, 1, 1], range: [-0.5, 0.5]}}
      gate: {op: Sigmoid}
      y: {op: Mul, 1: $mean.0}
  # An op that could work in place, on a value that is read again.
  diamond:
    under: left
    steps:
      top: {op: Add, 0: *rows, 1: *rows}
      left: {op: [Relu, Tanh, Sigmoid, Softmax]}
      right: {op: Mul, 0: $top, 1: *vector}
      y: {op: Sub, 0: $left, 1: $right}
    variants: {short_side: {y: {1: $top}}, unjoined: {y: {0: $top}}}
  diamond_through_view:
    under: view
    steps:
      top: {op: Add, 0: *rows, 1: *rows}
      view: {op: Reshape, shape: [1, 3, 4, 8]}
      clipped: {op: Relu}
      y: {op: Sub, 1: $top}
    variants:
      source_changes: {clipped: {0: $top}, y: {1: $view}}
      view_of_input: {view: {0: $top.0}, y: {1: $top.0}}
      view_of_constant: {top: {1: {const: [3, 4, 8]}}, view: {0: $top.1}, y: {1: $top.1}}
  # A model gives an input or one value twice as an output through Identity.
  passed_through:
    under: copy
    steps:
      copy: {op: Identity, 0: *rows}
      y: {op: Relu, 0: $copy.0}
    variants:
      constant: {copy: {0: {const: [3, 4, 8]}}, y: {op: Add, 1: *rows}}
      twice: {again: {op: Identity, 0: $copy.0}}
      result_twice: {one: {op: Identity}, other: {op: Identity, 0: $y}}
      result_and_copy: {one: {op: Identity}, outputs: [$y]}
  smaller_operand_dies:
    steps:
      small: {op: Relu, 0: {input: [1, 4, 1]}}
      large: {op: Tanh, 0: *rows}
      y: {op: [Add, Mul, Sub], 0: $small, 1: $large}
    variants: {second: {y: {0: $large, 1: $small}}, both_grow: {large: {0: {input: [3, 1, 8]}}}}
  long_lives:
    steps:
      a: {op: Add, 0: &image {input: [1, 4, 4, 4]}, 1: *image}
      b: {op: AveragePool, kernel_shape: [2, 2], strides: [2, 2]}
      c: {op: Conv, w: {const: [4, 4, 3, 3], range: [-0.3, 0.3]}, pads: [1, 1, 1, 1]}
      d: {op: Add, 1: $b}
      e: {op: Resize, scales: [1, 1, 2, 2], mode: nearest}
      f: {op: Relu}
      y: {op: Sub, 1: $a}
    draws: 0
  two_graphs:
    steps:
      a: {op: Relu, 0: *rows}
      b: {op: Tanh, 0: *rows}
      c: {op: Mul, 0: $a, 1: *vector}
      y: {op: Add, 0: $b, 1: *vector}
    variants: {constant_branch: {b: {0: {const: [3, 4, 8]}}}}
