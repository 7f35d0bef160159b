# Moves, conversions and reductions that engines merge, cancel or do in place.
opset: onnx
reader: Add
versions: [13, 17, 21]
types: [float32, float16]
patterns:
  transposes:
    steps:
      turned: {op: Transpose, 0: &block {input: [2, 3, 4, 5]}, perm: [0, 2, 3, 1]}
      y: {op: Transpose, perm: [0, 3, 1, 2]}
    draws: 0
    variants:
      same_turn: {turned: {0: &cube {input: [3, 3, 3, 3]}}, y: {perm: [0, 2, 3, 1]}}
      unrelated: {turned: {0: *cube}, y: {perm: [1, 0, 2, 3]}}
      identity: {turned: {perm: [0, 1, 2, 3]}}
      reversing: {turned: {perm: absent}}
      reversing_last: {y: {perm: absent}}
      ones: {turned: {0: {input: [1, 3, 1, 5]}}, y: {perm: [2, 1, 0, 3]}}
      between_others: {after: {op: Relu}}
  reshapes:
    steps:
      flat: {op: Reshape, 0: *block, shape: [6, 20]}
      y: {op: Reshape, shape: [2, 3, 4, 5]}
    draws: 0
    variants:
      other_shape: {y: {shape: [4, -1, 2]}}
      copied_extent: {y: {shape: [0, 4, -1]}}
      copied_first: {flat: {shape: [0, -1]}, y: {shape: [-1, 0]}}
      same_shape: {flat: {shape: [2, 3, 4, 5]}}
  flattened:
    steps:
      flat: {op: Flatten, 0: *block, axis: 2}
      y: {op: Reshape, shape: [0, 2, -1]}
  squeezes:
    steps:
      wider: {op: Unsqueeze, 0: {input: [3, 1, 4]}, axes: [0]}
      y: {op: Squeeze, axes: [0]}
    variants:
      other_axis: {y: {axes: [2]}}
      negative: {wider: {axes: [-1]}, y: {axes: [-3]}}
      all: {y: {axes: absent}}
      wider_twice: {wider: {axes: [2, 0]}, y: {op: Unsqueeze, axes: [1, -1]}}
      narrower_twice: {wider: {op: Squeeze, 0: {input: [1, 3, 1, 4, 1]}}, y: {axes: [1]}}
      constant: {wider: {0: {const: [3, 4]}, axes: [-1, 0]}, after: {op: Add, 1: {input: [3, 4, 2]}}}
  shuffle:
    under: turned
    steps:
      split: {op: Reshape, 0: {input: [1, 8, 2, 3]}, shape: [1, 2, 4, 2, 3]}
      turned: {op: Transpose, perm: [0, 2, 1, 3, 4]}
      merged: {op: Reshape, shape: [1, 8, 2, 3]}
    variants:
      other_turn: {turned: {perm: [0, 2, 1, 4, 3]}}
      depth_to_space: {split: {shape: &six [1, 2, 2, 2, 2, 3]}, turned: {perm: [0, 3, 4, 1, 5, 2]}, merged: {shape: &spread [1, 2, 4, 6]}}
      pixel_shuffle: {split: {shape: *six}, turned: {perm: [0, 1, 4, 2, 5, 3]}, merged: {shape: *spread}}
      swapped_blocks: {split: {shape: *six}, turned: {perm: [0, 1, 4, 3, 5, 2]}, merged: {shape: *spread}}
  around_bias:
    under: y
    steps:
      flat: {op: Reshape, 0: {input: [4, 2, 2]}, shape: [4, 4]}
      y: {op: [Add, Mul, PRelu], 1: {const: [4]}}
      back: {op: Reshape, shape: [4, 2, 2]}
    variants: {by_row: {y: {1: {const: [4, 1]}}}, grows: {y: {op: Add, 1: {const: [2, 1, 4]}}, back: {shape: [8, 4]}}}
  turned_operands:
    under: y
    types: &one [float32]
    steps:
      left: {op: Transpose, 0: *cube, perm: [0, 2, 3, 1]}
      right: {op: Transpose, 0: *cube, perm: [0, 2, 3, 1]}
      y: {op: [Add, Mul, Sub, Max, PRelu], 0: $left, 1: $right}
      back: {op: Transpose, perm: [0, 3, 1, 2]}
    variants:
      unlike: {right: {perm: [0, 3, 1, 2]}}
      vector: {y: {1: {const: [3]}}}
      matrix: {y: {1: {input: [3, 3]}}}
      lower_rank: {right: {0: {input: [3, 3]}, perm: [1, 0]}}
      shared_constant: {y: {1: {const: [3, 3]}}, other: {op: Add, 0: $right, 1: $y.1}}
  blocks:
    steps:
      deep: {op: SpaceToDepth, 0: {input: [1, 2, 4, 4]}, blocksize: 2}
      y: {op: DepthToSpace, blocksize: 2}
    variants: {other_mode: {y: {mode: CRD}}}
  slices:
    steps:
      cut: {op: Slice, 0: {input: [6, 9]}, starts: [1], ends: [8], axes: [1], steps: [1]}
      y: {op: Slice, starts: [1], ends: [5], axes: [0], steps: [1]}
    draws: 0
    variants:
      same_axis: {y: {axes: [-1]}}
      strided: {cut: {steps: [2]}, y: {axes: [1], steps: [2]}}
      from_the_end: {y: {starts: [-4], ends: [-1], axes: [1]}}
      beyond_the_end: {y: {ends: [100], axes: [1]}}
      whole: {cut: {starts: [0], ends: [100]}}
      whole_strided: {cut: {starts: [0], ends: [2147483647], steps: [2]}}
      reversed: {cut: {starts: [-1], ends: [-100], steps: [-1]}, y: {axes: [1]}}
      halves: {cut: {starts: [0], ends: [4]}, y: {0: $cut.0, starts: [4], ends: [9], axes: [1]}}
      overlapping: {cut: {starts: [0], ends: [5]}, y: {0: $cut.0, starts: [3], ends: [9], axes: [1]}}
  gathers:
    steps:
      first: {op: Gather, 0: {input: [3, 3, 4]}, indices: 0, axis: 1}
      second: {op: Gather, 0: $first.0, indices: 1, axis: 1}
      y: {op: Gather, 0: $first.0, indices: 2, axis: 1}
    draws: 0
    variants:
      negative: {y: {indices: -1}}
      repeated: {y: {indices: 0}}
      lists: {first: {indices: [2]}, y: {indices: [0]}}
      other_axis: {y: {axis: 0}}
      in_a_row: {first: {indices: [2, 0, 1]}, second: {0: $first, indices: [1, -1]}}
  expanded:
    steps:
      wide: {op: Expand, 0: {input: [3, 1]}, shape: [2, 3, 4]}
      y: {op: [Add, Mul], 1: {input: [2, 3, 4]}}
    variants:
      other_is_smaller: {y: {1: {input: [4]}}}
      only_gains_rank: {wide: {shape: [1, 3, 1]}, y: {1: {input: [3, 1]}}}
      ones: {wide: {shape: [1, 1]}}
  tiled:
    steps:
      wide: {op: Tile, 0: {input: [3, 1]}, repeats: [1, 4]}
      y: {op: Add, 1: {input: [3, 4]}}
    variants: {not_single: {wide: {0: {input: [3, 2]}, repeats: [1, 2]}}, other_is_smaller: {y: {1: {input: [3, 1]}}}}
  # A shape that is worked out from a tensor, as exporters write it.
  own_shape:
    steps:
      shape: {op: Shape, 0: {input: [2, 3, 4]}}
      picked: {op: Gather, indices: [0]}
      joined: {op: Concat, 1: [-1], axis: 0}
      y: {op: Reshape, 0: $shape.0, shape: $joined}
    draws: 0
    variants:
      other_extent: {picked: {indices: [1]}}
      from_the_end: {picked: {indices: [-1]}}
      other_place: {joined: {0: [-1], 1: $picked}}
      other_tensor: {y: {0: {input: [4, 3, 2]}}}
  float_casts:
    types: *one
    steps:
      whole: {op: Cast, 0: {input: [8], values: [0.25, 1.375, 2.125, 7.25, -3, 19.375, 40.25, 0]}, gives: int32}
      y: {op: Cast, gives: float32}
    draws: 0
    variants:
      long: {whole: {gives: int64}}
      byte: {whole: {gives: int8}}
      flag: {whole: {gives: bool}}
      half: {whole: {gives: float16}}
      double: {whole: {gives: float64}}
      from_half: {types: [float16], y: {gives: float16}}
      from_double: {types: [float64], y: {gives: float64}}
      to_half: {y: {gives: float16}}
      to_flag: {y: {gives: bool}}
      flag_to_whole: {whole: {gives: bool}, y: {gives: int32}}
      scaled: {after: {op: Mul, 1: $whole.0}}
  integer_casts:
    types: [int32, int64]
    steps:
      other: {op: Cast, 0: {input: [4, 6], range: [-1000, 1000]}, gives: int8}
      y: {op: Cast, gives: int32}
    draws: 0
    variants:
      unsigned: {other: {gives: uint8}}
      short_unsigned: {other: {gives: uint16}, y: {gives: int64}}
      flag: {other: {gives: bool}}
      real: {other: {gives: float32}}
      to_real: {y: {gives: float32}}
  cast_around:
    types: [int32]
    under: y
    steps:
      real: {op: Cast, 0: {input: [4, 6], range: [-50, 50]}, gives: float32}
      y: {op: [Div, Mul, Add], 1: 2.5}
    variants: {divided: {real: {op: Div, 1: 4, gives: int32}, y: {op: Mul, 1: 4}}}
  widened:
    types: [float16]
    under: y
    steps:
      wide: {op: Cast, 0: *block, gives: float32}
      y: {op: [Softmax, Relu, ReduceMean]}
  # In half precision the squares would overflow.
  widened_for_range:
    types: [float16]
    under: square
    steps:
      wide: {op: Cast, 0: {input: [4, 6], range: [300, 900]}, gives: float32}
      square: {op: Mul, 1: $wide}
      root: {op: Sqrt}
      narrow: {op: Cast, gives: float16}
  compared:
    types: [float32, int32]
    steps:
      mask: {op: [Greater, LessOrEqual], 0: &few {input: [4, 6], range: [-3, 3]}, 1: *few}
      y: {op: Where, a: $mask.0, b: $mask.1}
    variants:
      swapped: {y: {a: $mask.1, b: $mask.0}}
      other: {y: {b: *few}}
      rectifier: {mask: {1: 0}}
      threshold: {mask: {1: 1}, y: {b: 0}}
  negated_comparison:
    types: [int32, float32]
    under: mask
    steps:
      mask: {op: [Greater, Less, Equal], 0: {input: [2, 4], values: [1, 2, 3, 4, 0, -1, 2, 2]}, 1: 2}
      not: {op: Not}
    variants: {as_numbers: {after: {op: Cast, gives: float32}}}
  negated_choice:
    types: [bool]
    steps:
      not: {op: Not, 0: {input: [4, 6]}}
      y: {op: Where, a: {input: [4, 6], type: float32}, b: {input: [6]}}
    variants:
      two_readers: {again: {op: Where, 0: $not, a: $y.b, b: $y.a}}
      other_reader: {again: {op: And, 0: $not, 1: {input: [4, 6]}}}
      constant_mask: {not: {0: {const: [2, 4, 6], values: 0}}}
  reductions:
    types: *one
    steps:
      first: {op: &reductions [ReduceMean, ReduceSum, ReduceMax, ReduceL2], 0: *block, axes: [1], keepdims: 0}
      y: {op: *reductions, axes: [1], keepdims: 0}
    variants:
      kept: {first: {keepdims: 1}, y: {axes: [2], keepdims: 1}}
      kept_first: {first: {keepdims: 1}, y: {axes: [2]}}
      negative: {first: {axes: [-1]}, y: {axes: [-1], keepdims: 1}}
  repeated_reduction:
    steps:
      y: {op: [ReduceMin, ReduceProd, ReduceL1, ReduceSumSquare, ReduceLogSumExp, ReduceMean, ReduceSum], 0: {input: [2, 2, 3, 2], range: [-2, 2]}, axes: [2], keepdims: 1}
      again: {like: y, axes: [2], keepdims: 1}
    under: y
    variants: {earlier_axis: {y: {keepdims: 0}, again: {axes: [0], keepdims: 0}}, all_axes: {y: {0: {input: [2, 1, 3, 2], range: [0.5, 1.5]}}, again: {axes: absent}}}
  integer_means:
    types: [int32]
    steps:
      first: {op: ReduceSum, 0: {input: [2, 3, 4], range: [0, 50]}, axes: [1], keepdims: 0}
      y: {op: ReduceMax, axes: [0], keepdims: 0}
  reduced_then_widened:
    under: y
    steps:
      y: {op: [ReduceMean, ReduceMax], 0: *cube, axes: [1], keepdims: 0}
      wider: {op: Unsqueeze, axes: [1]}
    variants: {other_place: {wider: {axes: [2]}}, images: {y: {axes: [2, 3]}, wider: {axes: [2, 3]}}}
  scaled_reduction:
    types: *one
    steps:
      scaled: {op: [Mul, Add], 0: *block, 1: -2}
      y: {op: [ReduceMean, ReduceSum, ReduceMax, ReduceMin], axes: [1, 2], keepdims: 1}
    variants: {grows: {scaled: {0: {input: [2, 1, 4, 5]}, 1: {const: [3, 1, 1]}}}, product: {scaled: {1: *block}, y: {axes: [3]}}}
  reduced_then:
    under: y
    types: *one
    steps:
      y: {op: [ReduceSum, ReduceMean, ReduceMax], 0: {input: [4, 4, 4]}, axes: [2], keepdims: 0}
      then: {op: [Add, Mul], 1: {const: [4]}}
    variants: {kept: {y: {keepdims: 1}}, first_axis: {y: {axes: [0]}}, by_row: {then: {1: {const: [4, 1]}}}}
  biased_then_cut:
    types: *one
    steps:
      biased: {op: [Add, Mul], 0: {input: [4, 4, 4]}, 1: {const: [1, 1, 4]}}
      y: {op: Slice, starts: [1], ends: [3], axes: [1], steps: [1]}
    variants: {last_axis: {y: {axes: [2]}}, lower_rank: {biased: {1: {const: [4]}}, y: {axes: [0]}}}
  winner:
    types: *one
    steps:
      curve: {op: [Softmax, Neg, Sigmoid, Abs], 0: {input: [5, 6], range: [-2, 2]}}
      y: {op: [ArgMax, ArgMin], axis: 1}
    variants: {other_axis: {y: {axis: 0}}}
  joined_convolutions:
    under: y
    steps:
      left: {op: Conv, 0: {input: [1, 3, 3, 4]}, w: {const: [16, 3, 1, 1], range: [-1, 1]}}
      right: {op: Conv, 0: $left.0, w: {const: [16, 3, 3, 3], range: [-0.3, 0.3]}, pads: [1, 1, 1, 1]}
      y: {op: Concat, 0: $left, 1: $right, axis: 1}
    variants:
      two_images: {left: {0: {input: [2, 3, 3, 4]}}}
      odd_channels: {left: {w: {const: [3, 3, 1, 1]}}, after: {op: Conv, w: {const: [4, 19, 1, 1], range: [-1, 1]}}}
      batches: {y: {axis: 0}}
      columns: {y: {axis: -1}}
      activated: {after: {op: Relu}}
      twice: {y: {2: $left}}
      with_input: {y: {2: $left.0}}
      with_constant: {y: {2: {const: [1, 1, 3, 4]}}}
      with_nothing: {y: {2: {const: [1, 0, 3, 4]}}}
      two_joins: {again: {op: Concat, 0: $right, 1: $left, axis: 1}}
      nested: {again: {op: Concat, 1: $right, axis: 1}}
      nested_across: {again: {op: Concat, 1: $y, axis: 2}}
      convolved: {after: {op: Conv, w: {const: [3, 32, 1, 1], range: [-1, 1]}}}
      reduced: {after: {op: ReduceMean, axes: [1]}}
  # In these the first step changes nothing, so an engine may hand its input on.
  joined_resize:
    steps:
      same: {op: Resize, 0: &image {input: [1, 2, 3, 4]}, sizes: [1, 2, 3, 4], mode: linear}
      y: &join {op: Concat, 1: {input: $same}, axis: 1}
    draws: 0
    variants:
      nearest: {same: {mode: nearest}}
      by_scales: {same: {sizes: absent, scales: [1, 1, 1, 1]}}
      larger: {same: {sizes: [1, 2, 6, 8]}}
      second: {y: {0: {input: $same}, 1: $same}}
  joined_view:
    steps:
      same: {op: [Identity, Dropout, Flatten], 0: {input: [1, 12]}}
      y: *join
    variants: {with_source: {y: {1: $same.0}}}
  joins_in_a_row:
    steps:
      inner: {op: Concat, 0: {input: [2, 2, 4]}, 1: {input: [2, 3, 4]}, axis: 1}
      y: {op: Concat, 1: {input: $inner}, axis: 1}
    variants:
      last: {y: {0: {input: $inner}, 1: $inner}}
      negative_axis: {y: {axis: -2}}
      outer_axis: {inner: {1: {input: [2, 2, 4]}, axis: 0}, y: {axis: 0}}
  joined_then_cut:
    under: y
    steps:
      y: {op: Concat, 0: {input: [2, 2, 4]}, 1: {input: [2, 6, 4]}, axis: 1}
      cut: {op: Slice, starts: [2], ends: [8], axes: [1], steps: [1]}
    variants: {across: {cut: {starts: [1], ends: [7]}}, other_axis: {cut: {axes: [2]}}, strided: {cut: {steps: [2]}}}
  joined_then_split:
    steps:
      joined: {op: Concat, 0: {input: [2, 3, 8]}, 1: {input: [2, 5, 8]}, axis: 1}
      y: {op: Split, axis: 1, split: [3, 5], pins: {pieces.count: 2}}
    variants: {uneven: {y: {split: [5, 3]}}, other_axis: {y: {axis: 2}}}
  split_then_joined:
    steps:
      split: {op: Split, 0: {input: [1, 4, 4]}, axis: 1, split: [2, 2], pins: {pieces.count: 2}}
      y: {op: Concat, 1: "$split.pieces#1", axis: 1}
    variants:
      swapped: {y: {0: "$split.pieces#1", 1: $split}}
      other_axis: {y: {axis: 2}}
      one_twice: {y: {1: $split}}
  gated:
    under: split
    steps:
      split: {op: Split, 0: {input: [3, 8]}, axis: 1, split: [4, 4], pins: {pieces.count: 2}}
      gate: {op: Sigmoid}
      y: {op: Mul, 1: "$split.pieces#1"}
    variants: {rows: {split: {0: {input: [8, 3]}, axis: 0}}, source_read: {after: {op: Neg, 0: $split.0}}}
