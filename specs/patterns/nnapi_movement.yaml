# Moves, conversions and reductions that engines merge, cancel or do in place.
opset: nnapi
reader: ADD
types: [float32, float16, quant8_signed, quant8]
patterns:
  transposes:
    steps:
      turned: {op: TRANSPOSE, 0: &block {input: [2, 3, 4, 5]}, permutation: [0, 2, 3, 1]}
      y: {op: TRANSPOSE, permutation: [0, 3, 1, 2]}
    draws: 0
    variants:
      same_turn: {turned: {0: &cube {input: [3, 3, 3, 3]}}, y: {permutation: [0, 2, 3, 1]}}
      unrelated: {turned: {0: *cube}, y: {permutation: [1, 0, 2, 3]}}
      identity: {turned: {permutation: [0, 1, 2, 3]}}
      reversing: {turned: {permutation: absent}}
      ones: {turned: {0: {input: [1, 3, 1, 5]}}, y: {permutation: [2, 1, 0, 3]}}
      siblings: {y: {0: $turned.0}}
      between_others: {after: {op: RELU}}
  reshapes:
    steps:
      flat: {op: RESHAPE, 0: *block, shape: [6, 20]}
      y: {op: RESHAPE, shape: [2, 3, 4, 5]}
    draws: 0
    variants:
      other_shape: {y: {shape: [4, -1, 2]}}
      same_shape: {flat: {shape: [2, 3, 4, 5]}}
      siblings: {y: {0: $flat.0, shape: [20, 6]}}
  squeezes:
    steps:
      wider: {op: EXPAND_DIMS, 0: {input: [3, 1, 4]}, axis: 0}
      y: {op: SQUEEZE, axes: [0]}
    variants: {other_axis: {y: {axes: [2]}}, all: {y: {axes: absent}}}
  shuffle:
    under: turned
    steps:
      split: {op: RESHAPE, 0: {input: [1, 2, 2, 6]}, shape: [2, 2, 2, 3]}
      turned: {op: TRANSPOSE, permutation: [0, 1, 3, 2]}
      merged: {op: RESHAPE, shape: [1, 2, 2, 6]}
    variants:
      depth_to_space: {turned: {permutation: [0, 2, 1, 3]}, merged: {shape: [1, 4, 2, 3]}}
      other_turn: {turned: {permutation: [3, 1, 0, 2]}}
  around_bias:
    under: y
    steps:
      flat: {op: RESHAPE, 0: {input: [4, 2, 2]}, shape: [4, 4]}
      y: {op: [ADD, MUL], 1: {const: [4]}}
      back: {op: RESHAPE, shape: [4, 2, 2]}
    variants: {by_row: {y: {1: {const: [4, 1]}}}, grows: {y: {1: {const: [2, 1, 4]}}, back: {shape: [8, 4]}}}
  turned_operands:
    under: y
    steps:
      left: {op: TRANSPOSE, 0: *cube, permutation: [0, 2, 3, 1]}
      right: {op: TRANSPOSE, 0: *cube, permutation: [0, 2, 3, 1]}
      y: {op: [ADD, MUL, SUB], 0: $left, 1: $right}
      back: {op: TRANSPOSE, permutation: [0, 3, 1, 2]}
    variants:
      unlike: {right: {permutation: [0, 3, 1, 2]}}
      vector: {y: {1: {const: [3]}}}
      matrix: {y: {1: {input: [3, 3]}}}
  blocks:
    steps:
      deep: {op: SPACE_TO_DEPTH, 0: {input: [1, 4, 4, 4]}, block: 2}
      y: {op: DEPTH_TO_SPACE, block: 2}
    variants: {other_block: {y: {block: 4}}, other_layout: {deep: {0: {input: [1, 8, 8, 1]}}, y: {nchw: true}}}
  slices:
    steps:
      cut: {op: SLICE, 0: *block, begin: [0, 1, 1, 0], sizes: [2, 2, 3, 5]}
      y: {op: SLICE, begin: [1, 0, 1, 2], sizes: [1, 2, 2, 3]}
    draws: 0
    variants:
      whole: {cut: {begin: [0, 0, 0, 0], sizes: [2, 3, 4, 5]}}
      leading: {cut: {begin: [1, 0, 0, 0], sizes: [1, 3, 4, 5]}, y: {begin: [0, 1, 0, 0], sizes: [1, 2, 4, 5]}}
  strided_slices:
    steps:
      cut: {op: STRIDED_SLICE, 0: {input: [6, 9]}, begin: [0, 1], end: [6, 9], strides: [1, 2], begin_mask: 0, end_mask: 0, shrink_mask: 0}
      y: {op: STRIDED_SLICE, begin: [1, 1], end: [6, 4], strides: [2, 2], begin_mask: 0, end_mask: 0, shrink_mask: 0}
    variants: {reversed: {cut: {strides: [1, -1], begin_mask: 2, end_mask: 2}}}
  float_casts:
    types: [float32]
    steps:
      whole: {op: CAST, 0: {input: [8], values: [0.25, 1.375, 2.125, 7.25, -3, 19.375, 40.25, 5]}, gives: int32}
      y: {op: CAST, gives: float32}
    variants:
      half: {whole: {0: {input: [4, 6], range: [-40, 40]}, gives: float16}}
      from_half: {types: [float16], y: {gives: float16}}
      byte: {whole: {gives: quant8}}
      to_half: {y: {gives: float16}}
      scaled: {y: {gives: float32}, after: {op: MUL, 1: $whole.0}}
  integer_casts:
    types: [int32]
    steps:
      real: {op: CAST, 0: {input: [4, 6], range: [-100, 100]}, gives: float32}
      y: {op: CAST, gives: int32}
  compared:
    types: [float32, int32]
    under: y
    steps:
      mask: {op: [GREATER, LESS_EQUAL, EQUAL], 0: {input: [4, 6], range: [-3, 3]}, 1: {input: [4, 6], range: [-3, 3]}}
      y: {op: SELECT, a: $mask.0, b: $mask.1}
    variants: {swapped: {y: {a: $mask.1, b: $mask.0}}, other: {y: {b: {input: [4, 6]}}}}
  negated_choice:
    types: [bool]
    steps:
      not: {op: LOGICAL_NOT, 0: {input: [4, 6]}}
      y: {op: SELECT, a: {input: [4, 6], type: float32}}
  requantized:
    types: [float32, float16]
    steps:
      codes: {op: QUANTIZE, 0: *block}
      y: {op: DEQUANTIZE}
    variants: {signed: {codes: {gives: quant8_signed}}}
  # The codes have room for only a part of the values.
  saturated:
    types: [float32, float16]
    steps:
      narrow: {op: QUANTIZE, 0: {input: [8], range: [-1, 1]}}
      codes: {op: QUANTIZE, 0: {input: [4, 6], range: [-40, 40]}, output: $narrow}
      y: {op: DEQUANTIZE}
  rescaled:
    types: [quant8, quant8_signed]
    steps:
      real: {op: DEQUANTIZE, 0: *block}
      y: {op: QUANTIZE}
    variants: {signed: {y: {gives: quant8_signed}}, alike: {types: [quant8], y: {output: $real.0}}}
  dequantized_weights:
    types: [quant8, quant8_signed]
    steps:
      weights: {op: DEQUANTIZE, 0: {const: [4, 5]}}
      y: {op: FULLY_CONNECTED, 0: {input: [3, 5]}, weights: $weights}
  dequantized_filter:
    types: [quant8, quant8_per_channel]
    steps:
      filter: {op: DEQUANTIZE, 0: {const: [4, 3, 3, 4]}}
      y: {op: CONV_2D, 0: {input: [1, 4, 5, 4]}, filter: $filter, padding: same}
  reductions:
    types: [float32, float16]
    steps:
      first: {op: [MEAN, REDUCE_SUM, REDUCE_MAX], 0: *block, axes: [1], keep_dims: 0}
      y: {op: [MEAN, REDUCE_SUM, REDUCE_MAX], axes: [1], keep_dims: 0}
    variants:
      kept: {first: {keep_dims: 1}, y: {axes: [2], keep_dims: 1}}
      kept_first: {types: [float32], first: {keep_dims: 1}, y: {axes: [2]}}
      kept_last: {types: [float32], y: {keep_dims: 1}}
      negative: {types: [float32], first: {axes: [-1]}, y: {axes: [-1]}}
      earlier_axis: {types: [float32], first: {axes: [2]}, y: {axes: [0]}}
      same_axis: {types: [float32], first: {keep_dims: 1}, y: {keep_dims: 1}}
  quantized_reductions:
    types: [quant8, quant8_signed]
    steps:
      first: {op: [MEAN, REDUCE_MIN], 0: *block, axes: [1], keep_dims: 0}
      y: {op: [MEAN, REDUCE_MIN], axes: [1], keep_dims: 0}
  scaled_reduction:
    types: [float32]
    steps:
      scaled: {op: [MUL, ADD], 0: *block, 1: -2}
      y: {op: [MEAN, REDUCE_SUM, REDUCE_MAX, REDUCE_MIN], axes: [1, 2], keep_dims: 1}
    variants: {grows: {scaled: {0: {input: [2, 1, 4, 5]}, 1: {const: [3, 1, 1]}}}}
  joined_convolutions:
    under: y
    steps:
      left: {op: CONV_2D, 0: {input: [2, 3, 4, 3]}, filter: {const: [2, 1, 1, 3], range: [-1, 1]}, padding: same}
      right: {op: CONV_2D, 0: $left.0, filter: {const: [2, 3, 3, 3], range: [-0.3, 0.3]}, padding: same, output: $left}
      y: {op: CONCATENATION, 0: $left, 1: $right, axis: 3, output: $left}
    variants:
      batches: {y: {axis: 0}}
      rows: {y: {axis: 1}}
      activated_one: {left: {activation: relu}}
      activated: {after: {op: RELU}}
      rescaled: {types: [quant8, quant8_signed], right: {output: $left.0}}
      twice: {y: {2: $left}}
      with_input: {y: {2: $left.0}}
      with_constant: {y: {2: {const: [2, 3, 4, 1]}}}
      two_joins: {again: {op: CONCATENATION, 0: $right, 1: $left, axis: 3, output: $left}}
      nested: {again: {op: CONCATENATION, 1: $right, axis: 3, output: $left}}
      nested_across: {again: {op: CONCATENATION, 1: $y, axis: 1, output: $left}}
      convolved: {after: {op: CONV_2D, filter: {const: [3, 1, 1, 4]}, padding: valid}}
  # In these the first step changes nothing, so an engine may hand its input on.
  joined_resize:
    steps:
      same: {op: [RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR], 0: &image {input: [1, 3, 4, 2]}, out_height: 3, out_width: 4}
      y: &join {op: CONCATENATION, 1: {input: $same}, axis: 3, output: $same}
    variants:
      larger: {same: {out_height: 6, out_width: 8}}
      swapped: {same: {out_height: 4, out_width: 3}}
      batches: {y: {axis: 0}}
      second: {y: {0: {input: $same}, 1: $same}}
  joined_view:
    steps:
      same: {op: RESHAPE, 0: *image, shape: [1, 3, 4, 2]}
      y: *join
    variants: {batches: {y: {axis: 0}}, with_source: {y: {1: $same.0}}}
  joins_in_a_row:
    steps:
      inner: {op: CONCATENATION, 0: {input: [2, 2, 4]}, 1: {input: [2, 3, 4]}, axis: 1}
      y: {op: CONCATENATION, 1: {input: $inner}, axis: 1, output: $inner}
    variants: {last: {y: {0: {input: $inner}, 1: $inner}}, outer_axis: {inner: {1: {input: [2, 2, 4]}, axis: 0}, y: {axis: 0}}}
  joined_then_cut:
    under: y
    steps:
      y: {op: CONCATENATION, 0: {input: [2, 2, 4]}, 1: {input: [2, 6, 4]}, axis: 1}
      cut: {op: SLICE, begin: [0, 2, 0], sizes: [2, 6, 4]}
    variants: {across: {cut: {begin: [0, 1, 0]}}, other_axis: {cut: {begin: [0, 0, 2], sizes: [2, 8, 2]}}}
  joined_then_split:
    steps:
      joined: {op: CONCATENATION, 0: {input: [2, 4, 4]}, 1: {input: [2, 4, 4]}, axis: 1}
      y: {op: SPLIT, axis: 1, count: 2, pins: {pieces.count: 2}}
    variants: {uneven: {joined: {0: {input: [2, 2, 4]}, 1: {input: [2, 6, 4]}}}, other_axis: {y: {axis: 2}}}
  split_then_joined:
    steps:
      split: {op: SPLIT, 0: {input: [2, 4, 4]}, axis: 1, count: 2, pins: {pieces.count: 2}}
      y: {op: CONCATENATION, 1: "$split.pieces#1", axis: 1, output: $split}
    variants:
      swapped: {y: {0: "$split.pieces#1", 1: $split}}
      other_axis: {y: {axis: 2}}
      one_twice: {y: {1: $split}}
  gated:
    under: split
    steps:
      split: {op: SPLIT, 0: {input: [3, 8]}, axis: 1, count: 2, pins: {pieces.count: 2}}
      gate: {op: LOGISTIC}
      y: {op: MUL, 1: "$split.pieces#1"}
    variants: {rows: {split: {0: {input: [4, 6]}, axis: 0}}}
