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
sample:
  skip: its last bits depend on fixed-point approximations that the documentation does not give.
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
  - name: many_units
    doc: The units leave a tail after vectors of 4, 16 or 32. Two recurrent rows alternate.
    source: a Python program, from the fixed-point formula
    inputs:
      input: {stored: [[172]]}
      ingate_weights:
        {stored: [[47], [117], [192], [67], [251], [195], [103], [9], [211], [21], [242], [36],
          [87], [70], [216], [88], [140], [58], [193], [230], [39], [87], [174], [88], [81], [165],
          [25], [77], [72], [9], [148], [115], [208], [243], [197]]}
      forget_weights:
        {stored: [[254], [79], [175], [192], [82], [99], [216], [177], [243], [29], [147], [147],
          [142], [167], [32], [193], [9], [185], [127], [32], [31], [202], [244], [151], [163],
          [254], [203], [114], [183], [28], [34], [128], [128], [164], [53]]}
      candidate_weights:
        {stored: [[133], [38], [232], [244], [17], [79], [132], [105], [42], [186], [31], [120],
          [1], [65], [231], [169], [57], [35], [102], [119], [11], [174], [82], [91], [128], [142],
          [99], [53], [140], [121], [170], [84], [203], [68], [6]]}
      outgate_weights:
        {stored: [[196], [47], [127], [244], [131], [204], [100], [180], [232], [78], [143], [148],
          [227], [186], [23], [207], [141], [117], [85], [48], [49], [69], [169], [163], [192],
          [95], [197], [94], [0], [113], [178], [36], [162], [48], [93]]}
      ingate_recurrent_weights:
        {stored: &recurrent [&even [40, 108, 112, 80, 171, 92, 192, 63, 44, 125, 130, 22, 124, 152,
          172, 83, 222, 205, 135, 211, 227, 53, 245, 62, 157, 212, 8, 202, 41, 162, 174, 189, 203,
          253, 200], &odd [117, 55, 213, 244, 68, 47, 7, 248, 56, 85, 86, 70, 19, 171, 70, 96, 251,
          101, 86, 105, 21, 244, 139, 171, 67, 224, 157, 149, 209, 69, 239, 219, 1, 161, 168],
          *even, *odd, *even, *odd, *even, *odd, *even, *odd, *even, *odd, *even, *odd, *even, *odd,
          *even, *odd, *even, *odd, *even, *odd, *even, *odd, *even, *odd, *even, *odd, *even, *odd,
          *even, *odd, *even, *odd, *even]}
      forget_recurrent_weights: {stored: *recurrent}
      candidate_recurrent_weights: {stored: *recurrent}
      outgate_recurrent_weights: {stored: *recurrent}
      ingate_bias:
        {stored: [3201, 15761, 10615, -4711, 7616, -8331, -7620, 15863, 8784, 12133, 10653, -1815,
          18727, -18512, 13358, -1613, -10708, -6989, 15986, 9456, -8744, -3285, -7741, 17241, 4350,
          -4022, -6364, -8370, -14801, 5455, 16173, 5481, 3601, -9214, -5753]}
      forget_bias:
        {stored: [-2292, 4300, 5194, 6763, 15738, -3138, -5813, -15990, -4877, -19147, 4431, -10852,
          5170, 16316, -12258, -7829, 3217, 9556, -3001, 4201, -774, 15947, -9291, -3922, -16771,
          -16031, -16511, -2944, -19235, 3269, -19803, -9858, 7753, -7025, 6098]}
      candidate_bias:
        {stored: [853, -12953, 15742, 5630, 3560, 77, -8487, 9421, 17236, 10784, -17349, 4025,
          17447, 11609, 18014, -13720, 15879, 9597, -12553, -16083, 4616, -8607, 13625, 14217,
          14172, 10567, 18502, -7752, -4853, -13413, -8060, 5343, 2504, -17040, 12503]}
      outgate_bias:
        {stored: [-7325, 18439, -3195, 2010, -8312, -5094, 995, 1003, 13902, 16350, 11419, 9836,
          -5824, 6535, 19730, -800, 1046, -6634, 5287, 14491, -223, -3134, 4504, -6658, -12491, 49,
          -17021, -9736, -6072, -19642, 17321, 5240, 15760, -17031, 18340]}
      cell:
        {stored: [[870, 1182, -2746, -1855, 1066, -4972, -3577, -1892, -4353, 791, 2339, -2156,
          3374, 1262, 1826, -3561, 1642, -68, -2376, -1015, -2884, 1112, 328, -1505, 3702, 2334,
          558, 2932, -3361, 117, 4463, -776, -1500, 2524, -3615]]}
      state:
        {stored: [[175, 197, 233, 48, 166, 36, 132, 251, 241, 203, 39, 221, 235, 190, 173, 203, 42,
          160, 129, 236, 175, 162, 42, 42, 108, 202, 170, 252, 232, 46, 231, 207, 109, 218, 105]]}
    outputs:
      next_cell:
        {stored: [[358, 715, -1217, -791, 626, -2461, -1806, -479, -1736, 800, 870, -796, 1995,
          1150, 1016, -1860, 1028, 359, -1392, -638, -1364, 729, 301, -280, 1715, 1491, 461, 1699,
          -1488, 61, 1644, -54, -820, 1269, -1698]]}
      next_state:
        {stored: [[138, 155, 96, 102, 145, 72, 83, 112, 81, 157, 155, 100, 172, 165, 162, 78, 157,
          140, 89, 104, 91, 152, 137, 119, 166, 172, 140, 173, 90, 130, 175, 126, 102, 163, 79]]}
    quantization:
      ingate_weights: {scale: 0.002, zero_point: 125}
      ingate_bias: {scale: 1.5625e-05}
      forget_bias: {scale: 1.5625e-05}
      candidate_bias: {scale: 1.5625e-05}
      outgate_bias: {scale: 1.5625e-05}
      cell: {scale: 0.00048828125}
