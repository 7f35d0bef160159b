op: BIDIRECTIONAL_SEQUENCE_LSTM
code: 42
summary: Runs one cell of LSTM forward over a sequence, and another backward.
doc: With cross-linking, the auxiliary term joins each gate's sum ahead of any layer norm.
heavy: true
groups: [fw, bw]
include:
  - {use: recurrent_types, with: {since: 3}}
inputs:
  - {use: sequence_input, with: {empty: never}}
  - {use: lstm_weights, with: {p: fw_, rule: fw-, U: Uf, Y: Yf}}
  - {use: lstm_weights, with: {p: bw_, rule: bw-, U: Ub, Y: Yb, I: bw_input_width}}
  - {use: lstm_state, with: {p: fw_, U: Uf, Y: Yf}}
  - {use: lstm_state, with: {p: bw_, U: Ub, Y: Yb}}
  - use: bidirectional
    with:
      fw_width: Yf
      bw_width: Yb
      fw_aux_weights: fw_aux_to_forget
      bw_aux_weights: bw_aux_to_forget
      drop_bw_aux_weights:
        bw_aux_to_input.present: false
        bw_aux_to_forget.present: false
        bw_aux_to_cell.present: false
        bw_aux_to_output.present: false
      final_state: fw_new_cell_state
      empty: never
      wrong_merge: never
  - {use: lstm_aux_weights, with: {p: fw_, rule: fw-, U: Uf}}
  - {use: lstm_aux_weights, with: {p: bw_, rule: bw-, U: Ub}}
  - use: lstm_options
  - {name: merge_outputs, scalar: bool}
  - {name: time_major, scalar: bool}
  - {use: lstm_norms, with: {p: fw_, rule: fw-, U: Uf}}
  - {use: lstm_norms, with: {p: bw_, rule: bw-, U: Ub}}
outputs:
  - {use: lstm_new_state, with: {p: fw_, U: Uf, Y: Yf, trailing: true, since: 4}}
  - {use: lstm_new_state, with: {p: bw_, U: Ub, Y: Yb}}
rules:
  directions-alike:
    require: >-
      fw_coupled == bw_coupled
      and fw_cell_to_forget.present == bw_cell_to_forget.present
      and fw_projection.present == bw_projection.present
      and fw_forget_norm.present == bw_forget_norm.present
    says: the directions agree on coupling, peepholes, projection and layer norm
    violate:
      fw_cell_to_input.present: false
      fw_cell_to_forget.present: false
      fw_cell_to_output.present: false
    enforced: never
  cross-linked-width:
    when: cross_linked
    require: A == I
    says: a cross-linked auxiliary input is as wide as the input
    violate:
      aux_input.shape: [Major, Minor, I + 1]
      fw_aux_to_input.shape: [Uf, I + 1]
      fw_aux_to_forget.shape: [Uf, I + 1]
      fw_aux_to_cell.shape: [Uf, I + 1]
      fw_aux_to_output.shape: [Uf, I + 1]
      bw_aux_to_input.shape: [Ub, I + 1]
      bw_aux_to_forget.shape: [Ub, I + 1]
      bw_aux_to_cell.shape: [Ub, I + 1]
      bw_aux_to_output.shape: [Ub, I + 1]
    enforced: never
  coupled-aux-weights-declared:
    when: cross_linked and fw_coupled
    require: >-
      fw_aux_to_input.declared_shape == [Uf, I] and bw_aux_to_input.declared_shape == [Ub, I]
    says: a coupled input gate's omitted auxiliary weights are declared with the shape of the others
    violate:
      fw_input_to_input.present: false
      fw_recurrent_to_input.present: false
      fw_input_bias.present: false
      fw_aux_to_input.shape: [1, 1]
      fw_aux_to_input.present: false
      bw_input_to_input.present: false
      bw_recurrent_to_input.present: false
      bw_input_bias.present: false
      bw_aux_to_input.present: false
    severity: warning
    enforced: never
sample:
  # Real models have directions of one size and no layer norm, and some engines take no others.
  cases:
    alike_batch_major: {Uf: 4, Ub: 4, Major: 2, Minor: 3, normalized: 0, projected: 0, linking: 0, time_major: 0}
    alike_time_major: {Uf: 4, Ub: 4, Major: 2, Minor: 3, normalized: 0, projected: 0, linking: 0, time_major: 1}
