# Graphs for every op that can stand in them, those of op packs too.
opset: nnapi
reader: ADD
types: [float32, quant8]
patterns:
  between_transposes:
    steps:
      turned: &turned {op: TRANSPOSE, 0: {input: [2, 4, 4, 4]}, permutation: [0, 2, 3, 1]}
      y: {op: any}
      back: {op: TRANSPOSE, permutation: [0, 3, 1, 2]}
    draws: 2
  after_transpose:
    steps:
      turned: {op: TRANSPOSE, 0: {input: [2, 3, 4, 2]}, permutation: [3, 0, 2, 1]}
      y: {op: any}
    types: [float32]
  after_reshape:
    steps:
      flat: {op: RESHAPE, 0: {input: [2, 3, 4, 2]}, shape: [4, 12]}
      y: {op: any}
    types: [float32]
  before_activation:
    steps:
      y: {op: any}
      then: {op: RELU}
  before_activation_and_sum:
    steps:
      y: {op: any}
      then: {op: RELU}
      later: {op: ADD, 0: $y, 1: {input: $y}}
    types: [float32]
  before_scale:
    steps:
      y: {op: any}
      then: {op: MUL, 1: -1.5}
    types: [float32]
  before_join:
    steps:
      y: {op: any}
      joined: {op: CONCATENATION, 0: {input: $y}, 1: $y, axis: 0, output: $y}
    types: [float32]
  dequantized:
    steps:
      real: {op: DEQUANTIZE, 0: {input: [2, 4, 4, 2]}}
      y: {op: any}
      codes: {op: QUANTIZE}
    types: [quant8]
  twice:
    steps:
      y: {op: any}
      again: {like: y}
    types: [float32, quant8, bool]
  # Alike but for their options, so that neither can stand for the other.
  siblings:
    steps:
      y: {op: any}
      other: {like: y, 0: $y.0}
  one_operand_twice:
    steps:
      y: {op: any, 1: $y.0}
      other: {like: y, 0: $y.0} # The first may well give zeros.
    types: [float32, quant8, int32, bool]
  read_again:
    steps:
      y: {op: any}
      later: {op: ADD, 0: $y.0, 1: {input: $y.0}}
    variation: inputs_as_internal
    draws: 2
  output_read:
    steps:
      y: {op: any}
      later: {op: ADD, 1: {input: $y}}
    outputs: [$y]
