op: DynamicQuantizeLinear
versions: [11]
summary: Quantizes a tensor to uint8, with a scale and a zero point that fit its range.
doc: >-
  The range is widened to hold 0, and the scale is a 255th of it, or 1 if every element is 0. Rounding
  is to nearest, with ties to even.
discontinuous: true
types:
  - {T: float32}
inputs:
  - {name: x, tensor: T}
outputs:
  - {name: y, tensor: uint8, shape: x.shape, compare: exact}
  - {name: scale, tensor: T, shape: []}
  - {name: zero_point, tensor: uint8, shape: [], compare: exact}
unsettled:
  empty:
    when: x.size == 0
    says: the range of an empty tensor
sample:
  draw:
    # The range is 255 steps, of which `below` are negative. No quotient is within a tenth of a
    # tie, so the last digits of the scale change no code.
    step: pow(2, round(uniform(-12, 4))) * round(uniform(256, 511)) / 256
    signs: pick_from([0, 1, 2]) # Both, positive, negative.
    below: "[round(uniform(1, 254)) + uniform(-0.4, 0.4), 0, 255][signs]"
    x_rank: pick(0, 4)
    widest: round(uniform(0, max(x.size - 1, 0)))
    x: >-
      [step * ((255 - below if signs < 2 else -255) if i == widest
               else -below if signs == 0 and i == (widest + 1) % x.size
               else round(uniform(1 - below, 254 - below)) + uniform(-0.4, 0.4))
       for i in range(x.size)]
  cases:
    long: {x_rank: 1, x.shape: 4099}
examples:
  - name: ties
    doc: Halves go to the even neighbour before the zero point is added.
    source: NumPy and ONNX Runtime
    inputs: {x: [-5.5, 122, 0.25, 0.75, -1.25, 0]}
    outputs: {y: [0, 255, 11, 13, 9, 11], scale: 0.5, zero_point: 11}
  - name: positive
    doc: The range is widened to hold 0.
    source: NumPy and ONNX Runtime
    inputs: {x: [[1, 2.0999999], [1.29999995, 4]]}
    outputs: {y: [[64, 134], [83, 255]], scale: 0.01568627450980392, zero_point: 0}
  - name: zeros
    doc: The scale of an empty range is 1.
    source: NumPy and ONNX Runtime
    inputs: {x: [0, 0]}
    outputs: {y: [0, 0], scale: 1.0, zero_point: 0}
