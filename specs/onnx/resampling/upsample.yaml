op: Upsample
versions: [9]
until: 9
summary: Enlarges a tensor along any of its axes. Resize replaced it.
doc: Result i of an axis samples the position `i / scale`, rounded down or interpolated.
discontinuous: true
types:
  - {T: [float32, float16, float64, int32, int64, int8, int16, uint8, uint16, uint32, uint64, bool]}
inputs:
  - {name: x, tensor: T, min_rank: 1}
  - {name: scales, tensor: float32, shape: [x.rank], min: 1, constant: true, enforced: {rank: never}}
attributes:
  - {name: mode, scalar: string, one_of: [nearest, linear], default: nearest}
outputs:
  - {name: y, tensor: T, shape: "[floor(x.shape[i] * scales[i]) for i in range(x.rank)]"}
unsettled:
  positions:
    when: >-
      any(x.shape[i] > 1 and (scales[i] != floor(scales[i]) or (mode == 'linear' and scales[i] != 1))
          for i in range(x.rank))
    says: which positions are sampled, unless each element is simply repeated
sample:
  draw:
    x_rank: pick_from([4, 2, 1, 3, 5])
    mode: 0
    scales: "[1.0 if x_rank > 3 and i < 2 else 1.0 * pick(1, 3) for i in range(x_rank)]"
harmless_faults:
  ignore.scales: A scale of 0 is not legal.
examples:
  - name: repeated
    inputs: {x: [[1, 2], [3, 4]], scales: [2, 3]}
    outputs:
      y: [[1, 1, 1, 2, 2, 2], [1, 1, 1, 2, 2, 2], [3, 3, 3, 4, 4, 4], [3, 3, 3, 4, 4, 4]]
    source: NumPy, onnx.reference and ONNX Runtime
  - name: linear
    doc: Along an axis of one element, interpolation can only repeat it.
    inputs: {x: [[1], [3]], scales: [1, 2.5]}
    attributes: {mode: linear}
    outputs:
      y: [[1, 1], [3, 3]]
    source: NumPy and ONNX Runtime
