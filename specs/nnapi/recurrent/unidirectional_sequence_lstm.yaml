op: UNIDIRECTIONAL_SEQUENCE_LSTM
code: 92
summary: Runs the cell of LSTM over a sequence, from its first step to its last.
heavy: true
include:
  - {use: recurrent_types, with: {since: 3}}
inputs:
  - use: sequence_input
  - {use: lstm_weights, with: {empty: run, stray_bias: never}}
  - {use: lstm_state, with: {enforced: run}}
  - {use: lstm_options, with: {negative_clip: never}}
  - {name: time_major, scalar: bool}
  - {use: lstm_norms, with: {empty: run}}
outputs:
  - {name: output, tensor: T, shape: [Major, Minor, Y], doc: The output of every step.}
  - {use: lstm_new_state, with: {trailing: true, since: 4}}
accuracy:
  # A gate's sum, a projection or norm, the activations, and each step's update of the cell.
  # Adding a zero rounds nothing.
  terms: min(I, len([x for x in input if x != 0])) + Y + U + 8 + 3 * L
notes:
  - Android's reference ignores a negative threshold, and a projection bias without a projection.
    It refuses both in LSTM, and so does this spec, but a driver does not have to.
examples:
  - name: time_major
    doc: Three steps for a batch of two.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[-0.75, -0.5], [-1.25, 0.75]],
         [[-0.25, 1], [0.5, -0.75]],
         [[0.5, -1.5], [-0.25, 1.5]]]
      input_to_input: [[-0.75, -0.25], [-0.5, -0.5], [0.5, 1], [-0.25, 0]]
      input_to_forget: [[0.25, 0.25], [0.75, -0.5], [0.5, 0.25], [-0.75, 0.5]]
      input_to_cell: [[0, 0.25], [1, -1], [0.75, -0.5], [0.5, 0.75]]
      input_to_output: [[0, 1], [0.5, 0], [0.25, -0.5], [-0.5, 0.5]]
      recurrent_to_input:
        [[0.5, 0.5, 0.75, 0.5],
         [-1, -0.5, 0.75, -0.5],
         [0.5, -0.25, -1, -1],
         [-1, 0.5, 0.75, 0]]
      recurrent_to_forget:
        [[0.75, 0, 1, -0.5],
         [0.75, -0.5, 1, 0.5],
         [0.25, -0.5, -0.25, -0.25],
         [1, 0.75, 0.75, -0.25]]
      recurrent_to_cell:
        [[1, -1, 0.75, -0.25],
         [-1, -1, -0.75, -0.5],
         [0.5, 0.75, -0.25, 1],
         [-0.5, 0.5, 0.25, -0.75]]
      recurrent_to_output:
        [[-0.25, -1, -1, 1],
         [0.5, 0.75, 1, -0.75],
         [-1, 1, 0.25, -0.5],
         [-0.5, -0.5, 0.75, 0.75]]
      input_bias: [0.5, -0.25, -0.25, -1]
      forget_bias: [1, 0.5, 1, 1]
      cell_bias: [0.5, 1, 0.25, -1]
      output_bias: [-0.5, -0.25, 0.25, -0.25]
      output_state: [[0.75, 0.5, -1, -0.25], [-0.5, 1, -0.75, 0.25]]
      cell_state: [[1.5, -0.5, 1, 0.5], [1, 0.25, 1.75, -2]]
      activation: tanh
      cell_clip: 0
      projection_clip: 0
      time_major: true
    outputs:
      output:
        [[[0.1936067, -0.0315303, 0.3753756, 0.0480002],
          [-0.148748, -0.0500757, 0.467236, -0.512445]],
         [[0.4644295, -0.139861, 0.1920918, 0.1053291],
          [0.0139829, 0.288032, 0.4704219, -0.2782611]],
         [[0.1018973, 0.1233919, 0.3189568, -0.01854],
          [0.2728704, -0.071143, 0.0172677, -0.5453323]]]
    types: [float32, float16]
  - name: batch_major
    doc: With the final states.
    source: PyTorch 1.13 in float64
    like: time_major
    inputs:
      input: [[[-1, 0.5], [-1.5, -1.25], [-0.25, 1]], [[1.5, -0.75], [-1, 0.25], [1.5, -0.25]]]
      time_major: false
    outputs:
      output:
        [[[0.4101976, -0.0670869, 0.2119856, 0.0879196],
          [0.1128401, -0.0005304, 0.16964, 0.0138014],
          [0.5318183, -0.0738003, 0.0078204, -0.0506518]],
         [[0.037408, 0.1811537, 0.8447836, -0.072363],
          [0.1377848, -0.1694499, 0.3926023, -0.5395376],
          [0.1356346, 0.1059556, 0.5669806, -0.1190356]]]
      new_output_state:
        [[0.5318183, -0.0738003, 0.0078204, -0.0506518],
         [0.1356346, 0.1059556, 0.5669806, -0.1190356]]
      new_cell_state:
        [[1.5848679, -0.1617754, 0.0193777, -0.0829316],
         [1.027355, 0.1375065, 1.1538755, -0.5790533]]
    types: [float32, float16]
  - name: peepholes
    doc: The clipped cell state is what the next step starts from.
    source: NumPy, from the formula
    like: time_major
    inputs:
      cell_to_input: [-0.75, -0.75, 0.5, 1]
      cell_to_forget: [1, -1, 0.25, 1]
      cell_to_output: [1, -0.75, 0.5, -1]
      cell_clip: 0.75
    outputs:
      output:
        [[[0.2878888, -0.0457159, 0.3667956, 0.0339815],
          [0.0841884, -0.0504967, 0.4794835, -0.4482786]],
         [[0.4503727, -0.181403, 0.1314266, 0.0702534],
          [0.083175, 0.2536049, 0.5027554, -0.1881474]],
         [[0.1422892, 0.1180797, 0.2870125, -0.0285104],
          [0.4361516, -0.0547376, 0.0423096, -0.2527064]]]
      new_output_state:
        [[0.1422892, 0.1180797, 0.2870125, -0.0285104],
         [0.4361516, -0.0547376, 0.0423096, -0.2527064]]
      new_cell_state:
        [[0.75, 0.2424636, 0.4560497, -0.1161546], [0.75, -0.0860539, 0.0905961, -0.3555668]]
  - name: coupled_relu
    source: NumPy, from the formula
    like: peepholes
    inputs:
      input_to_input: null
      recurrent_to_input: null
      cell_to_input: null
      input_bias: null
      activation: relu
      cell_clip: 0
    outputs:
      new_output_state: null
      new_cell_state: null
      output:
        [[[0.7670398, 0, 0.5473758, 0.0476234], [0.4795331, 0.0037556, 0.8550311, 0]],
         [[0.9944654, 0, 0.260315, 0.218314], [0.1235605, 0.0780786, 0.7918473, 0]],
         [[0.359637, 0.048284, 0.6700063, 0.0526697], [0.5157098, 0.0379098, 0.4267511, 0]]]
  - name: projection
    doc: The projected output is what the next step reads.
    source: PyTorch 1.13 in float64
    like: batch_major
    inputs:
      recurrent_to_input:
        [[0.5, -0.75, 0], [0.25, 0.75, -0.75], [-0.75, 0, -0.75], [-0.5, -0.25, 0.5]]
      recurrent_to_forget: [[-0.25, -0.25, 0.75], [0, -1, 0], [0.75, -1, 0.5], [0.75, 1, -0.75]]
      recurrent_to_cell: [[0.5, 0.5, -0.5], [-0.75, 0.25, 0], [0, 0.25, 0.25], [-0.75, 0.5, 0]]
      recurrent_to_output:
        [[0.75, -0.5, -0.75], [-0.5, -1, -0.25], [-0.75, 0, -0.5], [-0.25, -0.5, 0]]
      projection: [[0.75, 0.5, -1.25, 0.75], [-0.25, 1.5, 1, 1.25], [1.25, -1, 1, 1.5]]
      output_state: [[-1, 1, 1], [1, -0.25, -0.75]]
    outputs:
      new_output_state: null
      new_cell_state: null
      output:
        [[[0.1244638, 0.4314069, 0.5972405],
          [0.0191004, 0.1675388, 0.0779513],
          [0.4306551, -0.1563616, 0.4397341]],
         [[-0.3929353, 0.8787772, 0.5439983],
          [-0.5569413, -0.2366129, -0.241673],
          [-0.5721154, 0.9755115, 0.3472491]]]
  - name: projection_clipped
    source: NumPy, from the formula
    like: projection
    inputs:
      projection_bias: [-0.75, 0.5, -0.5]
      projection_clip: 0.625
    outputs:
      output:
        [[[-0.625, 0.625, 0.0972405],
          [-0.625, 0.625, -0.5262924],
          [-0.1263949, 0.5203005, -0.2431626]],
         [[-0.625, 0.625, 0.0439983], [-0.625, 0.2630293, -0.625], [-0.625, 0.625, -0.2498411]]]
  - name: layer_norm
    doc: Every option at once.
    source: NumPy, from the formula
    like: projection_clipped
    inputs:
      cell_to_input: [-0.75, -0.25, -1, 0.5]
      cell_to_forget: [-0.5, 0.5, 1, 0.25]
      cell_to_output: [1, 0.75, 1, -0.25]
      cell_clip: 1.25
      input_norm: [0.75, 0.25, 0.5, 0.5]
      forget_norm: [1, 1.5, 1, 0.75]
      cell_norm: [1.5, 1.5, 1, 0.5]
      output_norm: [0.25, 1, 1.5, 0.25]
    outputs:
      output:
        [[[-0.625, 0.625, 0.5783578],
          [-0.625, 0.625, -0.0656446],
          [-0.5549308, 0.3785615, -0.1976525]],
         [[-0.625, 0.625, -0.261434],
          [-0.625, 0.4073057, -0.2814953],
          [-0.625, 0.625, -0.4496283]]]
      new_output_state: [[-0.5549308, 0.3785615, -0.1976525], [-0.625, 0.625, -0.4496283]]
      new_cell_state:
        [[0.6756573, -0.0524556, -0.0318764, -0.0486628],
         [0.3078684, 0.5208608, 0.7396682, -0.7627439]]
    types: [float32, float16]
  - name: coupled_layer_norm
    source: NumPy, from the formula
    like: time_major
    inputs:
      input_to_input: null
      recurrent_to_input: null
      input_bias: null
      forget_norm: [0.5, 1.25, 1.5, 0.5]
      cell_norm: [1.25, 0.75, 1.5, 1]
      output_norm: [1, 0.25, 1, 0.25]
    outputs:
      output:
        [[[0.3922911, 0.1382074, 0.5572447, 0.0940575],
          [0.302265, 0.0762861, 0.6068845, -0.4229414]],
         [[0.3032953, -0.0028226, 0.0782727, 0.0978133],
          [0.0709552, 0.1516379, 0.3641666, -0.3663881]],
         [[0.0901204, 0.0323307, 0.4177777, -0.1033935],
          [0.2824782, 0.0527902, 0.0235111, -0.3948664]]]
