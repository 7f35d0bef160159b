# For an operation whose output rank a driver has to check at validation, ahead of the extents.
rules:
  output-rank:
    require: len(output.declared_shape) in [0, input.rank]
    says: the output has the input's rank
    violate: {output.shape: "output.declared_shape + [1]"}
    enforced: validation
