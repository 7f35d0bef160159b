op: LOGISTIC
code: 14
summary: Maps each element x to 1 / (1 + exp(-x)).
doc: A quantized output has the scale 1/256, so a result of 1 saturates to the largest code.
heavy: true
include: [sigmoid]
types:
  - {T: float32, Out: float32, since: 1}
  - {T: float16, Out: float16, since: 3}
  - {T: quant8, Out: {type: quant8, scale: 0.00390625, zero_point: 0}, since: 1}
  - {T: quant8_signed, Out: {type: quant8_signed, scale: 0.00390625, zero_point: -128}, since: 4}
examples:
  - name: both_signs
    source: PyTorch 1.13 in float64
    inputs:
      input: [[[[-5.5, -3, -1.25], [-0.5, -0.25, 0]]], [[[0.25, 0.75, 1], [1.5, 2, 2.5]]]]
    outputs:
      output:
        [[[[0.0040701377, 0.047425873, 0.22270014], [0.37754067, 0.4378235, 0.5]]],
         [[[0.5621765, 0.6791787, 0.73105858], [0.81757448, 0.88079708, 0.92414182]]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.25, zero_point: 100}
      - row: quant8_signed
        quantization:
          input: {scale: 0.0625, zero_point: 20}
  - name: large
    doc: exp(x) or exp(-x) would overflow float32.
    source: PyTorch 1.13 in float64
    inputs:
      input: [-1000, -100, -20, 20, 100, 1000]
    outputs:
      output: [0, 3.720076e-44, 2.0611536e-09, 1, 1, 1]
  - name: saturated
    doc: The extreme codes of the input give those of the output.
    source: PyTorch 1.13 in float64
    inputs:
      input: [-50, -9, -0.5, 1, 9, 77.5]
    outputs:
      output: {stored: [0, 0, 97, 187, 255, 255]}
    types:
      - row: quant8
        quantization:
          input: {scale: 0.5, zero_point: 100}
  - name: empty
    source: worked out from the formula
    inputs:
      input: {shape: [0, 3]}
    outputs:
      output: {shape: [0, 3]}
