op: RSQRT
code: 83
summary: Takes the reciprocal of the square root of each element.
heavy: true
include: [unary, positive_input]
types:
  - {T: [float32, float16], since: 3}
  - {T: [quant8, quant8_signed], since: 7}
let:
  quantized: input.type in ['quant8', 'quant8_signed']
sample:
  # The results of large quantized inputs would all be within a step of 0.
  require: [not quantized or magnitude <= 1]
  special_values: [nan, infinity, zeros]
accuracy:
  terms: 2 # A root and a division.
notes:
  - An input outside the domain is no error. The kernel gives infinity for 0 and NaN below it or,
    like Android's reference, the largest code for both.
examples:
  - name: positive
    source: PyTorch 1.13 in float64
    inputs:
      input: [[[[[0.25, 0.5, 0.75]], [[1, 1.25, 2]]]], [[[[3, 4, 6.25]], [[9, 12.5, 15.75]]]]]
    outputs:
      output:
        [[[[[2, 1.4142136, 1.1547005]], [[1, 0.89442719, 0.70710678]]]],
         [[[[0.57735027, 0.5, 0.4]], [[0.33333333, 0.28284271, 0.25197632]]]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.125, zero_point: 20}
          output: {scale: 0.01, zero_point: 30}
      - row: quant8_signed
        quantization:
          input: {scale: 0.25, zero_point: -90}
          output: {scale: 0.0125, zero_point: -100}
  - name: tiny
    doc: An epsilon added to the input would show.
    source: PyTorch 1.13 in float64
    inputs:
      input: [6.1035156e-05, 0.00024414062, 0.00073242188, 0.00390625]
    outputs:
      output: [128, 64, 36.950417, 16]
  - name: saturated
    doc: Small inputs give results beyond the output's range.
    source: PyTorch 1.13 in float64
    inputs:
      input: [0.0625, 0.125, 0.5, 2, 15]
    outputs:
      output: {stored: [255, 255, 181, 111, 66]}
    types:
      - row: quant8
        quantization:
          input: {scale: 0.0625, zero_point: 10}
          output: {scale: 0.01, zero_point: 40}
