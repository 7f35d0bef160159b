op: QUANTIZED_16BIT_LSTM
code: 73
summary: Runs one step of a basic LSTM in fixed point, with a 16-bit cell.
doc: >-
  Each of the four gates sums its weighted values and its bias. Then next_cell is sigmoid(forget) *
  cell + sigmoid(ingate) * tanh(candidate), and next_state is sigmoid(outgate) * tanh(next_cell).
  There are B rows of K inputs, and U units.
types:
  - {T: {type: quant8, scale: 0.0078125, zero_point: 128}, since: 3}
groups: [ingate, forget, candidate, outgate]
inputs:
  - {name: input, tensor: T, shape: [B, K], view: stored}
  - {name: ingate_weights, tensor: quant8, shape: [U, K], view: stored, constant: true}
  - {name: forget_weights, tensor: quant8, shape: [U, K], view: stored,
     constant: true, quantized_like: ingate_weights}
  - {name: candidate_weights, tensor: quant8, shape: [U, K], view: stored,
     constant: true, quantized_like: ingate_weights}
  - {name: outgate_weights, tensor: quant8, shape: [U, K], view: stored,
     constant: true, quantized_like: ingate_weights}
  - {name: ingate_recurrent_weights, tensor: quant8, shape: [U, U], view: stored,
     constant: true, quantized_like: ingate_weights}
  - {name: forget_recurrent_weights, tensor: quant8, shape: [U, U], view: stored,
     constant: true, quantized_like: ingate_weights}
  - {name: candidate_recurrent_weights, tensor: quant8, shape: [U, U], view: stored,
     constant: true, quantized_like: ingate_weights}
  - {name: outgate_recurrent_weights, tensor: quant8, shape: [U, U], view: stored,
     constant: true, quantized_like: ingate_weights}
  - {name: ingate_bias, tensor: int32, shape: [U], view: stored, constant: true, scale: bias_scale}
  - {name: forget_bias, tensor: int32, shape: [U], view: stored, constant: true, scale: bias_scale}
  - {name: candidate_bias, tensor: int32, shape: [U], view: stored,
     constant: true, scale: bias_scale}
  - {name: outgate_bias, tensor: int32, shape: [U], view: stored, constant: true, scale: bias_scale}
  - {name: cell, tensor: quant16_symm, shape: [B, U], view: stored}
  - {name: state, tensor: T, shape: [B, U], view: stored, doc: The previous step's output.}
outputs:
  - {name: next_cell, tensor: quant16_symm, shape: [B, U], view: stored, quantized_like: cell}
  - {name: next_state, tensor: T, shape: [B, U], view: stored}
let:
  weights_zero_point: ingate_weights.zero_point
  bias_scale: ingate_weights.scale / 128
  sum_multiplier: 4096 * bias_scale # To Q3.12, which the activations take.
rules:
  cell-scale:
    require: abs(log2(cell.scale) + 11) < 0.001
    says: the cell's scale is 2^-11
    violate: {cell.scale: 1 / 1024, next_cell.scale: 1 / 1024}
notes:
  - The documentation implies weights * input + recurrent_weights * state. Android's reference joins
    a unit's weights as (recurrent_weights, weights) and the values as (input, state), and takes
    their dot product. The CTS vectors need that pairing, so this spec follows it.
  - The documentation gives no arithmetic. The kernel's is that of the CTS vectors. In every
    example, the same step in real numbers comes within one code of it.
examples:
  - name: three_units
    doc: There are fewer inputs than units.
    source: a Python program, from the fixed-point formula
    inputs:
      input: {stored: [[172, 47], [117, 192]]}
      ingate_weights: {stored: [[67, 251], [195, 103], [9, 211]]}
      forget_weights: {stored: [[21, 242], [36, 87], [70, 216]]}
      candidate_weights: {stored: [[88, 140], [58, 193], [230, 39]]}
      outgate_weights: {stored: [[87, 174], [88, 81], [165, 25]]}
      ingate_recurrent_weights: {stored: [[77, 72, 9], [148, 115, 208], [243, 197, 254]]}
      forget_recurrent_weights: {stored: [[79, 175, 192], [82, 99, 216], [177, 243, 29]]}
      candidate_recurrent_weights: {stored: [[147, 147, 142], [167, 32, 193], [9, 185, 127]]}
      outgate_recurrent_weights: {stored: [[32, 31, 202], [244, 151, 163], [254, 203, 114]]}
      ingate_bias: {stored: [-2409, 6752, 3605]}
      forget_bias: {stored: [-13979, 6, -16440]}
      candidate_bias: {stored: [5332, 11055, 1368]}
      outgate_bias: {stored: [737, 8647, 6681]}
      cell: {stored: [[3622, 2250, -813], [-2341, 4781, -2044]]}
      state: {stored: [[121, 170, 84], [203, 68, 6]]}
    outputs:
      next_cell: {stored: [[562, 1950, -161], [-555, 3792, 407]]}
      next_state: {stored: [[145, 191, 121], [113, 220, 147]]}
    quantization:
      ingate_weights: {scale: 0.0078125, zero_point: 113}
      ingate_bias: {scale: 6.103515625e-05}
      forget_bias: {scale: 6.103515625e-05}
      candidate_bias: {scale: 6.103515625e-05}
      outgate_bias: {scale: 6.103515625e-05}
      cell: {scale: 0.00048828125}
  - name: wide_input
    doc: There are more inputs than units, and the scale is not a power of two.
    source: a Python program, from the fixed-point formula
    inputs:
      input: {stored: [[172, 47, 117, 192, 67], [251, 195, 103, 9, 211], [21, 242, 36, 87, 70]]}
      ingate_weights: {stored: [[216, 88, 140, 58, 193], [230, 39, 87, 174, 88]]}
      forget_weights: {stored: [[81, 165, 25, 77, 72], [9, 148, 115, 208, 243]]}
      candidate_weights: {stored: [[197, 254, 79, 175, 192], [82, 99, 216, 177, 243]]}
      outgate_weights: {stored: [[29, 147, 147, 142, 167], [32, 193, 9, 185, 127]]}
      ingate_recurrent_weights: {stored: [[32, 31], [202, 244]]}
      forget_recurrent_weights: {stored: [[151, 163], [254, 203]]}
      candidate_recurrent_weights: {stored: [[114, 183], [28, 34]]}
      outgate_recurrent_weights: {stored: [[128, 128], [164, 53]]}
      ingate_bias: {stored: [-13979, 6]}
      forget_bias: {stored: [-16440, 5332]}
      candidate_bias: {stored: [11055, 1368]}
      outgate_bias: {stored: [737, 8647]}
      cell: {stored: [[3622, 2250], [-813, -2341], [4781, -2044]]}
      state: {stored: [[121, 170], [84, 203], [68, 6]]}
    outputs:
      next_cell: {stored: [[1930, 1471], [-369, -1802], [2862, -1438]]}
      next_state: {stored: [[178, 187], [116, 93], [192, 81]]}
    quantization:
      ingate_weights: {scale: 0.005, zero_point: 140}
      ingate_bias: {scale: 3.90625e-05}
      forget_bias: {scale: 3.90625e-05}
      candidate_bias: {scale: 3.90625e-05}
      outgate_bias: {scale: 3.90625e-05}
      cell: {scale: 0.00048828125}
  - name: tied_weights
    doc: Each gate's two matrices are equal, so it does not matter how they are paired.
    source: a Python program, from the fixed-point formula
    inputs:
      input: {stored: [[172, 47], [117, 192]]}
      ingate_weights: {stored: [[67, 251], [195, 103]]}
      forget_weights: {stored: [[9, 211], [21, 242]]}
      candidate_weights: {stored: [[36, 87], [70, 216]]}
      outgate_weights: {stored: [[88, 140], [58, 193]]}
      ingate_recurrent_weights: {stored: [[67, 251], [195, 103]]}
      forget_recurrent_weights: {stored: [[9, 211], [21, 242]]}
      candidate_recurrent_weights: {stored: [[36, 87], [70, 216]]}
      outgate_recurrent_weights: {stored: [[88, 140], [58, 193]]}
      ingate_bias: {stored: [12230, -1017]}
      forget_bias: {stored: [4152, 15665]}
      candidate_bias: {stored: [-3079, 7469]}
      outgate_bias: {stored: [18984, -13079]}
      cell: {stored: [[1036, -2837], [72, -149]]}
      state: {stored: [[197, 254], [79, 175]]}
    outputs:
      next_cell: {stored: [[-593, -1219], [-39, 586]]}
      next_state: {stored: [[98, 111], [126, 146]]}
    quantization:
      ingate_weights: {scale: 0.01, zero_point: 100}
      ingate_bias: {scale: 7.8125e-05}
      forget_bias: {scale: 7.8125e-05}
      candidate_bias: {scale: 7.8125e-05}
      outgate_bias: {scale: 7.8125e-05}
      cell: {scale: 0.00048828125}
  - name: saturated
    doc: The gates, the cell and the output reach both ends of their ranges.
    source: a Python program, from the fixed-point formula
    inputs:
      input: {stored: [[172, 47]]}
      ingate_weights: {stored: [[117, 192], [67, 251], [195, 103]]}
      forget_weights: {stored: [[9, 211], [21, 242], [36, 87]]}
      candidate_weights: {stored: [[70, 216], [88, 140], [58, 193]]}
      outgate_weights: {stored: [[230, 39], [87, 174], [88, 81]]}
      ingate_recurrent_weights: {stored: [[165, 25, 77], [72, 9, 148], [115, 208, 243]]}
      forget_recurrent_weights: {stored: [[197, 254, 79], [175, 192, 82], [99, 216, 177]]}
      candidate_recurrent_weights: {stored: [[243, 29, 147], [147, 142, 167], [32, 193, 9]]}
      outgate_recurrent_weights: {stored: [[185, 127, 32], [31, 202, 244], [151, 163, 254]]}
      ingate_bias: {stored: [400000, 400000, 400000]}
      forget_bias: {stored: [400000, 400000, -400000]}
      candidate_bias: {stored: [400000, -400000, 3000]}
      outgate_bias: {stored: [400000, 400000, 400000]}
      cell: {stored: [[32000, -32100, 700]]}
      state: {stored: [[128, 142, 99]]}
    outputs:
      next_cell: {stored: [[32767, -32768, -1056]]}
      next_state: {stored: [[255, 0, 67]]}
    quantization:
      ingate_weights: {scale: 0.0078125, zero_point: 128}
      ingate_bias: {scale: 6.103515625e-05}
      forget_bias: {scale: 6.103515625e-05}
      candidate_bias: {scale: 6.103515625e-05}
      outgate_bias: {scale: 6.103515625e-05}
      cell: {scale: 0.00048828125}
