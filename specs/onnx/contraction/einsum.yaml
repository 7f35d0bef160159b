op: Einsum
versions: [12, 28]
summary: Multiplies tensors whose axes an equation names, and sums over the names that its result lacks.
doc: >-
  The equation has a term of letters for each input, as in `ij,jk->ik`. A letter that a term repeats
  takes a diagonal, and `...` stands for any other axes, which are broadcast. Without `->`, the
  result has those axes and then the letters that occur once, capitals first, in alphabetical order.
types:
  - {T: [float32, float16, float64, int32, int64, int8, int16, uint8, uint16, uint32, uint64]}
  - {T: bfloat16, since: 28}
inputs:
  - {name: factors, tensor: T, variadic: true}
attributes:
  - {name: equation, scalar: string}
outputs:
  - {name: output, tensor: T, shape: "[extents[k] for k in kept_axes]", compare: sum}
let:
  dot: chars('.')[0]
  comma: chars(',')[0]
  # Dividing by 0 leaves all unknown for an equation that would take too long to read.
  readable: equation[:1024 // (1 if len(equation) <= 1024 else 0)]
  text: "[c for c in readable if c not in chars(' ')]"
  arrow: ([i for i in range(len(text)) if text[i:i + 2] == chars('->')] + [len(text)])[0]
  left: text[:arrow]
  right: text[arrow + 2:]
  cuts: "[-1] + [i for i in range(len(left)) if left[i] == comma] + [len(left)]"
  terms: "[left[a + 1:b] for a, b in zip(cuts, cuts[1:])]"
  # How many axes each ellipsis stands for.
  spans: "[factors[k].rank + 3 - len(terms[k]) for k in range(len(terms)) if dot in terms[k]]"
  span: common(spans) if len(spans) > 0 else 0
  # Each axis of each input has a label: its letter, or a negative number within an ellipsis.
  labels: >-
    flatten([range(-span, 0) if left[i:i + 3] == chars('...') else [] if left[i] in chars('.,') else [left[i]]
             for i in range(len(left))])
  kept: >-
    flatten([range(-span, 0) if right[i:i + 3] == chars('...') else [] if right[i] == dot else [right[i]]
             for i in range(len(right))])
    if arrow < len(text)
    else range(-span, 0) + sorted([c for c in labels if c > 0 and len([d for d in labels if d == c]) == 1])
  sizes: flatten([t.shape for t in factors])
  owners: flatten([[k] * factors[k].rank for k in range(len(factors))])
  axes: range(len(labels))
  # For each axis, the first that has its label, and the extent of that label.
  firsts: "[[k for k in axes if labels[k] == c][0] for c in labels]"
  kept_axes: "[[k for k in axes if labels[k] == c][0] for c in kept]"
  extents: >-
    [1 if all(sizes[k] == 1 or labels[k] != c for k in axes)
     else common([[n for n in [sizes[k]] if n != 1][0] for k in axes if labels[k] == c]) for c in labels]
  summed: product([extents[k] for k in axes if firsts[k] == k and labels[k] not in kept])
own_limits:
  short-enough:
    require: len(equation) <= 1024
    says: the equation has at most 1,024 characters
  few-products:
    require: 0 in sizes or summed * product([extents[k] for k in kept_axes]) <= 4294967296
    says: the sums have at most 2^32 terms in all
rules:
  letters:
    require: >-
      all(chars('A')[0] <= c <= chars('Z')[0] or chars('a')[0] <= c <= chars('z')[0] or c == dot
          for c in flatten(terms) + right)
    says: the equation has terms of letters and `...`, with commas between those of the inputs, and at most one `->`
    violate: {equation: "chars('1') + equation[1:]"}
  one-ellipsis:
    require: >-
      all(len(dots) == 0 or (len(dots) == 3 and dots[2] == dots[0] + 2)
          for dots in [[i for i in range(len(t)) if t[i] == dot] for t in terms + [right]])
    says: dots come in threes, and at most once in a term
    violate: {equation: "chars('.') + equation[1:]"}
  term-count:
    require: len(terms) == len(factors)
    says: the equation has one term for each input
    violate: {equation: "terms[0] + chars(',') + equation"}
  ranks:
    require: >-
      all(factors[k].rank >= len(terms[k]) - 3 if dot in terms[k] else factors[k].rank == len(terms[k])
          for k in range(len(terms)))
    says: each term has a letter for each axis of its input, but for those that `...` stands for
    violate: {equation: "chars('z') + equation"}
  same-ellipsis:
    require: all(n == span for n in spans)
    says: "`...` stands for the same number of axes in each term"
    violate: {equation: "chars('...ij,...k')"}
    # NumPy aligns them at the last axis, and so do some engines.
    enforced: never
  known-letters:
    require: all(c == dot or c in left for c in right)
    says: each letter of the result is in some input's term
    violate: {equation: "left + chars('->z')"}
  distinct-letters:
    require: distinct([c for c in right if c != dot])
    says: the result repeats no letter
    violate: {equation: "left + chars('->') + left[:1] * 2"}
    # The standard does not say so.
    enforced: never
  same-extents:
    require: all(sizes[k] == extents[k] or sizes[k] == 1 for k in axes)
    says: axes with the same letter, or at the same place in `...`, have the same extent or 1
    violate: {equation: "chars('ij,ik')"}
  square-diagonals:
    require: all(all(sizes[j] == sizes[k] for j in range(k) if labels[j] == labels[k] and owners[j] == owners[k]) for k in axes)
    says: axes for which a term repeats a letter have the same extent
    violate: {equation: "chars('ii')", factors.shape: [1, 3]}
    # The standard does not say how far an extent of 1 is broadcast.
    enforced: never
unsettled:
  stretched-letter:
    when: any(labels[k] > 0 and sizes[k] != extents[k] for k in axes)
    says: whether an extent of 1 is broadcast outside `...`, as in NumPy and in the reference
  dropped-ellipsis:
    when: span > 0 and -1 not in kept
    says: whether the axes of `...` are summed if the result lacks it, as in the reference, or refused
accuracy:
  # However the factors are paired, a product meets no more roundings than this.
  terms: summed + len(factors) - 1
  exact_when: true
sample:
  draw:
    pattern: pick_from(range(20))
    drawn_text: >-
      [chars('ij,jk->ik'), chars('ij,kj'), chars('j,j'), chars('i,k->ki'), chars('ij,ij->ij'),
       chars('ijk->kij'), chars('kJi'), chars('ijk->k'), chars('jj'), chars('...iji->...ji'),
       chars('...ij,...jk->...ik'), chars('k...j,j...i'), chars(' i ... j , ... j -> i ... '),
       chars('lmij,lmkj->lmik'), chars('limj,mjk->lik'), chars('ijl,jkm->ki'), chars('iI,Ik->kI'),
       chars(',ik->ik'), chars('ij,jl,lk->ik'), chars('lj,jjm,mk,l->kl')][pattern]
    equation: drawn_text
    factors.count: 1 + len([c for c in drawn_text if c == chars(',')[0]])
    height: extent(1, 4)
    depth: extent(1, 5)
    width: extent(1, 4)
    # Of the letters i to m. I counts as l, and J as m.
    by_letter: "[height, depth, width, floor(uniform(2, 3.9)), floor(uniform(2, 3.9))]"
    batches: "[floor(uniform(2, 3.9)) for each_axis in range(floor(uniform(0.5, 2.9)))]"
    ones: "[uniform(0, 1) < 0.25 for each_axis in range(4)]"
    factors.shape: >-
      flatten([[1 if ones[2 * member + k] else batches[k] for k in range(len(batches))]
               if terms[member][i:i + 3] == chars('...')
               else [] if terms[member][i] == dot else [by_letter[terms[member][i] % 5]]
               for i in range(len(terms[member]))])
    # No partial sum of integers may overflow.
    top: clamp(floor(pow(output.highest / max(summed, 1), 1 / len(factors))), 1, 1000)
    factors.range: "[max(output.lowest, -top), top] if output.is_integer else [-4, 4]"
  cases:
    long_sum: {pattern: 0, depth: 1025}
    tiles: {pattern: 1, height: 19, depth: 37, width: 35}
harmless_faults:
  ignore.equation: It has no default, and a single character that is no letter is refused.
notes:
  - The standard does not say what an integer sum that overflows gives, so no case has one.
examples:
  - name: matrix_product
    source: ONNX Runtime and onnx.reference
    inputs: {factors: [[[0, 0, 1], [2, -2, -1.5]], [[1.25, 2], [-1, -0.75], [1.5, -0.25]]]}
    attributes: {equation: "ij,jk->ik"}
    outputs: {output: [[1.5, -0.25], [2.25, 5.875]]}
  - name: capitals_first
    doc: Without `->` the letters are sorted by their codes, so this transposes.
    source: NumPy and OpenVINO
    inputs: {factors: [[[1, 2, 3], [4, 5, 6]]]}
    attributes: {equation: aB}
    outputs: {output: [[1, 4], [2, 5], [3, 6]]}
  - name: two_cases
    doc: "`a` and `A` are different letters."
    source: ONNX Runtime and onnx.reference
    inputs: {factors: [[[-1.75, -2, 1.5], [1, 1.5, 0.25]], [1.25, -0.75, -0.25]]}
    attributes: {equation: "aA,A"}
    outputs: {output: [-1.0625, 0.0625]}
  - name: trace
    source: ONNX Runtime and onnx.reference
    inputs: {factors: [[[1.25, -1.5, -0.75], [-1.5, -0.25, 2], [-1.5, -0.5, -0.5]]]}
    attributes: {equation: "ii"}
    outputs: {output: 0.5}
  - name: diagonals
    source: ONNX Runtime and onnx.reference
    inputs: {factors: [[[[1.75, -1.25], [0, -1]], [[-2, 1], [-1.75, -1]]]]}
    attributes: {equation: "...ii ->...i"}
    outputs: {output: [[1.75, -1], [-2, -1]]}
  - name: broadcast
    source: ONNX Runtime and onnx.reference
    inputs: {factors: [[[[0, 0]], [[-1.75, 2]]], [[[1, 2], [-1.75, 1], [-1, 0.25]]]]}
    attributes: {equation: "...j,...j->..."}
    outputs: {output: [[0, 0, 0], [2.25, 5.0625, 2.25]]}
  - name: three_factors
    source: ONNX Runtime and onnx.reference
    inputs: {factors: [[1.75, -1], [[1, -1.5, -0.75], [2, -0.25, 0]], [-1, -1.75, -0.25]]}
    attributes: {equation: "i,ij,j"}
    outputs: {output: 4.734375}
  - name: empty_sum
    source: ONNX Runtime and onnx.reference
    inputs: {factors: [{shape: [2, 0]}, {shape: [0, 2]}]}
    attributes: {equation: "ij,jk"}
    outputs: {output: [[0, 0], [0, 0]]}
  - name: stretched_letter
    source: ONNX Runtime and onnx.reference
    inputs: {factors: [[[0.5], [-0.25]], [[1.25, -0.5, 0.5], [1.25, 1.75, -0.25]]]}
    attributes: {equation: "ij,ij->ij"}
    # onnx.checker infers the first extent that a letter has.
    outputs: {output: {shape: [2, 3], data: [0.625, -0.25, 0.25, -0.3125, -0.4375, 0.0625], declared: [2, -1]}}
standard_names: {Inputs: factors}
