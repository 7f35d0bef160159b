# ONNX indices that each name one element of `data`: the index gives its place along the axis, and
# the index's own position gives the rest.
include:
  - {use: onnx_drawn_dims, with: {min_rank: 1, max_rank: 4, max_extent: 3}}
inputs:
  - {name: data, tensor: T, min_rank: 1}
  - {name: indices, tensor: Tind, doc: A negative one counts from the end.}
attributes:
  - {name: axis, scalar: int64, min: -data.rank, max: data.rank - 1, default: 0}
let:
  along: wrap(axis, data.rank)
  length: data.shape[axis]
rules:
  same-rank:
    require: indices.rank == data.rank
    says: the indices have the rank of the data
    violate: {data.shape: "data.shape + [1]"}
  indices-fit:
    require: all(i == along or indices.shape[i] <= data.shape[i] for i in range(data.rank))
    says: off the axis, the indices are no larger than the data
    violate: {data.shape: "replace([n - 1 for n in indices.shape], axis, length)"}
  indices-in-range:
    require: all(-length <= i < length for i in indices)
    says: each index lies within the axis
    violate: {indices: "replace(indices, -1, length)"}
sample:
  draw:
    # Off the axis, the indices may leave out the end of the data.
    data.shape: "[dims[i] + (round(uniform(0, 2)) if i == along or smaller else 0) for i in range(rank)]"
    smaller: pick(0, 2) == 0
    axis.present: pick(0, 3) > 0
