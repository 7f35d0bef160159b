# The rule on `batch` where there are N images to choose from.
rules:
  batch-in-range:
    require: all(0 <= b < N for b in batch)
    says: each region names an existing image
    violate: {batch: "[N] * R"}
