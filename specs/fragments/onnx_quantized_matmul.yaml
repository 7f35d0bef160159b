# The shapes of a product of the quantized matrices `a` and `b`, as in NumPy's matmul, and of their
# zero points.
let:
  a_matrices: a.shape if a.rank > 1 else [1] + a.shape
  b_matrices: b.shape if b.rank > 1 else b.shape + [1]
  batches: broadcast(a_matrices[:-2], b_matrices[:-2])
  y_matrices: batches + [a_matrices[-2], b_matrices[-1]]
  y_shape: batches + a.shape[-2:-1] + (b.shape[-1:] if b.rank > 1 else [])
  each_row: a_matrices[:-1] + [1]
  each_column: b_matrices[:-2] + [1, b_matrices[-1]]
rules:
  inner-extents:
    require: a_matrices[-1] == b_matrices[-2]
    says: "'a' has as many columns as 'b' has rows"
    violate: {a.shape: "a.shape[:-1] + [a.shape[-1] + 1]"}
  batches-broadcast:
    require: broadcastable(a_matrices[:-2], b_matrices[:-2])
    says: the axes before the last two broadcast against each other
    violate: {a.shape: "[2] + a_matrices[-2:]", b.shape: "[3] + b_matrices[-2:]"}
  a-zero-point-shape:
    when: a_zero_point.present
    require: >-
      a_zero_point.size in [1, a_matrices[-2]] if a_zero_point.rank <= 1 else
      a_zero_point.rank <= len(each_row)
      and all(n in [1, m] for n, m in zip(a_zero_point.shape, each_row[-a_zero_point.rank:]))
    says: "'a' has one zero point, or one for each row"
    violate: {a_zero_point.shape: "[a_matrices[-2] + 1]"}
  b-zero-point-shape:
    when: b_zero_point.present
    require: >-
      b_zero_point.size in [1, b_matrices[-1]] if b_zero_point.rank <= 1 else
      b_zero_point.rank <= len(each_column)
      and all(n in [1, m] for n, m in zip(b_zero_point.shape, each_column[-b_zero_point.rank:]))
    says: "'b' has one zero point, or one for each column"
    violate: {b_zero_point.shape: "[b_matrices[-1] + 1]"}
sample:
  draw:
    a_rank: pick(1, 4)
    b_rank: pick(1, 4)
    height: extent(1, 5)
    depth: extent(1, 5)
    width: extent(1, 5)
    stack: "[round(uniform(1.5, 3.4)) for i in range(2)]"
    a.shape: "([1 if uniform(0, 3) < 1 else n for n in stack] + [height, depth])[-a_rank:]"
    b.shape: >-
      ([1 if uniform(0, 3) < 1 else n for n in stack] + [depth, width])[-b_rank:] if b_rank > 1 else [depth]
    # Few engines have a zero point for each row, so most cases do without.
    by_row: pick(0, 7) == 7 and a_rank > 1
    by_column: flip() and b_rank > 1
    a_zero_point.shape: "([height] if a_rank == 2 else each_row) if by_row else []"
    b_zero_point.shape: "([width] if b_rank == 2 else each_column) if by_column else []"
    a.range: "[a.lowest, a.highest]"
    b.range: "[b.lowest, b.highest]"
  cases:
    long_sum: {a_rank: 2, b_rank: 2, depth: 1001, by_row: 0}
    blocks: {a_rank: 2, b_rank: 2, depth: 35, height: 19, width: 37, by_row: 0}
  layers:
    feed_forward: {a_rank: 2, b_rank: 2, height: 19, depth: 384, width: 1536, by_row: 0}
    tails: {a_rank: 2, b_rank: 2, height: 133, depth: 259, width: 131, by_row: 0}
notes:
  - The standard lets a sum overflow 32 bits, and does not say what it then gives. No case has one.
