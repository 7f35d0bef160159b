op: CONCATENATION
code: 2
summary: Joins tensors end to end along an axis.
doc: An input that is quantized differently from the output is converted.
include:
  - float_and_quant8
  - {use: drawn_dims, with: {max_rank: 4}}
inputs:
  - {name: tensors, tensor: T, variadic: true, max_rank: 4, may_be_empty: true,
     enforced: {rank: validation}}
  - {name: axis, scalar: int32, min: 0, max: len(extents) - 1, enforced: {min: never}}
outputs:
  - name: output
    tensor: T
    shape: replace(extents, axis, sum(t.shape[axis] for t in tensors))
    compare: moved
let:
  extents: common([t.shape for t in tensors])
rules:
  equal-ranks:
    require: all(t.rank == len(extents) for t in tensors)
    says: the inputs have one rank
    violate: {tensors.shape: "tensors[-1].shape + [1]"}
  equal-extents:
    require: all(replace(t.shape, axis, 0) == replace(extents, axis, 0) for t in tensors)
    says: the inputs differ in extent only along the axis
    violate: {tensors.shape: "[n + 1 for n in tensors[-1].shape]"}
levels:
  - when: >-
      output.type == 'quant8' and
      any(t.scale != output.scale or t.zero_point != output.zero_point for t in tensors)
    since: 3
    says: an input is quantized differently from the output
sample:
  draw:
    axis: pick(0, rank - 1)
    lengths: "[dims[axis]] + [extent(1, 4) for i in range(len(tensors) - 1)]"
    tensors.shape: replace(dims, axis, lengths[member])
    tensors.range: [-4.0, 4.0]
    # Operands that are quantized alike must be copied exactly.
    alike: flip()
    middle: 137 if output.type == 'quant8' else 9
    tensors.scale: 0.035 if alike else uniform(0.025, 0.05)
    output.scale: 0.035 if alike else uniform(0.02, 0.05)
    tensors.zero_point: middle if alike else middle + round(uniform(-30, 30))
    output.zero_point: middle
  cases:
    many: {tensors.count: 4, rank: 4}
  special_values: [nan, infinity, signed_zeros]
notes:
  - The documentation gives no range for the axis. Android's reference refuses a negative one.
examples:
  - name: middle_axis
    doc: Each input has its own extent along the axis.
    source: NumPy
    inputs:
      tensors:
        - [[[-3, -2.75]], [[-2.5, -2.25]]]
        - [[[1, 1.25], [1.5, 1.75], [2, 2.25]], [[2.5, 2.75], [3, 3.25], [3.5, 3.75]]]
        - [[[-8, -7.75], [-7.5, -7.25]], [[-7, -6.75], [-6.5, -6.25]]]
      axis: 1
    outputs:
      output:
        [[[-3, -2.75], [1, 1.25], [1.5, 1.75], [2, 2.25], [-8, -7.75], [-7.5, -7.25]],
         [[-2.5, -2.25], [2.5, 2.75], [3, 3.25], [3.5, 3.75], [-7, -6.75], [-6.5, -6.25]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          tensors: {scale: 0.25, zero_point: 100}
          output: {scale: 0.25, zero_point: 100}
      - row: quant8_signed
        quantization:
          tensors: {scale: 0.125, zero_point: -9}
          output: {scale: 0.125, zero_point: -9}
  - name: channels
    source: NumPy
    inputs:
      tensors:
        - [[[[-4, -3.75, -3.5], [-3.25, -3, -2.75]]],
           [[[-2.5, -2.25, -2], [-1.75, -1.5, -1.25]]]]
        - [[[[5], [5.25]]], [[[5.5], [5.75]]]]
      axis: 3
    outputs:
      output:
        [[[[-4, -3.75, -3.5, 5], [-3.25, -3, -2.75, 5.25]]],
         [[[-2.5, -2.25, -2, 5.5], [-1.75, -1.5, -1.25, 5.75]]]]
  - name: first_axis
    source: NumPy
    inputs:
      tensors:
        - [[-4, -3.75, -3.5]]
        - [[5, 5.25, 5.5], [5.75, 6, 6.25]]
      axis: 0
    outputs:
      output: [[-4, -3.75, -3.5], [5, 5.25, 5.5], [5.75, 6, 6.25]]
  - name: one_input
    source: NumPy
    inputs:
      tensors:
        - [-0.5, -0.25, 0.25]
      axis: 0
    outputs:
      output: [-0.5, -0.25, 0.25]
  - name: requantized
    doc: One input differs from the output in scale only, and one in zero point only.
    source: NumPy
    inputs:
      tensors:
        - [[-6, -5.5], [-5, -4.5]]
        - [[4], [4.25]]
        - [[-9, -8.75, -8.5], [-8.25, -8, -7.75]]
      axis: 1
    outputs:
      output: [[-6, -5.5, 4, -9, -8.75, -8.5], [-5, -4.5, 4.25, -8.25, -8, -7.75]]
    types:
      - row: quant8
        quantization:
          tensors:
            - {scale: 0.5, zero_point: 120}
            - {scale: 0.25, zero_point: 30}
            - {scale: 0.125, zero_point: 200}
          output: {scale: 0.25, zero_point: 120}
      - row: quant8_signed
        quantization:
          tensors:
            - {scale: 0.5, zero_point: -7}
            - {scale: 0.25, zero_point: 60}
            - {scale: 0.125, zero_point: 41}
          output: {scale: 0.25, zero_point: -7}
  - name: saturated
    doc: Values fall beyond both ends of the output's range.
    source: NumPy, from the formula
    inputs:
      tensors:
        - [[-20, -3.5, 0.5], [2, 7.5, 40]]
        - [[-1.375, 1.125], [0.875, -0.125]]
      axis: 1
    outputs:
      output: {stored: [[0, 72, 104, 89, 109], [116, 160, 255, 107, 99]]}
    types:
      - row: quant8
        quantization:
          tensors:
            - {scale: 0.5, zero_point: 60}
            - {scale: 0.125, zero_point: 140}
          output: {scale: 0.125, zero_point: 100}
  - name: empty_input
    doc: An empty input adds nothing.
    source: NumPy
    inputs:
      tensors:
        - [[1], [1.25]]
        - {shape: [2, 0]}
        - [[-3, -2.75], [-2.5, -2.25]]
      axis: 1
    outputs:
      output: [[1, -3, -2.75], [1.25, -2.5, -2.25]]
  - name: empty_result
    source: NumPy
    inputs:
      tensors:
        - {shape: [0, 2]}
        - {shape: [0, 3]}
      axis: 1
    outputs:
      output: {shape: [0, 5]}
