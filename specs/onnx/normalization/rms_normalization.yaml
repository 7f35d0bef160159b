op: RMSNormalization
versions: [23]
summary: Divides the last axes of a tensor by their root mean square, and scales it.
doc: "`y = x / sqrt(mean(x * x) + epsilon) * scale`"
heavy: true
include:
  - onnx_last_axes
  - {use: onnx_stash, with: {since: 23}}
types:
  - {T: &floats [float32, float16, float64, bfloat16], V: *floats}
inputs:
  - {name: x, tensor: T, min_rank: 1}
  - {name: scale, tensor: V, constant: true}
attributes:
  - {name: epsilon, scalar: float32, doc: It is added to the mean square., default: 0.00001}
outputs:
  - {name: y, tensor: V, shape: x.shape}
accuracy:
  terms: 6 + min(count, len([v for v in x if v != 0]))
sample:
  draw:
    epsilon: pick_from([0.001, 0.25, 2.0])
    stash_type: 11 if x.bits == 64 and scale.bits == 64 and flip() else 1
    # Among small values the default epsilon matters.
    reach: pick_from([4.0, 4.0, 0.01]) if x.bits > 16 else 4.0
    x.range: [-reach, reach]
harmless_faults:
  ignore.stash_type: The reference computes in float64 whatever this says, and more precision is not wrong.
examples:
  - name: rows
    inputs:
      x: [[-1.25, 0.75, 1.75, -1.5], [-2, 1.25, 1, -1]]
      scale: [1, 2, -1, 0.5]
    attributes: {epsilon: 0.5}
    outputs:
      y:
        [[-0.813788414, 0.976546109, -1.1393038, -0.488273054], [-1.29352331, 1.61690414,
         -0.646761656, -0.323380828]]
    source: onnx.reference and ONNX Runtime
