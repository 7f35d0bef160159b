op: RANDOM_MULTINOMIAL
code: 74
summary: Draws classes at random, with replacement, from each row of logits.
doc: A class's probability is proportional to the exponential of its logit.
types:
  - {T: [float32, float16], since: 3}
inputs:
  - {name: logits, tensor: T, shape: [B, K], enforced: {rank: never}}
  - {name: sample_count, scalar: int32, doc: Draws for each row., min: 1, enforced: {min: never}}
  - name: seeds
    tensor: int32
    doc: If both are 0, random ones are used.
    shape: [2]
    constant: true
    enforced: {rank: never, shape: never}
outputs:
  - name: output
    tensor: int32
    shape: [B, sample_count]
    compare: distribution
    drawn_from: logits
used_once: [K]
sample:
  skip: the documentation fixes no generator, so no draw is the one right answer.
harmless_faults:
  off_by_one.seeds: Any seeds give the same distribution.
notes:
  - The documentation fixes no generator, so only the frequencies of the classes are compared. The
    kernel's draws are not those of Android's reference.
  - The documentation is silent on logits that are not finite. As in Android's reference their
    classes are never drawn, and a row with no other gives K, which is no class.
examples:
  - name: three_rows
    doc: Each row has its own distribution, and none is normalized.
    source: the softmax of the logits, which the comparison works out
    inputs:
      logits: [[1, -1, 2.5, 0, 1.75], [-2, -3.5, -6, -2.75, -1.5], [3, 3, 3, 3, 3]]
      sample_count: 8000
      seeds: [17, -4]
    outputs:
      output: {shape: [3, 8000]}
    types: [float32, float16]
  - name: large_logits
    doc: The exponentials overflow or all vanish, unless each row is shifted by its own maximum.
    source: the softmax of the logits, which the comparison works out
    inputs:
      logits: [[1000, 999, -1000], [-1001.5, -1000, -1000.5]]
      sample_count: 4000
      seeds: [0, 9]
    outputs:
      output: {shape: [2, 4000]}
  - name: random_seeds
    source: the softmax of the logits, which the comparison works out
    inputs:
      logits: [[-0.5, 1, 0]]
      sample_count: 4000
      seeds: [0, 0]
    outputs:
      output: {shape: [1, 4000]}
  - name: certain_classes
    doc: Each row has one possible class, so a few stray samples show, as in a vector's tail.
    source: the softmax of the logits, which the comparison works out
    inputs:
      logits: [[-99, 5, -99], [-99, -99, 0], [-99, -3, -99], [-99, -99, 2], [-99, 0, -99]]
      sample_count: 63
      seeds: [3, 8]
    outputs:
      output: {shape: [5, 63]}
