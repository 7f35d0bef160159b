op: PAD
code: 32
summary: Surrounds a tensor with zeros.
doc: Padding is real zero, which a quantized tensor stores as its zero point.
include:
  - {use: float_and_quant8, with: {since: 2}}
  - zero_fill
inputs:
  - {name: input, tensor: T, max_rank: 4, enforced: {rank: validation}}
  - use: paddings
outputs:
  - {name: output, tensor: T, shape: padded_shape, quantized_like: input, compare: moved}
sample:
  special_values: [nan, infinity, signed_zeros]
examples:
  - name: every_side
    doc: Every side has its own padding, and quantized padding is the zero point.
    source: NumPy
    inputs:
      input: [[-0.75, -0.5, -0.25], [0.25, 0.5, 0.75]]
      paddings: [[1, 0], [2, 3]]
    outputs:
      output:
        [[0, 0, 0, 0, 0, 0, 0, 0],
         [0, 0, -0.75, -0.5, -0.25, 0, 0, 0],
         [0, 0, 0.25, 0.5, 0.75, 0, 0, 0]]
    types:
      - float32
      - float16
      - {row: quant8, quantization: {input: {scale: 0.25, zero_point: 100}}}
      - {row: quant8_signed, quantization: {input: {scale: 0.125, zero_point: -9}}}
  - name: batch_and_channels
    source: NumPy
    inputs:
      input: [[[[-0.75, -0.5], [-0.25, 0.25]], [[0.5, 0.75], [1, 1.25]]]]
      paddings: [[0, 1], [0, 0], [0, 1], [1, 0]]
    outputs:
      output:
        [[[[0, -0.75, -0.5], [0, -0.25, 0.25], [0, 0, 0]],
          [[0, 0.5, 0.75], [0, 1, 1.25], [0, 0, 0]]],
         [[[0, 0, 0], [0, 0, 0], [0, 0, 0]], [[0, 0, 0], [0, 0, 0], [0, 0, 0]]]]
    types:
      - float32
      - float16
      - {row: quant8, quantization: {input: {scale: 0.25, zero_point: 100}}}
      - {row: quant8_signed, quantization: {input: {scale: 0.125, zero_point: -9}}}
  - name: vector
    doc: A zero point of 0 needs only feature level 2.
    source: NumPy
    inputs:
      input: [1, 1.25, 1.5]
      paddings: [[0, 4]]
    outputs:
      output: [1, 1.25, 1.5, 0, 0, 0, 0]
    types:
      - float32
      - {row: quant8, quantization: {input: {scale: 0.25, zero_point: 0}}}
  - name: unpadded
    source: NumPy
    inputs:
      input: [[[-0.5, -0.25]], [[0.25, 0.5]]]
      paddings: [[0, 0], [0, 0], [0, 0]]
    outputs:
      output: [[[-0.5, -0.25]], [[0.25, 0.5]]]
