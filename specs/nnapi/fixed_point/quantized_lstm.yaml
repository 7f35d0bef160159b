op: QUANTIZED_LSTM
code: 95
summary: Runs one step of an LSTM in fixed point, with peepholes, layer norm and projection.
doc: >-
  Each of the four gates sums its weighted input, state and, through a peephole, cell. With layer
  norm, the sums of a row are then normalized and weighted. The bias comes last. next_cell is
  sigmoid(forget) * cell + sigmoid(ingate) * tanh(candidate), clipped. Without an input gate, 1 -
  sigmoid(forget) stands for it. The hidden value is sigmoid(outgate) * tanh(next_cell), where the
  peephole sees next_cell. Projected and clipped, or else as it is, that is next_state and the
  output. There are B rows of K inputs, U units and Y outputs.
include:
  - {use: quantized_lstm_gate, with: {gate: ingate}}
  - {use: quantized_lstm_gate, with: {gate: forget}}
  - {use: quantized_lstm_gate, with: {gate: candidate}}
  - {use: quantized_lstm_gate, with: {gate: outgate}}
types:
  - {T: quant8_signed, since: 4}
groups: [ingate, forget, candidate, outgate]
inputs:
  - {name: input, tensor: T, shape: [B, K], view: stored}
  - {name: ingate_weights, tensor: quant8_symm, shape: [U, K], view: stored,
     constant: true, optional: true}
  - {name: forget_weights, tensor: quant8_symm, shape: [U, K], view: stored, constant: true}
  - {name: candidate_weights, tensor: quant8_symm, shape: [U, K], view: stored, constant: true}
  - {name: outgate_weights, tensor: quant8_symm, shape: [U, K], view: stored, constant: true}
  - {name: ingate_recurrent_weights, tensor: quant8_symm, shape: [U, Y], view: stored,
     constant: true, optional: true}
  - {name: forget_recurrent_weights, tensor: quant8_symm, shape: [U, Y], view: stored,
     constant: true}
  - {name: candidate_recurrent_weights, tensor: quant8_symm, shape: [U, Y], view: stored,
     constant: true}
  - {name: outgate_recurrent_weights, tensor: quant8_symm, shape: [U, Y], view: stored,
     constant: true}
  - {name: ingate_peephole, tensor: quant16_symm, shape: [U], view: stored,
     constant: true, optional: true}
  - {name: forget_peephole, tensor: quant16_symm, shape: [U], view: stored,
     constant: true, optional: true}
  - {name: outgate_peephole, tensor: quant16_symm, shape: [U], view: stored,
     constant: true, optional: true}
  - {name: ingate_bias, tensor: int32, shape: [U], view: stored, constant: true, optional: true}
  - {name: forget_bias, tensor: int32, shape: [U], view: stored, constant: true}
  - {name: candidate_bias, tensor: int32, shape: [U], view: stored, constant: true}
  - {name: outgate_bias, tensor: int32, shape: [U], view: stored, constant: true}
  - {name: projection_weights, tensor: quant8_symm, shape: [Y, U], view: stored,
     constant: true, optional: true}
  - {name: projection_bias, tensor: int32, shape: [Y], view: stored, constant: true, optional: true}
  - {name: state, tensor: T, shape: [B, Y], view: stored, doc: The previous step's output.}
  - {name: cell, tensor: quant16_symm, shape: [B, U], view: stored}
  - {name: ingate_norm_weights, tensor: quant16_symm, shape: [U], view: stored,
     constant: true, optional: true}
  - {name: forget_norm_weights, tensor: quant16_symm, shape: [U], view: stored,
     constant: true, optional: true}
  - {name: candidate_norm_weights, tensor: quant16_symm, shape: [U], view: stored,
     constant: true, optional: true}
  - {name: outgate_norm_weights, tensor: quant16_symm, shape: [U], view: stored,
     constant: true, optional: true}
  - {name: cell_clip, scalar: float32, optional: true, default: 0, doc: Off unless above 0.}
  - {name: projection_clip, scalar: float32, optional: true, default: 0, doc: Off unless above 0.}
  - {name: ingate_sum_scale, scalar: float32, doc: The scale of the gate's sum before layer norm.}
  - {name: forget_sum_scale, scalar: float32}
  - {name: candidate_sum_scale, scalar: float32}
  - {name: outgate_sum_scale, scalar: float32}
  - {name: hidden_zero_point, scalar: int32, min: -128, max: 127,
     enforced: {min: never, max: never}}
  - {name: hidden_scale, scalar: float32, above: 0, enforced: {min: never}}
outputs:
  - {name: next_state, tensor: T, shape: [B, Y], view: stored, quantized_like: state,
     enforced: {scale: never, zero_point: never}}
  - {name: next_cell, tensor: quant16_symm, shape: [B, U], view: stored, quantized_like: cell,
     enforced: {scale: never}}
  - {name: output, tensor: T, shape: [B, Y], view: stored, quantized_like: state}
let:
  input_zero_point: input.zero_point
  state_zero_point: state.zero_point
  cell_bits: round(-log2(cell.scale))
  ingate_cell_multiplier: cell.scale * ingate_peephole.scale / ingate_unit
  forget_cell_multiplier: cell.scale * forget_peephole.scale / forget_unit
  outgate_cell_multiplier: cell.scale * outgate_peephole.scale / outgate_unit
  hidden_multiplier: 1 / 1073741824 / hidden_scale # From a product of two Q0.15 values.
  projection_multiplier: projection_weights.scale * hidden_scale / state.scale
  # The clips, in steps. One that is off lies beyond every code.
  cell_limit: floor(min(cell_clip / cell.scale, 32768)) if cell_clip > 0 else 32768
  projection_limit: floor(min(projection_clip / state.scale, 256)) if projection_clip > 0 else 256
rules:
  whole-input-gate:
    require: >-
      all_or_none([ingate_weights.present, ingate_recurrent_weights.present, ingate_bias.present])
    says: the input gate has both its matrices and its bias, or none of them
    violate: {ingate_bias.present: false}
  all-peepholes:
    require: >-
      forget_peephole.present == outgate_peephole.present
      and (not ingate_weights.present or ingate_peephole.present == forget_peephole.present)
    says: the input, forget and output gates all have a peephole, or none does
    violate: {outgate_peephole.present: false}
  no-stray-peephole:
    when: not ingate_weights.present
    require: not ingate_peephole.present
    says: without an input gate there is no peephole for it
    violate:
      ingate_weights.present: false
      ingate_recurrent_weights.present: false
      ingate_bias.present: false
      ingate_norm_weights.present: false
    enforced: never
  all-norm-weights:
    require: >-
      all_or_none([forget_norm_weights.present, candidate_norm_weights.present,
                   outgate_norm_weights.present])
      and ingate_norm_weights.present == (ingate_weights.present and forget_norm_weights.present)
    says: just the gates that exist have layer norm weights, or none does
    violate: {candidate_norm_weights.present: false}
  projection-bias-has-weights:
    when: projection_bias.present
    require: projection_weights.present
    says: a projection bias comes with projection weights
    violate: {projection_weights.present: false}
    enforced: never
  unprojected-width:
    when: not projection_weights.present
    require: Y == U
    says: without projection there is one output for each unit
    violate: {projection_weights.present: false, projection_bias.present: false}
    enforced: never
  cell-scale-power-of-two:
    require: abs(log2(cell.scale) + cell_bits) < 0.001
    says: the cell's scale is a power of two
    violate: {cell.scale: 3 / 4096, next_cell.scale: 3 / 4096}
    enforced: never
  cell-scale-in-range:
    require: 9 <= cell_bits <= 15
    says: the cell's scale is from 2^-15 to 2^-9
    violate: {cell.scale: 1 / 256, next_cell.scale: 1 / 256}
    enforced: never
sample:
  skip: its last bits depend on fixed-point approximations that the documentation does not give.
notes:
  - The documentation gives no arithmetic. The kernel's is that of the CTS vectors. In every
    example, the same step in real numbers comes within one code of it.
  - The documentation limits neither the cell's scale nor the outputs' quantization. Android's
    arithmetic needs a power of two for the first, and takes the second from `state` and `cell`.
  - The documentation puts a gate's bias in units of the input's scale times the weights'. With
    layer norm, the CTS vectors need the layer norm weights' scale over 1024. The scale that a bias
    declares is ignored, and theirs declare none.
  - Without projection, the CTS vectors need the hidden codes copied to the output, whatever its
    scale.
  - No CTS vector decides the notes that follow. The kernel follows the documentation, and the
    examples keep to where Android's reference should give the same answer.
  - Without layer norm, Android's reference drops the gates' biases, and takes their sums for Q3.12
    whatever their scales.
  - Android's reference gives the input and forget peepholes a buffer that it has not written yet,
    and applies every peephole to Y units rather than U.
  - Android's reference subtracts the hidden zero point rather than adding it. A projection undoes
    that.
  - Android's reference counts the projection clip in steps of the projection weights, and
    around code 0.
  - The sum scales and, before a projection, the hidden zero point cancel out, but for rounding and
    saturation. So no example tells them apart.
  - Android's variance is exact only if U is a power of two.
  - Android's reference crashes on an omitted clip, and on projection weights without a bias.
examples:
  - name: projected
    doc: Layer norm and projection, with a different scale on every operand.
    source: a Python program, from the fixed-point formula
    inputs:
      input: {stored: [[41, 110, -7], [-59, -63, -5]]}
      ingate_weights: {stored: [[69, -2, 32], [-123, -86, 97], [17, 31, -7], [-69, -17, 19]]}
      forget_weights: {stored: [[-11, 33, -62], [-96, -53, 35], [117, 79, -34], [78, 1, -26]]}
      candidate_weights: {stored: [[-99, -99, -13], [60, 109, -12], [-119, 99, 38], [106, 101, 18]]}
      outgate_weights: {stored: [[-87, 53, 0], [-19, -113, -90], [96, 55, 60], [112, 104, -42]]}
      ingate_recurrent_weights: {stored: [[-112, 111], [-17, -87], [45, -111], [55, 73]]}
      forget_recurrent_weights: {stored: [[-106, -109], [21, 58], [-83, 19], [66, -39]]}
      candidate_recurrent_weights: {stored: [[-20, -8], [-86, 66], [-81, 124], [44, -121]]}
      outgate_recurrent_weights: {stored: [[18, -115], [2, 68], [-103, -65], [-35, 114]]}
      ingate_bias: [4407000, -11034000, 5849000, 6710000]
      forget_bias: [8798000, -2501000, -10509000, -8412000]
      candidate_bias: [11170000, -6504000, -10935000, -6641000]
      outgate_bias: [11532000, -7813000, 10771000, 9354000]
      projection_weights: {stored: [[-20, 23, 65, -100], [-30, 122, -89, 34]]}
      projection_bias: [-3364, 2457]
      state: {stored: [[119, 101], [-42, 15]]}
      cell: {stored: [[169, 1024, -1366, -2079], [1485, -1648, 1754, 2472]]}
      ingate_norm_weights: {stored: [14107, -15306, 15641, 29092]}
      forget_norm_weights: {stored: [-31237, 22202, 8411, -22306]}
      candidate_norm_weights: {stored: [31601, -28843, 22231, -24946]}
      outgate_norm_weights: {stored: [-10128, 28166, 21131, 30998]}
      cell_clip: 0
      projection_clip: 0
      ingate_sum_scale: 0.0003
      forget_sum_scale: 0.0004
      candidate_sum_scale: 0.0005
      outgate_sum_scale: 0.0006
      hidden_zero_point: -13
      hidden_scale: 0.01
    outputs:
      next_state: {stored: [[35, 38], [-2, -42]]}
      next_cell: {stored: [[-443, -87, -847, -1097], [934, -938, 689, 2230]]}
      output: {stored: [[35, 38], [-2, -42]]}
    quantization:
      input: {scale: 0.0125, zero_point: -21}
      ingate_weights: {scale: 0.006}
      forget_weights: {scale: 0.007}
      candidate_weights: {scale: 0.008}
      outgate_weights: {scale: 0.005}
      ingate_recurrent_weights: {scale: 0.004}
      forget_recurrent_weights: {scale: 0.009}
      candidate_recurrent_weights: {scale: 0.0045}
      outgate_recurrent_weights: {scale: 0.0075}
      projection_weights: {scale: 0.0078125}
      state: {scale: 0.0125, zero_point: 17}
      cell: {scale: 0.0009765625}
      ingate_norm_weights: {scale: 3e-05}
      forget_norm_weights: {scale: 4e-05}
      candidate_norm_weights: {scale: 5e-05}
      outgate_norm_weights: {scale: 6e-05}
  - name: clipped
    doc: Both clips act at both ends.
    source: a Python program, from the fixed-point formula
    like: projected
    inputs:
      cell_clip: 0.75
      projection_clip: 0.25
    outputs:
      next_state: {stored: [[11, 32], [-32, -32]]}
      next_cell: {stored: [[-453, -167, -768, -768], [768, -768, 623, 768]]}
      output: {stored: [[11, 32], [-32, -32]]}
    quantization:
      state: {scale: 0.0078125}
  - name: coupled
    doc: There is no input gate, and the cell has the coarsest scale.
    source: a Python program, from the fixed-point formula
    like: projected
    inputs:
      ingate_weights: null
      ingate_recurrent_weights: null
      ingate_bias: null
      ingate_norm_weights: null
    outputs:
      next_state: {stored: [[35, 40], [4, -70]]}
      next_cell: {stored: [[110, 222, -730, -848], [772, -977, 680, 1914]]}
      output: {stored: [[35, 40], [4, -70]]}
    quantization:
      cell: {scale: 0.001953125}
  - name: unprojected
    source: a Python program, from the fixed-point formula
    inputs:
      input: {stored: [[44, -81, -11], [64, -61, 123]]}
      ingate_weights: {stored: [[68, -24, -118], [84, -106, 115], [-91, -40, -57], [89, -39, 13]]}
      forget_weights: {stored: [[-69, 66, 103], [-88, -40, 47], [-39, -46, 38], [-102, -50, -55]]}
      candidate_weights: {stored: [[-118, 21, -12], [81, 116, 70], [127, -48, 48], [65, -45, -28]]}
      outgate_weights: {stored: [[89, 50, 116], [-98, 20, 20], [15, 40, -95], [66, -118, 58]]}
      ingate_recurrent_weights:
        stored: [[0, -95, -96, 75], [117, 24, 36, 127], [76, -13, 56, -99], [-93, 1, 1, 37]]
      forget_recurrent_weights:
        stored: [[-74, 6, -89, 105],
                 [117, -110, -48, 5],
                 [-22, -85, 59, -96],
                 [-7, -126, -62, 104]]
      candidate_recurrent_weights:
        stored: [[42, -70, -92, -25], [-8, -116, 47, -45], [-36, 1, 15, -28], [-74, 13, -6, 43]]
      outgate_recurrent_weights:
        stored: [[-43, 76, -59, -121], [69, -80, 0, 117], [4, 77, -27, 53], [105, -49, 16, 21]]
      ingate_bias: [-509000, 11482000, 3127000, -1041000]
      forget_bias: [-9043000, -7531000, 2165000, -3248000]
      candidate_bias: [-2203000, 2505000, -6205000, 5856000]
      outgate_bias: [11647000, -4635000, -3552000, 10385000]
      state: {stored: [[50, -92, 34, -80], [-35, 3, -30, -86]]}
      cell: {stored: [[-1527, 1964, -477, 465], [-2299, -69, -82, 2151]]}
      ingate_norm_weights: {stored: [21242, 11455, 30551, 30203]}
      forget_norm_weights: {stored: [-17123, 18179, 31122, 22254]}
      candidate_norm_weights: {stored: [13531, 31310, -23041, 31588]}
      outgate_norm_weights: {stored: [23106, 8307, 21392, -22368]}
      cell_clip: 0
      projection_clip: 0
      ingate_sum_scale: 0.0003
      forget_sum_scale: 0.0004
      candidate_sum_scale: 0.0005
      outgate_sum_scale: 0.0006
      hidden_zero_point: 0
      hidden_scale: 0.006
    outputs:
      next_state: {stored: [[-105, 48, -16, 13], [-119, 25, -10, 22]]}
      next_cell: {stored: [[-1389, 1170, -632, 465], [-1032, 509, -353, 285]]}
      output: {stored: [[-105, 48, -16, 13], [-119, 25, -10, 22]]}
    quantization:
      input: {scale: 0.0125, zero_point: -21}
      ingate_weights: {scale: 0.006}
      forget_weights: {scale: 0.007}
      candidate_weights: {scale: 0.008}
      outgate_weights: {scale: 0.005}
      ingate_recurrent_weights: {scale: 0.004}
      forget_recurrent_weights: {scale: 0.009}
      candidate_recurrent_weights: {scale: 0.0045}
      outgate_recurrent_weights: {scale: 0.0075}
      state: {scale: 0.006}
      cell: {scale: 0.0009765625}
      ingate_norm_weights: {scale: 3e-05}
      forget_norm_weights: {scale: 4e-05}
      candidate_norm_weights: {scale: 5e-05}
      outgate_norm_weights: {scale: 6e-05}
  - name: peepholes
    doc: The output gate's peephole sees the new cell. The others are zero, as the notes explain.
    source: a Python program, from the fixed-point formula
    like: unprojected
    inputs:
      ingate_peephole: {stored: [0, 0, 0, 0]}
      forget_peephole: {stored: [0, 0, 0, 0]}
      outgate_peephole: {stored: [8062, 16634, 16451, 20360]}
    outputs:
      next_state: {stored: [[-80, 62, -12, 14], [-117, 26, -8, 19]]}
      next_cell: {stored: [[-1389, 1170, -632, 465], [-1032, 509, -353, 285]]}
      output: {stored: [[-80, 62, -12, 14], [-117, 26, -8, 19]]}
    quantization:
      ingate_peephole: {scale: 2e-05}
      forget_peephole: {scale: 2.5e-05}
      outgate_peephole: {scale: 3.5e-05}
  - name: unnormalized
    doc: There is no layer norm, and the cell has a finer scale.
    source: a Python program, from the fixed-point formula
    like: unprojected
    inputs:
      ingate_bias: [0, 0, 0, 0]
      forget_bias: [0, 0, 0, 0]
      candidate_bias: [0, 0, 0, 0]
      outgate_bias: [0, 0, 0, 0]
      ingate_norm_weights: null
      forget_norm_weights: null
      candidate_norm_weights: null
      outgate_norm_weights: null
      ingate_sum_scale: 0.000244140625
      forget_sum_scale: 0.000244140625
      candidate_sum_scale: 0.000244140625
      outgate_sum_scale: 0.000244140625
    outputs:
      next_state: {stored: [[-36, 32, 18, 36], [-76, 28, 11, 33]]}
      next_cell: {stored: [[-1733, 2107, 1396, 1211], [-2352, 2953, 1029, 1186]]}
      output: {stored: [[-36, 32, 18, 36], [-76, 28, 11, 33]]}
    quantization:
      cell: {scale: 0.000244140625}
  - name: square_projection
    doc: A projection that keeps the width still applies.
    source: a Python program, from the fixed-point formula
    like: unprojected
    inputs:
      projection_weights:
        stored: [[61, 105, -50, -97],
                 [-103, -2, -125, -124],
                 [-33, 99, -20, -114],
                 [-15, -87, -55, -108]]
      projection_bias: [703, -88, -2566, 2594]
      hidden_zero_point: 9
      hidden_scale: 0.01
    outputs:
      next_state: {stored: [[-25, -2, -21, -28], [-46, 2, -31, -23]]}
      next_cell: {stored: [[-1347, 1325, -727, 375], [-1027, 490, -372, 320]]}
      output: {stored: [[-25, -2, -21, -28], [-46, 2, -31, -23]]}
    quantization:
      projection_weights: {scale: 0.004}
      state: {scale: 0.008, zero_point: -30}
  - name: saturated
    doc: The cell has the finest scale, and it and the output reach both ends of their ranges.
    source: a Python program, from the fixed-point formula
    like: unprojected
    inputs:
      ingate_bias: [300000000, 300000000, 300000000, 300000000]
      forget_bias: [300000000, 300000000, 300000000, 300000000]
      candidate_bias: [200000000, -200000000, -200000000, 200000000]
      cell: {stored: [[20000, -9000, -32768, 32767], [500, -700, -15000, 3000]]}
      outgate_bias: [200000000, 200000000, -200000000, 200000000]
      hidden_scale: 0.005
    outputs:
      next_state: {stored: [[127, -128, 0, 127], [127, -128, 0, 127]]}
      next_cell: {stored: [[32767, -32768, -32768, 32767], [32767, -32768, -32768, 32767]]}
      output: {stored: [[127, -128, 0, 127], [127, -128, 0, 127]]}
    quantization:
      cell: {scale: 3.0517578125e-05}
      state: {scale: 0.005}
  - name: many_outputs
    doc: The outputs leave a tail after vectors of 4, 16 or 32.
    source: a Python program, from the fixed-point formula
    inputs:
      input: {stored: [[44, -81]]}
      ingate_weights: {stored: [[-10, 65], [-60, 124], [68, -24], [-118, 84]]}
      forget_weights: {stored: [[-106, 115], [-91, -40], [-57, 89], [-39, 13]]}
      candidate_weights: {stored: [[-69, 66], [103, -88], [-40, 47], [-39, -46]]}
      outgate_weights: {stored: [[38, -102], [-50, -55], [-118, 21], [-12, 81]]}
      ingate_recurrent_weights:
        {stored: [[116, 70, 127, -48, 48, 65, -45, -28, 89, 50, 116, -98, 20, 20, 15, 40, -95, 66,
          -118, 58, 0, -95, -96, 75, 117, 24, 36, 127, 76, -13, 56, -99, -93, 1, 1], [37, -74, 6,
          -89, 105, 117, -110, -48, 5, -22, -85, 59, -96, -7, -126, -62, 104, 42, -70, -92, -25, -8,
          -116, 47, -45, -36, 1, 15, -28, -74, 13, -6, 43, -43, 76], [-59, -121, 69, -80, 0, 117, 4,
          77, -27, 53, 105, -49, 16, 21, 100, 59, -104, 80, 14, -10, -42, -79, -78, -58, 42, 36, 65,
          -32, 70, -33, -127, -14, 51, -91, 35], [-79, -34, 4, -29, -85, 78, -15, 104, 22, 74, 0,
          -127, 11, -13, -84, 59, 0, -104, 60, 3, -6, -29, -65, 36, 95, -4, 68, -45, 47, 100, 21,
          82, -77, 28, -113]]}
      forget_recurrent_weights:
        {stored: [[-86, -69, 66, -91, -117, -41, -84, -23, -116, -125, -76, -47, -95, 55, 1, -89,
          -108, 47, -85, -12, 57, 61, 105, -50, -97, -103, -2, -125, -124, -33, 99, -20, -114, -15,
          -87], [-55, -108, -32, -55, 27, 67, 121, 53, -60, 109, -66, -113, -31, -123, 68, 110, 12,
          125, -41, 78, -6, -18, -52, 57, -111, 25, 30, 22, -17, -102, 81, 61, -6, -9, -10], [62,
          -44, 34, -23, 33, 101, 124, 124, -6, -57, 86, -96, -114, -56, 57, 25, -48, -86, -109, -87,
          55, 80, -116, 39, -16, -34, 122, 2, 96, -9, -83, 89, -2, -103, -60], [83, 112, -124, 107,
          77, 103, -92, 87, 127, 62, 70, 88, -84, -95, -116, -23, 85, 11, 55, 108, 38, -2, 29, -16,
          105, -125, -100, 84, 90, 24, -74, -76, 47, 21, 54]]}
      candidate_recurrent_weights:
        {stored: [[-98, -60, -92, -88, 10, -54, -86, 24, 4, -81, 91, 51, -19, -124, -96, -118, 11,
          -100, 46, 72, 40, -66, -42, -30, -83, -93, 35, -39, -94, 6, 105, -91, -127, 76, -93], [70,
          -1, 54, 127, -47, 63, 9, 62, 2, 82, -15, -92, -7, -36, 41, -11, -91, 49, -102, -60, -24,
          125, -92, -13, -97, -98, 114, -94, 19, -110, 94, -43, 126, -125, -58], [-26, 13, -83, -10,
          126, -61, -16, -36, -42, 40, -88, 76, 23, 31, 18, 71, 72, -109, -35, -84, -44, 50, -86,
          -34, 47, 22, 74, -38, 115, 97, 92, -54, -99, 108, 82], [-22, 59, 1, 87, -64, -111, -21,
          37, -33, -103, -11, 64, 68, -76, 9, 57, -36, -34, -4, 111, -40, 33, 20, -55, 72, -40,
          -114, -69, -46, -7, -11, 56, -63, 76, 93]]}
      outgate_recurrent_weights:
        {stored: [[37, -102, -95, 43, -113, 87, -99, -107, 83, -59, -105, 100, -5, -44, 8, 73, -66,
          14, -122, -127, 9, 80, 80, 54, 12, -123, 40, -35, 46, -101, -53, -75, 111, 50, 92], [-76,
          100, -22, -109, -10, -93, -76, 31, 54, -69, 44, -72, 125, 125, -109, 46, -40, 66, -57,
          107, -74, -79, -33, -68, -47, 27, -3, 36, -69, 50, -21, 74, -83, -114, -6], [-57, -89, 40,
          9, -114, 121, 8, 81, 121, -105, 121, -48, 90, -119, 100, -121, 82, 72, 85, 90, 67, -67,
          17, -71, -13, 110, 24, -103, -123, -27, 109, -78, -40, -97, -73], [26, -107, -30, -26, 58,
          24, 28, -98, 34, -12, -74, -8, 52, -41, 119, -120, -22, 114, 10, 55, 1, -44, -7, 37, 82,
          21, -10, 113, -124, -1, -85, -62, -107, -91, -59]]}
      ingate_bias: [7408000, 4496000, -10033000, 5034000]
      forget_bias: [-7667000, -10616000, 1278000, 1867000]
      candidate_bias: [-11937000, -8001000, -8012000, 6886000]
      outgate_bias: [7900000, 891000, 7055000, 1731000]
      projection_weights:
        {stored: [[-44, -51, -109, -14], [-53, 99, 98, 44], [4, 13, 101, -69], [2, -14, 1, -88],
          [-103, 59, -91, -28], [-58, 7, -124, 99], [-6, 41, 61, 34], [-99, -59, -101, 97], [121,
          -18, 52, 74], [54, 70, 34, 8], [-2, -33, -55, 119], [-43, 8, 68, 86], [92, -19, -60, -25],
          [-43, -56, -44, 96], [-127, 6, -36, -20], [31, 74, 84, -120], [22, 102, 93, 9], [44, -81,
          -127, -23], [52, -89, -38, -53], [116, 99, -4, -40], [-31, -44, -101, 79], [-95, -12, 71,
          -30], [45, -68, -70, 51], [46, 106, 5, 58], [-34, -36, 18, 36], [67, 21, 46, 58], [80, -8,
          37, -22], [63, -123, 114, 115], [78, 31, -18, -40], [99, 36, -54, 91], [56, -101, -9,
          -105], [77, 80, -29, -37], [-76, 103, -81, 81], [-66, 61, -80, 123], [-23, 1, 11, 76]]}
      projection_bias:
        [2029, 423, 702, 1638, 3853, 3413, 1534, 1647, 2313, 2310, 1429, -1013, 690, -537,
         -708, -1119, 1801, 2978, 3282, -1092, -3666, -3259, -2757, 3414, -3900, -1537, -1731,
         1298, 3676, -3826, -3395, 3794, -255, 876, -192]
      state:
        {stored: [[105, -48, -62, 72, 115, -3, 10, -16, 90, 27, 56, -8, -63, 64, 69, -40, -94, 79,
          -125, 60, 110, 37, 43, 83, -40, -58, 20, 6, -100, -13, 6, -62, -36, 92, -26]]}
      cell: {stored: [[-1631, 951, 1281, -1147]]}
      ingate_norm_weights: {stored: [-8100, -29174, 17037, -14037]}
      forget_norm_weights: {stored: [23603, 22586, 31294, 17497]}
      candidate_norm_weights: {stored: [11191, 17893, 16063, -26118]}
      outgate_norm_weights: {stored: [-29430, -15246, 17022, -27589]}
      cell_clip: 0
      projection_clip: 0
      ingate_sum_scale: 0.0003
      forget_sum_scale: 0.0004
      candidate_sum_scale: 0.0005
      outgate_sum_scale: 0.0006
      hidden_zero_point: -13
      hidden_scale: 0.01
    outputs:
      next_state:
        {stored: [[22, 52, 24, 23, 69, 48, 38, 25, 12, 43, 18, 19, 5, 5, 30, 24, 52, 9, 8, 21, -13,
          5, -23, 60, -12, 5, -6, -14, 38, -9, -38, 51, 52, 47, 19]]}
      next_cell: {stored: [[-1463, 639, 1, 89]]}
      output:
        {stored: [[22, 52, 24, 23, 69, 48, 38, 25, 12, 43, 18, 19, 5, 5, 30, 24, 52, 9, 8, 21, -13,
          5, -23, 60, -12, 5, -6, -14, 38, -9, -38, 51, 52, 47, 19]]}
    quantization:
      input: {scale: 0.0125, zero_point: -21}
      ingate_weights: {scale: 0.006}
      forget_weights: {scale: 0.007}
      candidate_weights: {scale: 0.008}
      outgate_weights: {scale: 0.005}
      ingate_recurrent_weights: {scale: 0.004}
      forget_recurrent_weights: {scale: 0.009}
      candidate_recurrent_weights: {scale: 0.0045}
      outgate_recurrent_weights: {scale: 0.0075}
      projection_weights: {scale: 0.0078125}
      state: {scale: 0.0125, zero_point: 17}
      cell: {scale: 0.0009765625}
      ingate_norm_weights: {scale: 3e-05}
      forget_norm_weights: {scale: 4e-05}
      candidate_norm_weights: {scale: 5e-05}
      outgate_norm_weights: {scale: 6e-05}
  - name: equal_widths
    doc: Input and state are equally wide, so only their order tells the matrices apart.
    source: a Python program, from the fixed-point formula
    inputs:
      input: {stored: [[44, -81]]}
      ingate_weights: {stored: [[-10, 65], [-60, 124], [68, -24], [-118, 84]]}
      forget_weights: {stored: [[-106, 115], [-91, -40], [-57, 89], [-39, 13]]}
      candidate_weights: {stored: [[-69, 66], [103, -88], [-40, 47], [-39, -46]]}
      outgate_weights: {stored: [[38, -102], [-50, -55], [-118, 21], [-12, 81]]}
      ingate_recurrent_weights: {stored: [[116, 70], [127, -48], [48, 65], [-45, -28]]}
      forget_recurrent_weights: {stored: [[89, 50], [116, -98], [20, 20], [15, 40]]}
      candidate_recurrent_weights: {stored: [[-95, 66], [-118, 58], [0, -95], [-96, 75]]}
      outgate_recurrent_weights: {stored: [[117, 24], [36, 127], [76, -13], [56, -99]]}
      ingate_bias: [-1632000, 11605000, -5979000, 8006000]
      forget_bias: [-8440000, 676000, 6025000, 1754000]
      candidate_bias: [2879000, 9368000, 8737000, 2627000]
      outgate_bias: [134000, 3115000, -3378000, 11634000]
      projection_weights: {stored: [[-36, 1, 15, -28], [-74, 13, -6, 43]]}
      projection_bias: [180, -1749]
      state: {stored: [[-60, -122]]}
      cell: {stored: [[-1429, 2235, -1296, 1418]]}
      ingate_norm_weights: {stored: [-17359, -26068, 19491, 31482]}
      forget_norm_weights: {stored: [-22165, 16752, -17797, 22505]}
      candidate_norm_weights: {stored: [-16448, 30385, 11762, 24221]}
      outgate_norm_weights: {stored: [28848, 18215, -19157, 21824]}
      cell_clip: 0
      projection_clip: 0
      ingate_sum_scale: 0.0003
      forget_sum_scale: 0.0004
      candidate_sum_scale: 0.0005
      outgate_sum_scale: 0.0006
      hidden_zero_point: -13
      hidden_scale: 0.01
    outputs:
      next_state: {stored: [[13, 33]]}
      next_cell: {stored: [[-479, 2305, -423, 629]]}
      output: {stored: [[13, 33]]}
    quantization:
      input: {scale: 0.0125, zero_point: -21}
      ingate_weights: {scale: 0.006}
      forget_weights: {scale: 0.007}
      candidate_weights: {scale: 0.008}
      outgate_weights: {scale: 0.005}
      ingate_recurrent_weights: {scale: 0.004}
      forget_recurrent_weights: {scale: 0.009}
      candidate_recurrent_weights: {scale: 0.0045}
      outgate_recurrent_weights: {scale: 0.0075}
      projection_weights: {scale: 0.0078125}
      state: {scale: 0.0125, zero_point: 17}
      cell: {scale: 0.0009765625}
      ingate_norm_weights: {scale: 3e-05}
      forget_norm_weights: {scale: 4e-05}
      candidate_norm_weights: {scale: 5e-05}
      outgate_norm_weights: {scale: 6e-05}
  - name: kept_cell
    doc: The biases shut the input gate and open the others. There are enough cells to show a bias.
    source: a Python program, in real numbers. The cell stays, and the output is its tanh.
    like: unprojected
    inputs:
      input:
        {stored: [[-83, -46, -9], [28, 65, 102], [-116, -79, -42], [-5, 32, 69], [106, -112, -75],
          [-38, -1, 36], [73, 110, -108], [-71, -34, 3]]}
      state:
        {stored: [[-77, -24, 29, 82], [-120, -67, -14, 39], [92, -110, -57, -4], [49, 102, -100,
          -47], [6, 59, 112, -90], [-37, 16, 69, 122], [-80, -27, 26, 79], [-123, -70, -17, 36]]}
      cell:
        {stored: [[40, -61, 82, -103], [-124, 145, -166, 187], [-208, 229, -250, 271], [292, -313,
          334, -355], [376, -397, 418, -439], [-460, 481, -502, 523], [-544, 565, -586, 607], [628,
          -649, 670, -691]]}
      ingate_bias: [-400000000, -400000000, -400000000, -400000000]
      forget_bias: [300000000, 300000000, 300000000, 300000000]
      candidate_bias: [0, 0, 0, 0]
      outgate_bias: [200000000, 200000000, 200000000, 200000000]
      ingate_norm_weights: {stored: [1, 1, 1, 1]}
      forget_norm_weights: {stored: [1, 1, 1, 1]}
      candidate_norm_weights: {stored: [1, 1, 1, 1]}
      outgate_norm_weights: {stored: [1, 1, 1, 1]}
      hidden_scale: 0.008
    outputs:
      next_state:
        {stored: [[5, -7, 10, -13], [-15, 18, -20, 23], [-25, 27, -30, 32], [35, -37, 39, -42], [44,
          -46, 48, -51], [-53, 55, -57, 59], [-61, 63, -65, 66], [68, -70, 72, -74]]}
      next_cell:
        {stored: [[40, -61, 82, -103], [-124, 145, -166, 187], [-208, 229, -250, 271], [292, -313,
          334, -355], [376, -397, 418, -439], [-460, 481, -502, 523], [-544, 565, -586, 607], [628,
          -649, 670, -691]]}
      output:
        {stored: [[5, -7, 10, -13], [-15, 18, -20, 23], [-25, 27, -30, 32], [35, -37, 39, -42], [44,
          -46, 48, -51], [-53, 55, -57, 59], [-61, 63, -65, 66], [68, -70, 72, -74]]}
    quantization:
      state: {scale: 0.008}
