# Graphs for every op that can stand in them, those of op packs too.
opset: onnx
reader: Add
versions: [13, 17, 21]
types: [float32]
patterns:
  between_transposes:
    steps:
      turned: {op: Transpose, 0: {input: [2, 4, 4, 4]}, perm: [0, 2, 3, 1]}
      y: {op: any}
      back: {op: Transpose, perm: [0, 3, 1, 2]}
    draws: 2
  after_transpose:
    steps:
      turned: {op: Transpose, 0: {input: [2, 3, 4, 2]}, perm: [3, 0, 2, 1]}
      y: {op: any}
  after_reshape:
    steps:
      flat: {op: Reshape, 0: {input: [2, 3, 4, 2]}, shape: [4, 12]}
      y: {op: any}
  after_bias:
    steps:
      biased: {op: Add, 0: {input: [2, 4, 4, 4]}, 1: {const: [1, 1, 1, 4]}}
      y: {op: any}
  before_activation:
    steps:
      y: {op: any}
      then: {op: Relu}
  before_activation_and_sum:
    steps:
      y: {op: any}
      then: {op: Relu}
      later: {op: Add, 0: $y, 1: {input: $y}}
    types: [float32]
  before_scale:
    steps:
      y: {op: any}
      then: {op: Mul, 1: -1.5}
  before_join:
    steps:
      y: {op: any}
      joined: {op: Concat, 0: {input: $y}, 1: $y, axis: 0}
  twice:
    steps:
      y: {op: any}
      again: {like: y}
    types: [float32, int32, bool]
  # Alike but for their options, so that neither can stand for the other.
  siblings:
    steps:
      y: {op: any}
      other: {like: y, 0: $y.0}
  one_operand_twice:
    steps:
      y: {op: any, 1: $y.0}
      other: {like: y, 0: $y.0} # The first may well give zeros.
    types: [float32, int32, bool]
  # Nothing removes the maximum, which leaves the op a value that it could overwrite.
  read_again:
    steps:
      top: {op: Max, 0: {input: [2, 4, 4, 4]}, 1: {input: [2, 4, 4, 4]}}
      y: {op: any}
      later: {op: Add, 0: $top, 1: {input: $top}}
  # The same for the ops that take only fractions, or only other types.
  fraction_read_again:
    steps:
      top: {op: Max, 0: &fractions {input: [2, 4, 4, 4], range: [0.125, 0.875]}, 1: *fractions}
      y: {op: any}
      later: {op: Add, 0: $top, 1: {input: $top}}
  bits_read_again:
    steps:
      top: {op: Transpose, 0: {input: [2, 4, 4, 4]}, perm: [0, 2, 3, 1]}
      y: {op: any}
      later: {op: Concat, 0: $top, 1: {input: $top}, axis: 0}
    types: [uint8, bool]
  output_read:
    steps:
      y: {op: any}
      later: {op: Add, 1: {input: $y}}
    outputs: [$y]
