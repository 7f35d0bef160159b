op: LOG_SOFTMAX
code: 64
summary: Turns each lane of logits into the logarithms of probabilities.
doc: Along the axis, `output = beta * input - log(sum(exp(beta * input)))`.
heavy: true
include: [logits]
types:
  - {T: [float32, float16], since: 3}
inputs:
  - {name: input, tensor: T}
  - {name: beta, scalar: T, doc: A factor on the logits., above: 0, enforced: {min: never}}
  - use: lane_axis
outputs:
  - {name: output, tensor: T, shape: input.shape}
sample:
  special_values: [negative_infinity]
accuracy:
  terms: 4
  # The sum's relative error is its logarithm's absolute one, and the maximum may be added to that.
  extra: (input.shape[lane_axis] + 2 * beta * input.peak) * input.roundoff
examples:
  - name: inner_axis
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[-1.25, 1.5, 1.75, -0.5], [2, 0.25, 0, -1], [-0.25, 2, 2, -0.25]],
         [[1, 1.75, -0.25, 2], [1, 1.25, 0.75, -1.75], [1.75, 0.25, 0.5, 0.25]]]
      beta: 1.5
      axis: 1
    outputs:
      output:
        [[[-4.9160011, -1.1848985, -0.92720344, -1.0741003],
          [-0.041001063, -3.0598985, -3.5522034, -1.8241003],
          [-3.4160011, -0.43489854, -0.55220344, -0.6991003]],
         [[-1.6253539, -0.45600978, -2.1473228, -0.073293509],
          [-1.6253539, -1.2060098, -0.64732282, -5.6982935],
          [-0.50035395, -2.7060098, -1.0223228, -2.6982935]]]
    types: [float32, float16]
  - name: five_axes
    doc: There is no limit on the rank.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[[-1.5, -1.75]], [[1, -0.25]], [[0, 2.25]]]],
         [[[[-3.75, -1.25]], [[-0.75, 2.5]], [[-3, -2]]]]]
      beta: 0.5
      axis: -5
    outputs:
      output:
        [[[[[-0.28115014, -0.82593942]],
           [[-0.34844458, -1.6004127]],
           [[-0.20141328, -0.11282228]]]],
         [[[[-1.4061501, -0.57593942]], [[-1.2234446, -0.22541265]], [[-1.7014133, -2.2378223]]]]]
  - name: large_logits
    doc: The exponentials overflow or vanish, but every result is finite.
    source: PyTorch 1.13 in float64
    inputs:
      input: [[200, 199.5, 197, -200], [-150, -151.5, -149, -150.25], [0, 0, 0, 0]]
      beta: 2
      axis: -1
    outputs:
      output:
        [[-0.31507216, -1.3150722, -6.3150722, -800.31507],
         [-2.2022534, -5.2022534, -0.20225345, -2.7022534],
         [-1.3862944, -1.3862944, -1.3862944, -1.3862944]]
    types: [float32, float16]
