op: Dropout
versions: [7, 10, 12, 13, 22]
summary: Passes a tensor through, as dropout does outside training.
types:
  - {T: float32, R: float32, Mask: float32, until: 7}
  - {T: float16, R: float32, Mask: float16, until: 7}
  - {T: float64, R: float32, Mask: float64, until: 7}
  - {T: &floats [float32, float16, float64], R: float32, Mask: bool, since: 10}
  - {T: *floats, R: [float16, float64], Mask: bool, since: 12}
  - {T: bfloat16, R: *floats, Mask: bool, since: 13}
  - {T: [float32, float16, float64, bfloat16], R: &more [bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz], Mask: bool, since: 22}
  - {T: &bytes [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz], R: *floats, Mask: bool, since: 22}
  - {T: *bytes, R: *more, Mask: bool, since: 22}
inputs:
  - {name: data, tensor: T}
  - {name: ratio, tensor: R, doc: The share that training drops., optional: true, trailing: true, constant: true, since: 12}
  - {name: training_mode, tensor: bool, optional: true, trailing: true, constant: true, since: 12}
attributes:
  - {name: old_ratio, called: ratio, scalar: float32, default: 0.5, until: 10}
  - {name: seed, scalar: int64, optional: true, since: 12}
outputs:
  - {name: output, tensor: T, shape: data.shape, compare: moved}
  - {name: mask, tensor: Mask, doc: Which elements were kept., shape: data.shape, compare: exact, trailing: true}
rules:
  scalars:
    since: 12
    require: (not ratio.present or ratio.rank == 0) and (not training_mode.present or training_mode.rank == 0)
    says: the ratio and the training mode have rank 0
    violate: {ratio.shape: [2]}
    # Outside training an engine need not look at the ratio.
    enforced: never
unsettled:
  training:
    when: training_mode.present and any(training_mode) and not (ratio.present and all(r == 0 for r in ratio))
    says: which elements training drops
  ratio-out-of-range:
    when: ratio.present and not all(0 <= r < 1 for r in ratio)
    says: whether a ratio outside [0, 1) is a mistake where nothing is dropped
  old-mask:
    when: version < 12 and mask.present
    says: what the mask holds outside training before version 12
sample:
  draw:
    old_ratio: uniform(0.125, 0.875)
    seed: pick(0, 100)
    training_mode.shape: []
    training_mode: "[pick(0, 3) == 0]"
    ratio.shape: []
    ratio: "[0.0 if training_mode.present and any(training_mode) else 0.25 * pick(1, 3)]"
harmless_faults:
  ignore.old_ratio: The versions that have it cannot ask for training.
  "*.seed": The standard names no generator, so any seed is as good as another.
  half_precision.mask: Any precision holds 0 and 1.
  six_bits.mask: Any precision holds 0 and 1.
examples:
  - name: passes_through
    source: ONNX Runtime and onnx.reference
    inputs: {data: [1, -2, 3.5]}
    outputs: {output: [1, -2, 3.5]}
    types: [float32-float32-bool]
  - name: oldest
    like: passes_through
    source: ONNX Runtime and onnx.reference
  - name: keeps_all
    source: ONNX Runtime and onnx.reference
    inputs: {data: [1, -2, 3.5], ratio: 0.75, training_mode: false}
    outputs: {output: [1, -2, 3.5], mask: [true, true, true]}
    types: [float32-float32-bool]
  - name: with_ratio
    source: ONNX Runtime and onnx.reference
    like: passes_through
    inputs: {ratio: 0.75}
    types: [float32-float32-bool]
  - name: with_ratio_and_mask
    source: ONNX Runtime and onnx.reference
    like: keeps_all
    inputs: {training_mode: null}
    types: [float32-float32-bool]
  - name: not_training
    source: ONNX Runtime and onnx.reference
    like: keeps_all
    outputs: {mask: null}
    types: [float32-float32-bool]
  - name: with_mask
    source: ONNX Runtime and onnx.reference
    like: keeps_all
    inputs: {ratio: null, training_mode: null}
    types: [float32-float32-bool]
  - name: oldest_mask
    source: ONNX Runtime and onnx.reference
    like: passes_through
    outputs: {mask: {shape: [3], ignored: true}}
