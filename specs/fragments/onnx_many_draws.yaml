# Extents `dims` with enough elements to show a wrong distribution.
sample:
  draw:
    plenty: uniform(0, 1)
    count: 131072 if plenty == 1 else 2048
    rank: pick(1, 3)
    width: extent(1, 5)
    dims: >-
      [count + width] if rank == 1
      else [2] * (rank - 2) + [ceil_div(count, (rank - 1) * max(width, 1)), width]
  cases:
    # The pin takes `uniform` to its upper end.
    many: {plenty: 1024}
