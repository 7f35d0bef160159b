op: LpNormalization
versions: [1, 22]
summary: Divides a tensor by its 1-norm or 2-norm along an axis.
doc: Where the norm is 0, so is the result.
heavy: true
include: [onnx_floats]
inputs:
  - {name: input, tensor: T, min_rank: 1}
attributes:
  - {name: axis, scalar: int64, doc: A negative one counts from the end., default: -1}
  - {name: p, scalar: int64, doc: The order of the norm., one_of: {absolute: 1, euclidean: 2}, default: 2}
outputs:
  - {name: output, tensor: T, shape: input.shape}
let:
  along: wrap(axis, input.rank)
rules:
  axis-in-range:
    require: -input.rank <= axis < input.rank
    says: the axis is one of the input's
    violate: {axis: input.rank + 1}
accuracy:
  terms: 4 + min(input.shape[along], len([v for v in input if v != 0]))
sample:
  draw:
    input_rank: pick(1, 4)
    axis: pick(-input_rank, input_rank - 1)
    length: extent(1, 6)
    others: reversed([extent(1, 3) for each_axis in range(input_rank - 1)])
    input.shape: others[:wrap(axis, input_rank)] + [length] + others[wrap(axis, input_rank):]
    # Small values show an engine that adds an epsilon to the norm.
    reach: pick_from([4.0, 4.0, 0.000001]) if input.bits > 16 else 4.0
    input.range: [-reach, reach]
  cases:
    long_lane: {length: 1001, input_rank: 2}
examples:
  - name: rows
    doc: A row of zeros stays zero.
    inputs: {input: [[3, -4], [0, 0], [1, 1]]}
    outputs:
      output: [[0.6, -0.8], [0, 0], [0.707106781, 0.707106781]]
    source: NumPy, onnx.reference and ONNX Runtime
  - name: columns
    inputs: {input: [[3, -4], [-1, 1]]}
    attributes: {axis: 0, p: 1}
    outputs:
      output: [[0.75, -0.8], [-0.25, 0.2]]
    source: NumPy, onnx.reference and ONNX Runtime
