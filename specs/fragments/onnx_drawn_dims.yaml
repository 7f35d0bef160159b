# Extents `dims` of any `rank`, for the draws of an ONNX op that moves elements.
params: {min_rank: 0, max_rank: 5, max_extent: 4}
sample:
  draw:
    rank: pick($min_rank, $max_rank)
    # The last axis comes first, so that it is the one that sweeps reach.
    dims: reversed([extent(1, $max_extent) for each_axis in range(rank)])
