# The rule on `batch` where there are N images to choose from.
rules:
  batch-in-range:
    require: all(0 <= b < N for b in batch)
    says: each region names an existing image
    violate: {batch: "[N] * R"}
sample:
  draw:
    N: extent(1, 3)
    first_image: pick(0, N - 1)
    batch: "[(first_image + n) % N for n in sorted([pick(0, N - 1) for r in range(R)])]"
