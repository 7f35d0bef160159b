op: Multinomial
versions: [7, 22]
summary: Draws classes at random, with replacement, from each row of logits.
doc: A class's probability is proportional to the exponential of its logit.
include:
  - {use: onnx_stated_type, with: {default: 6}}
  - onnx_seed
types:
  - {T: [float32, float16, float64], Class: [int32, int64]}
  - {T: bfloat16, Class: [int32, int64], since: 22}
inputs:
  - {name: logits, tensor: T, shape: [B, K]}
attributes:
  - {name: sample_size, scalar: int64, doc: Draws for each row., min: 0, default: 1}
outputs:
  - {name: output, tensor: Class, shape: [B, sample_size], compare: distribution, drawn_from: logits}
rules:
  some-class:
    require: K > 0 or B == 0 or sample_size == 0
    says: there is a class to draw
    violate: {logits.shape: [B, 0]}
    # The standard does not say so.
    enforced: never
unsettled:
  no-distribution:
    when: >-
      not all(x <= logits.highest for x in logits) or
      any(all(x < logits.lowest for x in row) for row in rows(logits, K))
    says: what is drawn from a row with NaN or positive infinity, or with no finite logit
sample:
  draw:
    K: extent(2, 6)
    plenty: uniform(0, 1)
    sample_size: 16384 if plenty == 1 else extent(1, 5) * (1 if plenty < 0.5 else 255)
    B: 2 if plenty == 1 else 1 + ceil_div(1024, max(sample_size, 1))
    # The rows are rotations of one. A class that cannot be drawn shows even a single stray draw.
    weights: "[-40.0] + [uniform(-2, 2) for each_class in range(K - 1)]"
    logits: flatten([[weights[(k + b) % K] for k in range(K)] for b in range(B)])
  cases:
    # The pin takes `uniform` to its upper end.
    many: {plenty: 1024}
examples:
  - name: three_rows
    doc: Each row has its own distribution, and none is normalized.
    source: &source the softmax of the logits, which ONNX Runtime and NumPy both meet
    inputs: {logits: [[1, -1, 2.5, 0], [-2, -3.5, -.inf, -1.5], [3, 3, 3, 3]]}
    attributes: {sample_size: 1000, seed: 7}
    outputs: {output: {shape: [3, 1000]}}
  - name: large_logits
    doc: The exponentials overflow or all vanish, unless each row is shifted by its own maximum.
    source: *source
    inputs: {logits: [[1000, 999, -1000], [-1001.5, -1000, -1000.5]]}
    attributes: {sample_size: 1000, dtype: 7}
    outputs: {output: {shape: [2, 1000]}}
    types: [float32-int64]
  - name: one_draw
    source: *source
    inputs: {logits: [[-99, 5, -99], [-99, -99, 0]]}
    outputs: {output: {shape: [2, 1]}}
standard_names: {input: logits}
