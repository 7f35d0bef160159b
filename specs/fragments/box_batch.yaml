# Which image each of R boxes belongs to.
inputs:
  - {name: batch, tensor: int32, shape: [R], doc: The index of each box's image.}
rules:
  batch-grouped:
    require: distinct(batch[:1] + [b for a, b in zip(batch, batch[1:]) if a != b])
    says: the boxes of one image are adjacent
    violate: {batch: "[r % 2 for r in range(R)]"}
    enforced: never
