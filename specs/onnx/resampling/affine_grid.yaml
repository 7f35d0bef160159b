op: AffineGrid
versions: [20]
summary: Makes a grid for GridSample, by applying a matrix to the position of each pixel.
doc: A position runs from -1 to 1 across the image, lists the last spatial axis first, and ends in a 1.
include:
  - {use: onnx_floats, with: {bfloat16: 20}}
inputs:
  - {name: theta, tensor: T, doc: One matrix for each image., shape: [N, A, A + 1]}
  - {name: size, tensor: int64, doc: "The shape of the images, channels first.", shape: [A + 2], min: 0, constant: true, enforced: {min: never}}
attributes:
  - name: align_corners
    scalar: int64
    doc: If 1, then -1 and 1 are the centres of the outermost pixels. If 0, they are their outer edges.
    default: 0
outputs:
  - {name: grid, tensor: T, shape: "[N] + [size[2 + i] for i in range(A)] + [A]"}
rules:
  two-or-three-axes:
    require: A in [2, 3]
    says: there are two or three spatial axes
    violate: {theta.shape: "[N, 1, 2]", size.shape: "[3]"}
  one-matrix-each:
    require: size[0] == N
    says: there is one matrix for each image
    violate: {size: "replace(size, 0, N + 1)"}
    enforced: never
unsettled:
  one-corner:
    when: align_corners != 0 and 1 in size[2:]
    says: where align_corners puts a single pixel
accuracy:
  # Each of the A + 1 terms is at most theta's largest element. A position has up to five roundings of
  # numbers up to 2, and the sum has A + 1 more.
  extra: (A + 1) * (A + 9) * theta.peak * theta.roundoff
sample:
  draw:
    N: extent(1, 2)
    A: pick_from([2, 3])
    align_corners: pick_from([0, 1])
    size: "[N, 3] + reversed([align_corners + extent(1, 5) for i in range(A)])"
harmless_faults:
  off_by_one.size: Its first number must be that of the matrices.
  tail.*: The last axis of the result has two or three elements.
examples:
  - name: two_axes
    inputs: {theta: [[[1, 0.5, 0], [-2, 1, 0.25]]], size: [1, 3, 2, 4]}
    outputs:
      grid:
        [[[[-1, 1.25], [-0.5, 0.25], [0, -0.75], [0.5, -1.75]], [[-0.5, 2.25], [0, 1.25], [0.5,
         0.25], [1, -0.75]]]]
    source: onnx.reference and ONNX Runtime
