op: PAD_V2
code: 69
summary: Surrounds a tensor with a given value.
types:
  - {T: float32, Value: float32, since: 3}
  - {T: float16, Value: float16, since: 3}
  - {T: quant8, Value: int32, since: 3}
  - {T: quant8_signed, Value: int32, since: 4}
inputs:
  - {name: input, tensor: T, max_rank: 4, view: stored, enforced: {rank: validation}}
  - use: paddings
  - {name: pad_value, scalar: Value, doc: "For a quantized tensor it is a code, not a real value."}
outputs:
  - {name: output, tensor: T, shape: padded_shape, quantized_like: input, view: stored,
     compare: moved}
rules:
  unsigned-code:
    when: input.type == 'quant8'
    require: 0 <= pad_value <= 255
    says: the padding of a quant8 tensor is from 0 to 255
    violate: {pad_value: 256}
    enforced: never
  signed-code:
    when: input.type == 'quant8_signed'
    require: -128 <= pad_value <= 127
    says: the padding of a quant8_signed tensor is from -128 to 127
    violate: {pad_value: 128}
    enforced: never
skip_variations:
  quant8: "`pad_value` is a code, which would have to change with the tensor's."
  quant8_signed: "`pad_value` is a code, which would have to change with the tensor's."
sample:
  draw:
    level: pick(0, 255)
    pad_value: >-
      1.0 * level if input.type == 'quant8' else level - 128.0 if input.type == 'quant8_signed'
      else (level - 128) / 30
  cases:
    lowest_code: {level: 0}
    highest_code: {level: 255}
  special_values: [nan, infinity, signed_zeros]
notes:
  - The documentation gives no range for a code. Android's reference takes its low byte.
examples:
  - name: every_side
    doc: In the quantized rows, the value is the code that stands for -7.5.
    source: NumPy
    inputs:
      input: [[-0.75, -0.5, -0.25], [0.25, 0.5, 0.75]]
      paddings: [[1, 0], [2, 3]]
      pad_value: -7.5
    outputs:
      output:
        [[-7.5, -7.5, -7.5, -7.5, -7.5, -7.5, -7.5, -7.5],
         [-7.5, -7.5, -0.75, -0.5, -0.25, -7.5, -7.5, -7.5],
         [-7.5, -7.5, 0.25, 0.5, 0.75, -7.5, -7.5, -7.5]]
    types:
      - float32
      - float16
      - row: quant8
        inputs: {pad_value: 70}
        quantization: {input: {scale: 0.25, zero_point: 100}}
      - row: quant8_signed
        inputs: {pad_value: -69}
        quantization: {input: {scale: 0.125, zero_point: -9}}
  - name: batch_and_channels
    doc: The code is the highest of its type.
    source: NumPy
    inputs:
      input: [[[[-0.75, -0.5], [-0.25, 0.25]], [[0.5, 0.75], [1, 1.25]]]]
      paddings: [[0, 1], [0, 0], [0, 1], [1, 0]]
      pad_value: 9.25
    outputs:
      output:
        [[[[9.25, -0.75, -0.5], [9.25, -0.25, 0.25], [9.25, 9.25, 9.25]],
          [[9.25, 0.5, 0.75], [9.25, 1, 1.25], [9.25, 9.25, 9.25]]],
         [[[9.25, 9.25, 9.25], [9.25, 9.25, 9.25], [9.25, 9.25, 9.25]],
          [[9.25, 9.25, 9.25], [9.25, 9.25, 9.25], [9.25, 9.25, 9.25]]]]
    types:
      - float32
      - float16
      - row: quant8
        inputs: {pad_value: 255}
        quantization: {input: {scale: 0.25, zero_point: 218}}
      - row: quant8_signed
        inputs: {pad_value: 127}
        quantization: {input: {scale: 0.125, zero_point: 53}}
  - name: vector
    doc: A code of 0 is not real zero.
    source: NumPy
    inputs:
      input: [-0.5, -0.25, 0.25]
      paddings: [[2, 1]]
      pad_value: -3
    outputs:
      output: [-3, -3, -0.5, -0.25, 0.25, -3]
    types:
      - float32
      - float16
      - row: quant8
        inputs: {pad_value: 0}
        quantization: {input: {scale: 0.25, zero_point: 12}}
      - row: quant8_signed
        inputs: {pad_value: 0}
        quantization: {input: {scale: 0.125, zero_point: 24}}
