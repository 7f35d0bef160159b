op: EXAMPLE_GELU
vendor: EXAMPLE
code: 0x7e570000
summary: Maps each element x to x times the probability that a standard normal variable is below x.
doc: >-
  `output = x * (1 + erf(x / sqrt(2))) / 2`. The approximation has
  `tanh(sqrt(2 / pi) * (x + 0.044715 * x^3))` in place of the `erf`.
oracle: oracles.py:gelu
include: [floats, unary]
types:
  - {T: [quant8, quant8_signed], since: 1}
inputs:
  - name: approximate
    scalar: int32
    doc: Which formula to use.
    one_of: {none: 0, tanh: 1}
    trailing: true
    default: 0
let:
  uses_tanh: approximate == 'tanh'
accuracy:
  terms: 4 # The argument, the function, a sum and a product.
  # For a negative x, `1 + erf` cancels. What is left is erf's absolute error, times x / 2. That
  # error is allowed 8 roundings, since engines take erf and tanh from polynomials.
  extra: 4 * input.peak * input.roundoff
examples:
  - name: exact
    source: PyTorch 1.13 in float64
    inputs:
      input: [[-3, -2, -1, -0.5, -0.25], [0, 0.25, 0.75, 2, 3.5]]
    outputs:
      output:
        [[-0.0040496941, -0.045500264, -0.15865525, -0.15426877, -0.10032342], [0, 0.14967658,
         0.58002949, 1.9544997, 3.4991858]]
    types:
      - float32
      - float16
      - row: quant8
        quantization: {input: {scale: 0.25, zero_point: 120}, output: {scale: 0.02, zero_point: 20}}
      - row: quant8_signed
        quantization: {input: {scale: 0.125, zero_point: -9}, output: {scale: 0.02, zero_point: -99}}
  - name: tanh
    doc: It differs from the exact form by up to 0.0005.
    source: PyTorch 1.13 in float64
    inputs:
      input: [[-3, -2, -1, -0.5, -0.25], [0, 0.25, 0.75, 2, 3.5]]
      approximate: tanh
    outputs:
      output:
        [[-0.0036373921, -0.045402306, -0.15880801, -0.15428599, -0.10032465], [0, 0.14967535,
         0.57996056, 1.9545977, 3.4993838]]
    types:
      - float32
      - float16
      - row: quant8
        quantization: {input: {scale: 0.25, zero_point: 120}, output: {scale: 0.02, zero_point: 20}}
      - row: quant8_signed
        quantization: {input: {scale: 0.125, zero_point: -9}, output: {scale: 0.02, zero_point: -99}}
  - name: tails
    doc: Far from 0 it is a ReLU.
    source: PyTorch 1.13 in float64
    inputs:
      input: [-60, -12, -6, 6, 12, 60]
      approximate: none
    outputs:
      output: [0, 0, 0, 6, 12, 60]
    types: [float32, float16]
