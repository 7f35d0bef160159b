# Multiplies rows by weights that are stored as codes, 128 above their values.
types:
  - {T: float32, P: {type: quant8, scale: 1, zero_point: 0}}
inputs:
  - {name: x, tensor: T, shape: [M, K]}
  - {name: codes, tensor: P, shape: [K], constant: true, view: stored}
outputs:
  - {name: y, tensor: T, shape: [M], compare: sum}
accuracy:
  terms: K
sample:
  draw:
    codes.range: [0, 255]
