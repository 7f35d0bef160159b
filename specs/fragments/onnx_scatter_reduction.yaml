# How an ONNX scatter combines `updates` with `data`. The op defines `collide`, whether two updates
# go to one element, and `most_updates`, how many at most.
attributes:
  - name: reduction
    scalar: string
    doc: How the old value of an element and its updates are combined. A mean of integers is rounded down.
    one_of: [none, add, mul, max, min, mean]
    default: none
    since: 16
let:
  rounds: reduction in ['add', 'mul', 'mean']
rules:
  known-reduction:
    since: 16
    until: 18
    require: reduction != 'mean' and (version >= 18 or reduction not in ['max', 'min'])
    says: max and min need version 18, and mean needs version 29
    violate: {reduction: mean}
    enforced: never
  mean-of-numbers:
    since: 29
    require: reduction != 'mean' or data.type != 'bool'
    says: a mean is not of booleans
    violate: {reduction: mean}
    enforced: never
unsettled:
  repeated-index:
    when: reduction == 'none' and collide
    says: which update an element keeps if it gets several, which the standard forbids
  reduced-booleans:
    when: reduction != 'none' and data.type == 'bool'
    says: how booleans are reduced
accuracy:
  # In any order, each update rounds the sum or the product once. So does a mean's division.
  terms: most_updates + 1 if rounds else 0
  exact_when: reduction != 'mean'
sample:
  draw:
    reduction.present: pick(0, 7) > 0
    reduction: pick_from(range(6 if version >= 29 else 5 if version >= 18 else 3))
    # No partial sum or product comes near the ends of its type.
    span: 4.0 if not data.is_integer else 8.0 if rounds else data.highest / 2
    data.range: ["max(-span, data.lowest)", span]
    updates.range: >-
      [0.75, 2.0 if data.is_integer else 1.5] if reduction == 'mul' else [max(-span, data.lowest), span]
notes:
  - The standard does not say what an integer sum or product that overflows gives, so no case has one.
