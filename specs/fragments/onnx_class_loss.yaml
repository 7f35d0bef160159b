# An ONNX loss that takes, for each sample, the negated log-probability of its class.
params: {bfloat16: 22}
types:
  - {T: [float32, float16, float64], Class: [int64, int32]}
  - {T: bfloat16, Class: [int64, int32], since: $bfloat16}
inputs:
  - {name: x, tensor: T, doc: A number for each class of each sample., shape: [N, C, "*S"], min_rank: 2}
  - {name: target, tensor: Class, doc: The class of each sample., shape: [N, "*S"]}
  - {name: weight, tensor: T, doc: A factor on the loss of each class., shape: [C], optional: true, trailing: true,
     enforced: {shape: never}}
attributes:
  - {name: ignore_index, scalar: int64, doc: A target that gives no loss and has no weight., optional: true}
  - name: reduction
    scalar: string
    doc: The mean divides the sum of the losses by that of their weights.
    one_of: [mean, sum, none]
    default: mean
    enforced: {value: never}
outputs:
  - {name: loss, tensor: T, shape: "[N] + S if reduction == 'none' else []"}
let:
  ignored: ignore_index if ignore_index.present else -1
  summed: 1 if reduction == 'none' else target.size
rules:
  target-in-range:
    require: all(0 <= c < C or (ignore_index.present and c == ignore_index) for c in target)
    says: each target is a class or ignore_index
    violate: {target: "replace(target, 0, C + 1)"}
unsettled:
  ignored-in-mean:
    when: reduction == 'mean' and ignored in target and (not weight.present or 0 <= ignored < C)
    says: whether an ignored sample counts in the divisor of a mean, as in the formula, or not, as in PyTorch
accuracy:
  terms: 2 * summed + 4 # The sums of the losses and of the weights.
sample:
  draw:
    N: extent(1, 4)
    C: 1 + extent(1, 4)
    S_rank: pick_from([0, 1, 2, 3])
    S: reversed([extent(1, 3) for i in range(S_rank)])
    ignore_index: pick_from([-100, -1, C + 5]) if reduction == 'mean' or flip() else pick(0, C - 1)
    ignores: ignore_index.present and (reduction != 'mean' or weight.present)
    target: >-
      [ignored if ignores and i > 0 and uniform(0, 1) < 0.3 else round(uniform(0, C - 1))
       for i in range(target.size)]
    weight.range: [0.25, 2]
    x.range: [-4, 1]
  require: [summed * x.roundoff < 0.1]
