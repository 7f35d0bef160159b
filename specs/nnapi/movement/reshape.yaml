op: RESHAPE
code: 22
summary: Gives a tensor another shape, and keeps its elements in order.
include: [float_and_quant8]
types:
  - {T: int32, since: 6}
inputs:
  - {name: input, tensor: T, max_rank: 4, enforced: {rank: validation}}
  - name: shape
    tensor: int32
    doc: The output's extents. A -1 stands for whatever keeps the number of elements.
    shape: [K]
    constant: true
    min: -1
    enforced: {rank: never, min: never}
outputs:
  - {name: output, tensor: T, shape: extents, quantized_like: input, compare: moved}
let:
  left_over: input.size // product([n for n in shape if n != -1])
  extents: "[left_over if n == -1 else n for n in shape]"
rules:
  no-zero-extent:
    require: 0 not in shape
    says: no extent is 0
    violate: {shape: "[input.size, 0]"}
  one-open-extent:
    require: len([n for n in shape if n == -1]) <= 1
    says: at most one extent is -1
    violate: {shape: "[-1] * K"}
  same-size:
    require: product(extents) == input.size
    says: the new shape has as many elements as the input
    violate: {shape: "replace(extents, 0, extents[0] + 1)"}
  # This one can be decided before the values of `shape` are known.
  same-declared-size:
    when: len(output.declared_shape) > 0 and 0 not in output.declared_shape
    require: product(output.declared_shape) == input.size
    says: the output is declared with as many elements as the input
    violate: {output.shape: "replace(extents, 0, extents[0] + 1)"}
sample:
  draw:
    # Both shapes deal the same factors out to their axes, so that axes both merge and split.
    factors: "[extent(1, 4) for i in range(4)]"
    input_rank: pick(1, 4)
    K: pick(1, 4)
    sources: "[pick(0, input_rank - 1) for factor in factors]"
    targets: "[pick(0, K - 1) for factor in factors]"
    input.shape: >-
      [product([n for n, axis in zip(factors, sources) if axis == i]) for i in range(input_rank)]
    wanted: "[product([n for n, axis in zip(factors, targets) if axis == i]) for i in range(K)]"
    open_extent: flip()
    open_axis: pick(0, K - 1)
    shape: replace(wanted, open_axis, -1) if open_extent else wanted
  special_values: [nan, infinity, signed_zeros]
harmless_faults:
  off_by_one.shape: Shifting every extent changes their product, or makes one illegal.
notes:
  - An extent of 0 does not copy the input's, as it does in ONNX.
  - Android limits the rank of the input only. So does this spec, but no example has an output of
    rank above 4.
examples:
  - name: regroup
    doc: The elements stay in row-major order.
    source: NumPy
    inputs:
      input:
        [[[-2.25, -2, -1.75, -1.5], [-1.25, -1, -0.75, -0.5], [-0.25, 0.25, 0.5, 0.75]],
         [[1, 1.25, 1.5, 1.75], [2, 2.25, 2.5, 2.75], [3, 3.25, 3.5, 3.75]]]
      shape: [4, 6]
    outputs:
      output:
        [[-2.25, -2, -1.75, -1.5, -1.25, -1],
         [-0.75, -0.5, -0.25, 0.25, 0.5, 0.75],
         [1, 1.25, 1.5, 1.75, 2, 2.25],
         [2.5, 2.75, 3, 3.25, 3.5, 3.75]]
    types:
      - float32
      - float16
      - {row: quant8, quantization: {input: {scale: 0.25, zero_point: 100}}}
      - {row: quant8_signed, quantization: {input: {scale: 0.125, zero_point: -9}}}
  - name: open_extent
    doc: The -1 is neither first nor last, and the rank grows to 4.
    source: NumPy
    inputs:
      input:
        [[-2.25, -2, -1.75, -1.5, -1.25, -1],
         [-0.75, -0.5, -0.25, 0.25, 0.5, 0.75],
         [1, 1.25, 1.5, 1.75, 2, 2.25],
         [2.5, 2.75, 3, 3.25, 3.5, 3.75]]
      shape: [2, -1, 1, 4]
    outputs:
      output:
        [[[[-2.25, -2, -1.75, -1.5]], [[-1.25, -1, -0.75, -0.5]], [[-0.25, 0.25, 0.5, 0.75]]],
         [[[1, 1.25, 1.5, 1.75]], [[2, 2.25, 2.5, 2.75]], [[3, 3.25, 3.5, 3.75]]]]
  - name: flatten
    doc: An image keeps its order, whatever layout a driver stores it in.
    source: NumPy
    inputs:
      input:
        [[[[-2.25, -2], [-1.75, -1.5], [-1.25, -1]],
          [[-0.75, -0.5], [-0.25, 0.25], [0.5, 0.75]]],
         [[[1, 1.25], [1.5, 1.75], [2, 2.25]], [[2.5, 2.75], [3, 3.25], [3.5, 3.75]]]]
      shape: [-1]
    outputs:
      output:
        [-2.25, -2, -1.75, -1.5, -1.25, -1, -0.75, -0.5, -0.25, 0.25, 0.5, 0.75, 1, 1.25, 1.5,
         1.75, 2, 2.25, 2.5, 2.75, 3, 3.25, 3.5, 3.75]
  - name: integers
    doc: Values that float32 could not hold exactly.
    source: NumPy
    inputs:
      input: [[1, 16777217, 3], [-4, -2147483648, 2147483647]]
      shape: [3, -1]
    outputs:
      output: [[1, 16777217], [3, -4], [-2147483648, 2147483647]]
    types: [int32]
