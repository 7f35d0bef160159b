op: SLICE
code: 86
summary: Takes a box out of a tensor.
include: [movable_types, drawn_dims]
inputs:
  - {name: input, tensor: T, shape: ["*S"], may_be_empty: true}
  - {name: begin, tensor: int32, shape: [input.rank], constant: true, min: 0}
  - name: sizes
    tensor: int32
    doc: The extents of the box. A -1 stands for the rest of the axis.
    shape: [input.rank]
    constant: true
    min: -1
outputs:
  - name: output
    tensor: T
    shape: "[S[i] - begin[i] if sizes[i] == -1 else sizes[i] for i in range(len(sizes))]"
    quantized_like: input
    compare: moved
    enforced: {scale: never, zero_point: never}
rules:
  begins-inside:
    require: all(first <= extent for first, extent in zip(begin, S))
    says: the box begins inside the input or at its end
    violate: {begin: "replace(begin, -1, S[-1] + 1)", sizes: "replace(sizes, -1, -1)"}
  ends-inside:
    require: all(begin[i] + sizes[i] <= S[i] for i in range(input.rank))
    says: the box ends inside the input
    violate: {begin: "replace(begin, -1, S[-1] - sizes[-1] + 1)"}
sample:
  draw:
    # The input is the box `dims` with margins around it.
    offsets: "[pick(0, 2) for i in range(rank)]"
    margins: "[pick(0, 1) for i in range(rank)]"
    S: "[offsets[i] + dims[i] + margins[i] for i in range(rank)]"
    begin: offsets
    open_ended: "[flip() for i in range(rank)]"
    sizes: "[-1 if margins[i] == 0 and open_ended[i] else dims[i] for i in range(rank)]"
  special_values: [nan, infinity, signed_zeros]
notes:
  - Android's reference does not check the output's quantization.
examples:
  - name: box
    doc: The second operand gives sizes, not ends.
    source: NumPy
    inputs:
      input:
        [[[-3.5, -3.25, -3, -2.75, -2.5],
          [-2.25, -2, -1.75, -1.5, -1.25],
          [-1, -0.75, -0.5, -0.25, 0.25],
          [0.5, 0.75, 1, 1.25, 1.5]],
         [[1.75, 2, 2.25, 2.5, 2.75],
          [3, 3.25, 3.5, 3.75, 4],
          [4.25, 4.5, 4.75, 5, 5.25],
          [5.5, 5.75, 6, 6.25, 6.5]]]
      begin: [0, 2, 1]
      sizes: [2, 2, 3]
    outputs:
      output: [[[-0.75, -0.5, -0.25], [0.75, 1, 1.25]], [[4.5, 4.75, 5], [5.75, 6, 6.25]]]
    types:
      - float32
      - float16
      - {row: quant8, quantization: {input: {scale: 0.25, zero_point: 100}}}
      - {row: quant8_signed, quantization: {input: {scale: 0.125, zero_point: -9}}}
  - name: rest
    doc: A size of -1 takes the rest of its axis. The rank may be above 4.
    source: NumPy
    inputs:
      input:
        [[[[[-2.25, -2, -1.75, -1.5]], [[-1.25, -1, -0.75, -0.5]], [[-0.25, 0.25, 0.5, 0.75]]]],
         [[[[1, 1.25, 1.5, 1.75]], [[2, 2.25, 2.5, 2.75]], [[3, 3.25, 3.5, 3.75]]]]]
      begin: [1, 0, 1, 0, 1]
      sizes: [1, -1, -1, 1, 2]
    outputs:
      output: [[[[[2.25, 2.5]], [[3.25, 3.5]]]]]
  - name: integers
    doc: Values that float32 could not hold exactly.
    source: NumPy
    inputs:
      input: [[1, 16777217, 3, -4], [5, -6, -2147483648, 2147483647]]
      begin: [0, 1]
      sizes: [2, -1]
    outputs:
      output: [[16777217, 3, -4], [-6, -2147483648, 2147483647]]
    types: [int32]
  - name: empty_result
    source: NumPy
    inputs:
      input: [[-0.75, -0.5, -0.25], [0.25, 0.5, 0.75]]
      begin: [1, 1]
      sizes: [0, 2]
    outputs:
      output: {shape: [0, 2]}
  - name: empty_input
    source: NumPy
    inputs:
      input: {shape: [0, 3]}
      begin: [0, 1]
      sizes: [-1, 2]
    outputs:
      output: {shape: [0, 2]}
