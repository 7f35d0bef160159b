op: SOFTMAX
code: 25
summary: Turns each lane of logits into probabilities.
doc: Along the axis, `output = exp(beta * input) / sum(exp(beta * input))`. No axes are flattened.
heavy: true
include: [logits]
types:
  - {T: float32, Real: float32, Probability: float32, since: 1}
  - {T: float16, Real: float16, Probability: float16, since: 3}
  - T: quant8
    Real: float32
    Probability: {type: quant8, scale: 0.00390625, zero_point: 0}
    since: 1
  - T: quant8_signed
    Real: float32
    Probability: {type: quant8_signed, scale: 0.00390625, zero_point: -128}
    since: 4
inputs:
  - {name: input, tensor: T, max_rank: 4, may_be_empty: true, enforced: {rank: validation}}
  - {name: beta, scalar: Real, doc: A factor on the logits., above: 0}
  - {use: lane_axis, with: {trailing: true, default: -1}}
outputs:
  - {name: output, tensor: Probability, shape: input.shape}
levels:
  - {when: "input.rank in [1, 3]", since: 3, says: the input's rank is 1 or 3}
rules:
  exponent-step-reachable:
    when: input.type in ['quant8', 'quant8_signed']
    require: beta * input.scale * 67108864 > 1
    says: beta times the input's scale is more than 2^-26
    violate: {input.scale: 1 / (beta * 134217728)}
    enforced: never
sample:
  special_values: [negative_infinity]
accuracy:
  # Adding a term cannot cost more than the term. So all that lie below the largest by a factor of
  # length / roundoff come to one rounding. They are told apart where the lanes are rows.
  terms: >-
    4 + (input.shape[lane_axis] if lane_axis != input.rank - 1 or input.size == 0 else
         max([[min(len(lane), 1 + len([x for x in lane if not x < least]))
               for least in [max(lane) - 0.7 * log2(len(lane) / input.roundoff) / beta]][0]
              for lane in rows(input, input.shape[-1])]))
harmless_faults:
  zero_point.input: Adding one number to every logit changes no probability.
notes:
  - The documentation puts no limit on beta times the input's scale. Android's fixed-point
    reference does.
  - That reference also overflows when a lane's exponentials, relative to the largest, sum to 4096
    or more. This spec follows the documentation.
examples:
  - name: last_axis
    doc: Without an axis, an image is normalized over its channels alone.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[-1.75, -0.25, 0, -1, -0.75],
           [-0.25, -1.75, 0.75, -3, 1],
           [-2.75, 0, -1.25, 0.25, -1.5]]],
         [[[1.5, 2, -1.75, 1.5, 2],
           [-0.25, -0.5, 0.5, 1.5, -2],
           [2.75, 2.75, -0.75, 1.25, 2.75]]]]
      beta: 0.75
    outputs:
      output:
        [[[[0.085706531, 0.2639947, 0.31843839, 0.15041965, 0.18144073],
           [0.16333524, 0.053027187, 0.3457807, 0.020765745, 0.41709114],
           [0.041688985, 0.32790927, 0.12841111, 0.39553408, 0.10645655]]],
         [[[0.20010558, 0.2911519, 0.017485031, 0.20010558, 0.2911519],
           [0.13212342, 0.10953416, 0.23188382, 0.49089806, 0.035560536],
           [0.2943694, 0.2943694, 0.021324048, 0.095567752, 0.2943694]]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.25, zero_point: 140}
      - row: quant8_signed
        quantization:
          input: {scale: 0.125, zero_point: -30}
  - name: inner_axis
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[0, 1.75, 1.25, 0], [0.75, 0.75, 0, -0.25], [-1.5, 0.75, 1.75, -0.75]],
         [[-0.25, -1.25, -0.5, -1], [0.5, 0.75, -0.25, -0.5], [0.5, -1.75, -1.25, -0.75]]]
      beta: 1.5
      axis: 1
    outputs:
      output:
        [[[0.23891346, 0.69143845, 0.3057772, 0.49703228],
          [0.73590525, 0.15428077, 0.046892453, 0.34160496],
          [0.025181293, 0.15428077, 0.64733034, 0.16136276]],
         [[0.13965635, 0.0463867, 0.35975832, 0.21872307],
          [0.43017183, 0.93170177, 0.52344526, 0.46303674],
          [0.43017183, 0.021911526, 0.11679642, 0.31824019]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.125, zero_point: 60}
      - row: quant8_signed
        quantization:
          input: {scale: 0.25, zero_point: 90}
  - name: first_axis
    doc: The lowest legal axis.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[2, -3.25]], [[-2, -4]]],
         [[[1.25, 0.75]], [[-1.5, -1.5]]],
         [[[1.25, 4]], [[1, 3.25]]]]
      beta: 0.5
      axis: -4
    outputs:
      output:
        [[[[0.42112736, 0.021779954]], [[0.14780405, 0.023800986]]],
         [[[0.28943632, 0.1609333]], [[0.18978416, 0.083073604]]],
         [[[0.28943632, 0.81728674]], [[0.66241179, 0.89312541]]]]
  - name: vector
    source: PyTorch 1.13 in float64
    inputs:
      input: [1.5, -0.75, -1.75, 0, 0, 0.25, -0.25, 1.25, 0]
      beta: 1
    outputs:
      output:
        [0.32758493, 0.034527198, 0.012701846, 0.073094079, 0.073094079, 0.093854655,
         0.056925726, 0.2551234, 0.073094079]
  - name: large_logits
    doc: The exponentials overflow or all vanish, unless each lane is shifted by its own maximum.
    source: PyTorch 1.13 in float64
    inputs:
      input: [[200, 199.5, 197, -200], [-150, -151.5, -149, -150.25], [0, 0, 0, 0]]
      beta: 2
    outputs:
      output:
        [[0.72973621, 0.26845495, 0.0018088352, 0],
         [0.11055375, 0.0055041471, 0.81688786, 0.067054239],
         [0.25, 0.25, 0.25, 0.25]]
    types: [float32, float16]
  - name: saturated
    doc: A probability of 1 becomes the largest code.
    source: PyTorch 1.13 in float64
    inputs:
      input: [[-64, 63.5, 0], [63.5, -64, 63.5]]
      beta: 1
    outputs:
      output:
        stored:
          [[0, 255, 0], [128, 0, 128]]
    types:
      - row: quant8
        quantization:
          input: {scale: 0.5, zero_point: 128}
  - name: empty
    source: worked out from the formula
    inputs:
      input: {shape: [0, 2, 2, 3]}
      beta: 1
    outputs:
      output: {shape: [0, 2, 2, 3]}
