op: PROBE_SCALED_DOT
vendor: PROBE
code: 0x7ab00001
summary: Multiplies rows by 4-bit weights, and scales the sums.
types:
  - {T: [float32, bfloat16, float64]}
inputs:
  - {name: x, tensor: T, shape: [M, K]}
  - {name: weights, tensor: int4, shape: [K], constant: true}
  - {name: scale, scalar: float32, above: 0, optional: true, default: 1 / sqrt(K)}
outputs:
  - {name: y, tensor: T, shape: [M], compare: sum}
accuracy:
  terms: K + 1
sample:
  draw:
    weights.range: [-8, 7]
examples:
  - name: default_scale
    source: worked out from the formula
    inputs: {x: [[1, 2, 3, 4], [0.5, 0, 0, -1]], weights: [-8, 7, 0, 1]}
    outputs: {y: [5, -2.5]}
    types: [float32, bfloat16, float64]
  - name: given_scale
    source: worked out from the formula
    like: default_scale
    inputs: {scale: 2}
    outputs: {y: [20, -10]}
