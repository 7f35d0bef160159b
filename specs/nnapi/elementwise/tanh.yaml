op: TANH
code: 28
summary: Takes the hyperbolic tangent of each element.
doc: A quantized output has the scale 1/128, so a result of 1 saturates to the largest code.
include: [sigmoid]
types:
  - {T: float32, Out: float32, since: 1}
  - {T: float16, Out: float16, since: 3}
  - {T: quant8, Out: {type: quant8, scale: 0.0078125, zero_point: 128}, since: 3}
  - {T: quant8_signed, Out: {type: quant8_signed, scale: 0.0078125, zero_point: 0}, since: 4}
examples:
  - name: both_signs
    source: PyTorch 1.13 in float64
    inputs:
      input: [[[[-5.5, -3, -1.25], [-0.5, -0.25, 0]]], [[[0.25, 0.75, 1], [1.5, 2, 2.5]]]]
    outputs:
      output:
        [[[[-0.9999666, -0.99505475, -0.84828364], [-0.46211716, -0.24491866, 0]]],
         [[[0.24491866, 0.63514895, 0.76159416], [0.90514825, 0.96402758, 0.9866143]]]]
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
      output: [-1, -1, -1, 1, 1, 1]
  - name: saturated
    doc: The extreme codes of the input give those of the output.
    source: PyTorch 1.13 in float64
    inputs:
      input: [-50, -9, -0.5, 1, 9, 77.5]
    outputs:
      output: {stored: [0, 0, 69, 225, 255, 255]}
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
