# Extents `dims` of any `rank`, for draws that build their shapes from them.
params:
  max_rank: 5
sample:
  draw:
    rank: pick(1, $max_rank)
    # The last axis comes first, so that it is the one that sweeps reach.
    dims: reversed([extent(1, 4) for i in range(rank)])
