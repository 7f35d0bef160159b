# The operands of CumSum and CumProd.
params: {longest: 1001}
include:
  - {use: onnx_one_axis, with: {axis: "axis[0]", longest: $longest}}
inputs:
  - {name: input, tensor: T, min_rank: 1}
  - name: axis
    tensor: Axis
    doc: A negative one counts from the end.
    min: -input.rank
    max: input.rank - 1
    constant: true
attributes:
  - {name: exclusive, scalar: int64, doc: "If 1, a result leaves out the element at its own place.", default: 0}
  - {name: reverse, scalar: int64, doc: "If 1, the results run from the end of the axis.", default: 0}
outputs:
  - {name: output, tensor: T, shape: input.shape, compare: sum}
rules:
  one-axis:
    # The standard asks for rank 0, but exporters also write the shape [1].
    require: axis.rank <= 1 and axis.size == 1
    says: there is one axis
    violate: {axis.shape: [2]}
sample:
  draw:
    axis.shape: "[]"
    axis: "[chosen_axis]"
    exclusive: pick_from([0, 1])
    reverse: pick_from([0, 1])
