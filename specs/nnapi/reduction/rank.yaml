op: RANK
code: 101
summary: Counts the axes of a tensor.
types:
  - T: [float32, float16, int32, bool, quant8, quant8_signed, quant8_symm, quant8_per_channel,
        quant16, quant16_symm]
    since: 4
inputs:
  - {name: input, tensor: T, view: bytes}
outputs:
  - {name: output, scalar: int32, compare: exact}
harmless_faults:
  stale.inputs: The result does not depend on the data.
examples:
  - name: every_type
    doc: The rank is neither an extent nor the number of elements.
    source: worked out from the formula
    inputs:
      input: [[[1, 0, 0, 1]], [[0, 1, 1, 1]]]
    outputs:
      output: 3
    types:
      - float32
      - float16
      - int32
      - bool
      - row: quant8
        quantization:
          input: {scale: 0.5, zero_point: 100}
      - row: quant8_signed
        quantization:
          input: {scale: 0.25, zero_point: -7}
      - row: quant8_symm
        quantization:
          input: {scale: 0.5, zero_point: 0}
      - row: quant8_per_channel
        quantization:
          input: {dim: 0, scales: [0.5, 0.25]}
      - row: quant16
        quantization:
          input: {scale: 0.125, zero_point: 1000}
      - row: quant16_symm
        quantization:
          input: {scale: 0.125, zero_point: 0}
  - name: one_element
    source: worked out from the formula
    inputs:
      input: [-2.5]
    outputs:
      output: 1
  - name: six_axes
    doc: Extents of 1 count, and there is no limit on the rank.
    source: worked out from the formula
    inputs:
      input: {shape: [1, 2, 1, 1, 1, 1], data: [4, -1.5]}
    outputs:
      output: 6
