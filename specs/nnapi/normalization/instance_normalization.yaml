op: INSTANCE_NORMALIZATION
code: 57
summary: Standardizes each channel of each image.
doc: >-
  `output = gamma * (input - mean) / sqrt(variance + epsilon) + beta`, where the mean and the
  variance are over height and width. The variance divides by `H * W`.
heavy: true
types:
  - {T: [float32, float16], since: 3}
inputs:
  - {name: input, tensor: T, shape: [N, H, W, C], layout: nchw}
  - {name: gamma, scalar: T, doc: One factor for all channels.}
  - {name: beta, scalar: T, doc: One offset for all channels.}
  - {name: epsilon, scalar: T, min: 0, enforced: {min: never}}
  - {use: nchw, with: {trailing: false}}
outputs:
  - {name: output, tensor: T, shape: [N, H, W, C], layout: nchw}
sample:
  draw:
    N: extent(1, 2)
    H: extent(1, 6)
    W: extent(1, 6)
    # Far from 0, a variance that is taken as a difference of squares cancels.
    centre: pick_from([0, 0, 0, 1]) * (8 if input.roundoff > 0.0001 else 1000)
    input.range: [centre - 4, centre + 4]
    gamma: uniform(0.25, 2) * pick_from([1, -1])
    beta: uniform(-2, 2)
    epsilon: pick_from([0.0, 0.0001, 0.25, 2.0])
  require: # Either epsilon or the variance keeps the divisor above 1/2.
    - epsilon >= 0.25 or (H * W >= 16 and min(input) < 0)
  cases:
    long_sum: {N: 1, H: 31, W: 33, C: 2, centre: 0}
  layers:
    features: {H: 17, W: 19, C: 131, centre: 0}
accuracy:
  # Zeros add nothing to the mean. Beside n other cells of K, they add about n / K of the variance
  # at most, and adding a term cannot cost more than the term.
  terms: >-
    4 + min(H * W, ceil(len([x for x in input if x != 0])
                        * (1 + 2 / max(H * W * input.roundoff, 0.001))))
  # The mean's error shifts a whole channel, which among few cells no change of the inputs imitates.
  extra: min(H * W, 16) * abs(gamma) * input.peak * input.roundoff
notes:
  - The documentation puts no bound on epsilon. A negative one can make the result NaN, so this
    spec refuses it.
examples:
  - name: channel_means
    doc: Each channel of each image has its own mean and spread.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[1.75, 0, 0.5], [4.5, -4.25, -1], [1.5, -3.5, 1.5], [1, -2.75, 3.25]],
          [[4.5, -3.25, -2.5], [4.75, -5, 0.75], [1.5, -3.5, -2.5], [4.5, -1, -1.25]]],
         [[[-3.25, 4, 1.25], [-2.25, 0, 1.75], [-3.75, 1.75, 1], [-1.25, 1.25, 6]],
          [[-0.25, 3.5, 0], [-2.25, 3.25, 2.75], [1, 2.5, 0.25], [-2.75, 0, 2.5]]]]
      gamma: 1.25
      beta: -0.75
      epsilon: 0.25
      nchw: false
    outputs:
      output:
        [[[[-1.6949112, 1.4859904, -0.32982517],
           [0.38389342, -1.783845, -1.2902248],
           [-1.8838934, -1.2068152, 0.31044124],
           [-2.2618579, -0.62978546, 1.4309074]],
          [[0.38389342, -1.014472, -2.2506244],
           [0.57287566, -2.3608748, -0.16975857],
           [-1.8838934, -1.2068152, -2.2506244],
           [0.38389342, 0.71661737, -1.4502914]]],
         [[[-1.8689738, 0.86050017, -1.213776],
           [-1.0732591, -2.4116272, -0.87648436],
           [-2.2668311, -0.98007145, -1.3824218],
           [-0.27754441, -1.3890874, 1.9904945]],
          [[0.51817027, 0.45148425, -2.0570051],
           [-1.0732591, 0.24697629, -0.2019011],
           [1.5128136, -0.36654758, -1.8883592],
           [-1.4711164, -2.4116272, -0.37054692]]]]
    types: [float32, float16]
  - name: negative_gamma
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[-1, -1.75, 4, -1.25], [2.25, 1.25, 2.75, -0.5], [-2, 0.25, 0.75, -2.75]],
          [[-3, -6, 0.75, -3.25], [1.25, 1.75, 2, -2.25], [-1.25, 1.25, -2.25, 1.75]]]]
      gamma: -0.5
      beta: 2
      epsilon: 0.0009765625
      nchw: true
    outputs:
      output:
        [[[[2.2918845, 2.4795245, 1.040951, 2.3544312],
           [1.4787777, 1.7289644, 1.3536843, 2.1667911],
           [2.5420712, 1.9791511, 1.8540578, 2.7297112]],
          [[2.4490055, 3.0532746, 1.6936691, 2.4993613],
           [1.5929576, 1.4922461, 1.4418904, 2.2979382],
           [2.0965152, 1.5929576, 2.2979382, 1.4922461]]]]
  - name: low_variance
    doc: Epsilon is as large as one variance, and the other is zero.
    source: PyTorch 1.13 in float64
    inputs:
      input: [[[[-0.25, -1.5], [-0.25, -1.5]], [[0.5, -1.5], [-0.25, -1.5]]]]
      gamma: 1.5
      beta: 0.25
      epsilon: 0.125
      nchw: false
    outputs:
      output:
        [[[[-0.3358501, 0.25], [-0.3358501, 0.25]], [[2.0075503, 0.25], [-0.3358501, 0.25]]]]
