op: MeanVarianceNormalization
versions: [9, 13, 29]
summary: Gives a tensor mean 0 and variance 1 over some of its axes.
doc: "`y = (x - mean) / (sqrt(variance) + epsilon)`, where epsilon is 0 in version 9 and 1e-9 in version 13."
heavy: true
include:
  - {use: onnx_floats, with: {bfloat16: 13}}
inputs:
  - {name: x, tensor: T}
attributes:
  - {name: axes, list: int64, doc: An empty list stands for all axes., default: [0, 2, 3]}
  - {name: epsilon, scalar: float32, default: 1e-9 if version >= 13 else 0.0, since: 29}
outputs:
  - {name: y, tensor: T, shape: x.shape}
let:
  named: "[wrap(axis, x.rank) for axis in axes]"
  kept: "[i for i in range(x.rank) if len(axes) > 0 and i not in named]"
  reduced: "[i for i in range(x.rank) if i not in kept]"
  count: product([x.shape[i] for i in reduced])
rules:
  axes-in-range:
    require: all(-x.rank <= axis < x.rank for axis in axes)
    says: each axis is one of the input's
    violate: {axes: "[x.rank]"}
unsettled:
  unusual-axes:
    when: version < 29 and (len(axes) == 0 or any(axis < 0 for axis in axes))
    says: before version 29, what a negative axis or an empty list means
disputed:
  # The standard's expansion of the op adds a float32 constant, and reads the axes with no default.
  other-types:
    when: version < 29 and x.type != 'float32'
    says: other types than float32, before version 29
  default-axes:
    when: version == 13 and not axes.present
    says: version 13 without the attribute axes
accuracy:
  terms: count + 6
  # The mean's rounding shifts a whole slice. The deviation is taken to be at least 1/2.
  extra: 8 * x.peak * x.roundoff
sample:
  draw:
    x_rank: pick(1, 5) if axes.present else 4
    # With the last axis among them, there are enough elements for a deviation well above 0. Version 13
    # takes the variance as a difference of squares, which would otherwise cancel.
    length: extent(8, 12)
    x.shape: reversed([extent(1, 3) for each_axis in range(x_rank - 1)]) + [length]
    from_end: flip() and version >= 29
    axes: "[i - (x_rank if from_end else 0) for i in range(x_rank) if i == x_rank - 1 or uniform(0, 1) < 0.5]"
    epsilon: pick_from([0.0, 0.25, 2.0])
    x: "[uniform(-3, 5) for i in range(x.size)]"
  require: [count >= 8, count * x.roundoff < 0.25]
examples:
  - name: each_channel
    inputs:
      x: [[[[-1, 1]], [[1.5, 0.25]]], [[[-1.25, -2]], [[-1.75, 0.5]]]]
    outputs:
      y:
        [[[[-0.169030851, 1.63396489]], [[1.16599767, 0.105999788]]], [[[-0.394405319,
         -1.07052872]], [[-1.58999682, 0.317999364]]]]
    source: NumPy, onnx.reference and ONNX Runtime
  - name: columns
    inputs:
      x: [[1.75, -0.5], [-0.25, 0.5], [1, 1.25]]
    attributes: {axes: [0]}
    outputs:
      y: [[1.1111678, -1.27872402], [-1.31319831, 0.116247639], [0.202030509, 1.16247639]]
    source: NumPy, onnx.reference and ONNX Runtime