accuracy:
  # A gate's sum, a projection or norm, the activations, and each step's update of the cell.
  # Adding a zero rounds nothing.
  terms: >-
    min(I, len([x for x in input if x != 0]))
    + (A if aux_input.present else 0) + max(Yf + Uf, Yb + Ub) + 8 + 3 * L
notes:
  - The last three rules are limits of Android's reference that the documentation does not state.
    It takes the backward cell's options for both directions, and refuses what breaks the other two.
  - The documentation gives the forward states the backward sizes, which is a slip.
  - The documentation shows the auxiliary input as time-major only. In the CTS vectors it has the
    input's layout.
examples:
  - name: separate
    doc: Three steps for a batch of two. The directions differ in size.
    source: PyTorch 1.13 in float64, one direction at a time
    inputs:
      input: [[[0.5, 0.5], [1.5, 1.25]], [[-1, 1.25], [0.5, 0.25]], [[-1, -1.25], [1.25, -0.25]]]
      fw_input_to_input: [[0, 0], [0.25, 0.75], [-0.25, 0.5]]
      fw_input_to_forget: [[0, -0.25], [0.75, 0.5], [-0.75, -0.25]]
      fw_input_to_cell: [[0.25, 1], [0, 0.5], [-0.25, -0.5]]
      fw_input_to_output: [[-1, 0], [-0.5, 0], [-0.75, 0.75]]
      fw_recurrent_to_input: [[1, -0.5, 1], [0.75, -0.75, 0.5], [1, 0.25, -0.25]]
      fw_recurrent_to_forget: [[-1, -1, -0.5], [1, 1, -0.5], [0.5, 0.25, 0.5]]
      fw_recurrent_to_cell: [[0.5, 0.5, -0.25], [1, -0.5, -0.75], [0, 1, -0.75]]
      fw_recurrent_to_output: [[0.5, 0.25, -0.75], [-0.5, 0, 0.75], [0.5, 0, 0.25]]
      fw_input_bias: [0.25, -1, 1]
      fw_forget_bias: [0.5, 0.25, -0.75]
      fw_cell_bias: [0.75, 1, -0.25]
      fw_output_bias: [0.5, -0.75, 1]
      bw_input_to_input: [[0.75, -0.75], [-0.5, -0.75], [-1, 0.75], [-0.75, 1]]
      bw_input_to_forget: [[-1, 0.75], [-1, 0.25], [-0.5, 0.25], [-0.75, -0.25]]
      bw_input_to_cell: [[-0.25, -0.75], [1, 0.5], [1, -0.75], [0.25, 0.75]]
      bw_input_to_output: [[-1, -0.75], [0.25, -0.5], [-1, -1], [0, 0.5]]
      bw_recurrent_to_input:
        [[-0.25, -0.75, 1, 0.25],
         [0.25, 0, -0.5, 0.75],
         [1, 0.75, -0.25, 0],
         [1, 0.5, -0.25, 1]]
      bw_recurrent_to_forget:
        [[1, 0.25, -0.75, -0.25],
         [-0.25, -0.25, -0.5, 0.5],
         [0.25, 0.25, -0.5, 0.25],
         [0.5, -0.75, 0.25, -1]]
      bw_recurrent_to_cell:
        [[0.25, 0, 1, -0.25],
         [0.75, 0.25, 0, 0.25],
         [-0.5, 0.5, -1, 0.25],
         [0.75, -0.75, 0.5, 0.75]]
      bw_recurrent_to_output:
        [[-1, -0.75, -0.5, 0], [-1, 0.5, 0.5, 1], [0.5, 0.25, -0.75, 0.25], [0, 1, -0.25, 0]]
      bw_input_bias: [1, 0.25, -0.75, -0.5]
      bw_forget_bias: [-0.25, 0.5, -0.75, -0.5]
      bw_cell_bias: [0.5, -1, 0.25, -0.25]
      bw_output_bias: [0.25, -0.5, 1, 0.75]
      fw_output_state: [[1, -0.25, -1], [-1, 0.25, 0.75]]
      fw_cell_state: [[-2, 2, -1], [0.75, 1.5, 0.25]]
      bw_output_state: [[0.5, -0.5, 1, 0.75], [0.25, -0.75, -0.25, 0.75]]
      bw_cell_state: [[2, -1, 1.75, 1], [-1.5, 0.25, -1.75, 0.25]]
      activation: tanh
      cell_clip: 0
      projection_clip: 0
      time_major: true
      merge_outputs: false
    outputs:
      fw_output:
        [[[-0.3487147, 0.0933321, -0.2442415], [0.0866545, 0.3038448, -0.2690565]],
         [[0.0523612, 0.3867945, -0.3463214], [0.4222414, 0.1736849, -0.0702297]],
         [[-0.1236225, 0.187523, 0.2446019], [0.2928806, 0.1332429, -0.0891551]]]
      bw_output:
        [[[0.1510341, -0.2503942, -0.0197704, 0.4585816],
          [-0.0509712, 0.0489407, 0.021177, 0.2398141]],
         [[0.4145275, -0.1072749, -0.4104951, 0.5990154],
          [-0.0505544, -0.0047354, 0.0554181, 0.0095179]],
         [[0.7573706, -0.5452186, 0.2452903, 0.2357971],
          [-0.0985276, 0.1438276, -0.176316, 0.1218884]]]
    types: [float32, float16]
  - name: merged_batch_major
    source: PyTorch 1.13 in float64, one direction at a time
    like: separate
    inputs:
      input: [[[1.25, -1.5], [0.5, -1.5], [1, 0.5]], [[-0.25, -0.75], [-0.25, 0.5], [-0.75, 1.5]]]
      time_major: false
      merge_outputs: true
    outputs:
      fw_output: null
      bw_output: null
      output:
        [[[-0.5052516, 0.0644963, 0.0748147, 0.3447946, -0.1439297, 0.0547958, 0.0145344],
          [-0.3619496, 0.1881804, 0.0694721, 0.5160992, -0.3912363, 0.1226029, 0.0715596],
          [-0.1177147, 0.1560321, -0.1945699, 0.1137844, -0.0712916, 0.0717711, 0.3434028]],
         [[0.1264949, 0.1249201, 0.0284451, 0.1048603, -0.4461951, -0.0372584, -0.0575421],
          [0.4026724, 0.1354558, -0.1999955, -0.5923633, -0.2803248, -0.3559064, 0.0558772],
          [0.5845935, 0.2188732, -0.4657842, -0.5286144, -0.0287709, -0.5886313, 0.515876]]]
    types: [float32, float16]
  - name: peepholes
    doc: With the final states. The backward ones are those of step 0.
    source: NumPy, from the formula
    like: separate
    inputs:
      fw_cell_to_input: [-0.75, 0.5, -0.75]
      fw_cell_to_forget: [-0.5, -0.75, -0.5]
      fw_cell_to_output: [0.5, 0.5, -0.75]
      bw_cell_to_input: [-0.25, -0.25, -0.5, -0.25]
      bw_cell_to_forget: [-0.5, -0.25, -0.25, -1]
      bw_cell_to_output: [0.25, -0.75, -0.5, -0.75]
      cell_clip: 0.75
    outputs:
      fw_output:
        [[[-0.4117118, 0.0844521, -0.3328321], [0.1012627, 0.2571845, -0.276651]],
         [[-0.0302055, 0.2723163, -0.3654647], [0.3746708, 0.1793535, -0.1008288]],
         [[-0.1990075, 0.0732822, 0.2132666], [0.278322, 0.1400283, -0.0882111]]]
      bw_output:
        [[[0.016274, -0.1638506, -0.0027747, 0.2522461],
          [-0.0511702, 0.0422516, 0.0180563, 0.2093556]],
         [[0.3181726, -0.1320567, -0.421646, 0.3648405],
          [-0.1068132, -0.0143771, 0.0543253, -0.0150865]],
         [[0.5411169, -0.4564145, 0.2247549, 0.1319044],
          [-0.1580135, 0.124142, -0.2245385, 0.1031836]]]
      fw_new_output_state: [[-0.1990075, 0.0732822, 0.2132666], [0.278322, 0.1400283, -0.0882111]]
      fw_new_cell_state: [[-0.2395801, 0.1864746, 0.3676802], [0.6738956, 0.75, -0.1648008]]
      bw_new_output_state:
        [[0.016274, -0.1638506, -0.0027747, 0.2522461],
         [-0.0511702, 0.0422516, 0.0180563, 0.2093556]]
      bw_new_cell_state:
        [[0.0466101, -0.4665644, -0.0043987, 0.4012407],
         [-0.5969375, 0.1312698, 0.1425169, 0.2841243]]
  - name: coupled_sigmoid
    source: NumPy, from the formula
    like: peepholes
    inputs:
      fw_input_to_input: null
      fw_recurrent_to_input: null
      fw_cell_to_input: null
      fw_input_bias: null
      bw_input_to_input: null
      bw_recurrent_to_input: null
      bw_cell_to_input: null
      bw_input_bias: null
      activation: sigmoid
      cell_clip: 0
      merge_outputs: true
    outputs:
      fw_output: null
      bw_output: null
      fw_new_output_state: null
      fw_new_cell_state: null
      bw_new_output_state: null
      bw_new_cell_state: null
      output:
        [[[0.1359815, 0.1614233, 0.3908807, 0.1825661, 0.2255252, 0.2714452, 0.4128383],
          [0.1158783, 0.3632829, 0.3216062, 0.040912, 0.2122718, 0.074705, 0.4943585]],
         [[0.3022486, 0.4559653, 0.5089845, 0.267088, 0.0952771, 0.3685282, 0.4826039],
          [0.3953446, 0.2796766, 0.3900799, 0.1736082, 0.2274089, 0.3080977, 0.4163751]],
         [[0.3971503, 0.3716429, 0.4067389, 0.6454641, 0.2287521, 0.5904169, 0.1581289],
          [0.2737653, 0.2015317, 0.2799096, 0.1921222, 0.2452779, 0.292095, 0.2397178]]]
  - name: cross_linked
    doc: Both directions read both inputs.
    source: PyTorch 1.13 in float64, one direction at a time
    like: merged_batch_major
    inputs:
      aux_input:
        [[[1.5, -1], [-1.25, 1.5], [-0.75, 1.5]], [[-0.75, 0.75], [-1.5, -0.5], [-1, 1.25]]]
      fw_aux_to_input: [[0.75, 0.25], [0.25, -0.25], [-0.75, 1]]
      fw_aux_to_forget: [[-0.75, 0], [0.5, -0.5], [0.5, 0.75]]
      fw_aux_to_cell: [[0.25, -1], [-0.75, 0.25], [0.5, 1]]
      fw_aux_to_output: [[1, -0.5], [0.5, -1], [0.5, -1]]
      bw_aux_to_input: [[0, -0.25], [-0.25, 0.75], [-1, -0.5], [-0.5, -0.25]]
      bw_aux_to_forget: [[0.25, 0.5], [-1, 0.5], [-1, -0.25], [0.75, -0.25]]
      bw_aux_to_cell: [[1, -1], [-0.25, 1], [0.25, 0.75], [0.25, 0.75]]
      bw_aux_to_output: [[0, -0.75], [-1, 0.5], [0.75, 0.75], [1, 0]]
      merge_outputs: false
    outputs:
      output: null
      fw_output:
        [[[-0.039714, 0.2855746, -0.0653013],
          [-0.0485815, 0.019633, 0.0439433],
          [-0.0422451, 0.0218595, 0.1137339]],
         [[0.0552349, 0.043137, 0.0845379],
          [0.1654833, 0.1003247, -0.519788],
          [0.2768678, 0.0298285, 0.0433219]]]
      bw_output:
        [[[0.4903151, -0.0980544, 0.0229537, 7.69e-05],
          [-0.2737395, 0.4073351, 0.2717964, 0.0113525],
          [-0.012222, -0.0305477, 0.1988799, 0.2024763]],
         [[-0.5589356, -0.3728442, -0.373334, -0.1350311],
          [-0.598005, 0.1139439, -0.3982589, -0.2685049],
          [-0.325783, 0.3395901, -0.6449091, 0.3362106]]]
    types: [float32, float16]
  - name: parallel
    doc: The backward direction reads only the auxiliary input, which is wider.
    source: PyTorch 1.13 in float64, one direction at a time
    like: separate
    inputs:
      bw_input_to_input: [[-1, 0.25, -1], [1, -0.5, 0.5], [1, -0.5, 0], [-0.75, -0.75, -0.5]]
      bw_input_to_forget: [[-0.5, 0.5, 0.75], [1, -0.25, 0], [1, 0, -1], [-1, 0, 0.75]]
      bw_input_to_cell: [[0.25, -0.5, 0.5], [-1, -0.25, 0.5], [1, -0.5, -0.75], [-1, 0.75, 0.25]]
      bw_input_to_output: [[0.75, 0.5, -0.25], [-1, 0, -1], [-0.5, -1, 0], [0.75, 0, 0.5]]
      aux_input:
        [[[0.75, -1, 0.25], [-0.25, 0.75, 1]],
         [[-0.75, 1.5, 1.5], [-0.5, -1.5, 1.5]],
         [[1, 1, -1.25], [0.5, -0.25, -1.25]]]
      merge_outputs: true
    outputs:
      fw_output: null
      bw_output: null
      output:
        [[[-0.3487147, 0.0933321, -0.2442415, 0.3111265, -0.1195767, 0.4427102, -0.2555581],
          [0.0866545, 0.3038448, -0.2690565, 0.155574, -0.0491645, -0.0991168, -0.1056551]],
         [[0.0523612, 0.3867945, -0.3463214, 0.3656353, -0.0435147, -0.0166182, 0.2747201],
          [0.4222414, 0.1736849, -0.0702297, -0.0057901, -0.0181349, -0.0595726, -0.2434984]],
         [[-0.1236225, 0.187523, 0.2446019, 0.5002812, -0.4877954, 0.2540441, 0.181328],
          [0.2928806, 0.1332429, -0.0891551, -0.3545577, -0.2537808, -0.5855799, -0.0056464]]]
      fw_new_output_state: [[-0.1236225, 0.187523, 0.2446019], [0.2928806, 0.1332429, -0.0891551]]
      fw_new_cell_state: [[-0.1434118, 0.5600358, 0.3767724], [0.9704618, 1.1546967, -0.1741415]]
      bw_new_output_state:
        [[0.3111265, -0.1195767, 0.4427102, -0.2555581],
         [0.155574, -0.0491645, -0.0991168, -0.1056551]]
      bw_new_cell_state:
        [[0.7690574, -0.9168459, 0.5632611, -0.3301943],
         [0.2859035, -0.2827361, -0.1705004, -0.1432591]]
  - name: projection
    source: PyTorch 1.13 in float64, one direction at a time
    like: merged_batch_major
    inputs:
      fw_recurrent_to_input: [[0.25, 0.25], [0.25, -0.5], [0.5, -0.5]]
      fw_recurrent_to_forget: [[0, -1], [1, -0.5], [-0.75, 0.5]]
      fw_recurrent_to_cell: [[-0.75, -0.25], [-0.5, -0.5], [1, -0.5]]
      fw_recurrent_to_output: [[0.25, -0.5], [0.5, 0.5], [0.25, -1]]
      fw_projection: [[1.5, 1.5, 1], [-0.25, 0.25, -1.5]]
      bw_recurrent_to_input:
        [[-0.75, -0.75, 0.5], [-1, -0.5, -0.75], [0.5, 0.25, 0.25], [0.25, 1, -0.75]]
      bw_recurrent_to_forget:
        [[0, -0.75, 0.25], [0.25, -0.25, 0], [-1, -0.25, 0.25], [0.75, 1, 0.5]]
      bw_recurrent_to_cell:
        [[-0.75, -0.5, -1], [-0.75, -1, -0.75], [0.25, 0, -0.5], [1, -0.75, 1]]
      bw_recurrent_to_output:
        [[0.5, 0.5, 0], [-0.5, -0.5, -0.25], [0.75, 0, -0.25], [-1, -0.5, -0.75]]
      bw_projection: [[-1.25, 0.5, -1, 0.5], [-1.25, -1.5, 0.75, -1], [1.5, -0.25, -1, -0.5]]
      fw_output_state: [[0.25, -0.25], [-1, 0.75]]
      bw_output_state: [[0.25, -0.5, -0.5], [-1, -0.25, 0.25]]
    outputs:
      output:
        [[[-0.2091534, 0.0760916, -0.5581995, 0.0176938, 0.4590576],
          [-0.4001262, 0.0884701, -0.9759054, 0.009229, 0.6764365],
          [-0.280483, 0.5109222, -0.3498182, -0.1789822, -0.0437916]],
         [[0.4918801, 0.074466, -0.3596512, 0.281792, -0.0369191],
          [0.9016769, -0.0148392, 0.9760362, 0.075221, -0.3653885],
          [1.5077721, -0.1742537, 0.7615755, -0.1010749, -0.1245744]]]
  - name: projection_clipped
    source: NumPy, from the formula
    like: projection
    inputs:
      fw_projection_bias: [0.5, 0.25]
      bw_projection_bias: [-0.25, 0.5, -0.25]
      projection_clip: 0.625
      merge_outputs: false
    outputs:
      output: null
      fw_output:
        [[[0.2908466, 0.3260916], [0.2348256, 0.2793773], [0.4003527, 0.625]],
         [[0.625, 0.324466], [0.625, 0.2395105], [0.625, 0.5687988]]]
      bw_output:
        [[[-0.625, 0.625, 0.3152404],
          [-0.625, 0.5624565, 0.4591896],
          [-0.5998182, 0.3210178, -0.2937916]],
         [[-0.625, 0.625, 0.0813812],
          [0.4937403, 0.625, -0.4045794],
          [0.5115755, 0.3989251, -0.3745744]]]
      fw_new_output_state: [[0.4003527, 0.625], [0.625, 0.5687988]]
      fw_new_cell_state: [[-0.3211736, 0.8554616, -0.3731163], [0.8731728, 0.7285784, -0.276397]]
      bw_new_output_state: [[-0.625, 0.625, 0.3152404], [-0.625, 0.625, 0.0813812]]
      bw_new_cell_state:
        [[0.8022972, -0.6269867, 0.0881596, -0.0606998],
         [0.2558403, -0.7798678, 0.1429879, -0.4183571]]
  - name: layer_norm
    source: NumPy, from the formula
    like: separate
    inputs:
      fw_input_norm: [1, 0.25, 1.25]
      fw_forget_norm: [1.25, 0.25, 0.75]
      fw_cell_norm: [1, 1.25, 0.25]
      fw_output_norm: [0.75, 1.25, 1.5]
      bw_input_norm: [0.5, 1.5, 1.5, 0.75]
      bw_forget_norm: [1.25, 1.25, 0.25, 0.25]
      bw_cell_norm: [0.25, 1.5, 0.25, 1.25]
      bw_output_norm: [0.5, 1, 0.5, 1.25]
    outputs:
      fw_output:
        [[[-0.4586811, 0.0705008, -0.4968516], [0.2867787, 0.484787, -0.117671]],
         [[-0.2510058, 0.057744, -0.5293897], [0.3897179, 0.0434247, -0.3360497]],
         [[-0.3802287, 0.1455105, -0.0707154], [0.44378, 0.0816626, -0.2011652]]]
      bw_output:
        [[[0.2674308, -0.2950556, 0.0259712, 0.559825],
          [0.040105, 0.0460329, 0.0126475, 0.0352024]],
         [[0.463988, -0.0900238, 0.0359173, 0.5361863],
          [0.0021012, 0.0434717, -0.1164492, -0.2006123]],
         [[0.4377605, -0.3858106, 0.3782577, 0.1005027],
          [-0.0564237, 0.0603043, -0.3893631, 0.0962827]]]
  - name: cross_linked_layer_norm
    doc: The auxiliary terms are normalized with the rest.
    source: NumPy, from the formula
    like: cross_linked
    inputs:
      merge_outputs: true
      fw_input_norm: [0.75, 0.5, 0.25]
      fw_forget_norm: [0.75, 0.5, 1]
      fw_cell_norm: [1, 1.5, 1]
      fw_output_norm: [1.5, 1, 0.75]
      bw_input_norm: [0.25, 0.75, 1, 1.25]
      bw_forget_norm: [0.25, 0.5, 1.25, 0.75]
      bw_cell_norm: [1, 1.25, 0.75, 0.25]
      bw_output_norm: [1.25, 0.75, 0.75, 1.5]
    outputs:
      fw_output: null
      bw_output: null
      output:
        [[[-0.2493296, 0.1531313, -0.0017567, 0.4374007, -0.1118046, 0.1345357, -0.0595126],
          [-0.3457206, 0.3082108, 0.2316381, -0.2122323, -0.3198177, 0.3060311, 0.0014264],
          [-0.1129904, 0.269714, 0.3758715, 0.0632412, -0.3840739, 0.4171098, 0.0992613]],
         [[0.1279628, 0.3896494, 0.3871823, -0.3610693, -0.1887181, 0.108869, -0.0137608],
          [0.0928074, 0.2404177, -0.4841168, -0.5930947, 0.164088, -0.0590544, -0.0454453],
          [0.2242621, 0.0471586, -0.5256133, -0.2603774, 0.0790209, -0.4142863, 0.0231444]]]
      fw_new_output_state: [[-0.1129904, 0.269714, 0.3758715], [0.2242621, 0.0471586, -0.5256133]]
      fw_new_cell_state: [[-0.6430042, 0.4774339, 0.5581415], [0.2955867, 0.4861205, -0.7334886]]
      bw_new_output_state:
        [[0.4374007, -0.1118046, 0.1345357, -0.0595126],
         [-0.3610693, -0.1887181, 0.108869, -0.0137608]]
      bw_new_cell_state:
        [[0.562805, -0.8675436, 0.1848375, -0.0782353],
         [-0.7129171, -0.3158215, 0.1466307, -0.0764495]]
    types: [float32, float16]
