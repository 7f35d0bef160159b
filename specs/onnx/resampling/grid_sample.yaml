op: GridSample
versions: [16, 20, 22]
summary: Samples an image at the positions that a grid lists.
doc: >-
  A position runs from -1 to 1 across the image, and lists the last spatial axis first. The nearest
  pixel to a half is the even one. An integer result is truncated.
discontinuous: true
include:
  - {use: onnx_resized_types, with: {positions: 16, bfloat16: 22, bfloat16_positions: 22}}
inputs:
  - {name: x, tensor: T, shape: [N, C, "*S"], min_rank: 3}
  - {name: grid, tensor: Position, shape: [N, "*O", A], min_rank: 3}
attributes:
  - {name: mode, scalar: string, one_of: [linear, nearest, cubic], default: linear, since: 20}
  - {name: old_mode, called: mode, scalar: string, one_of: [bilinear, nearest, bicubic], default: bilinear, until: 16}
  - {name: padding_mode, scalar: string, doc: What lies around the image., one_of: [zeros, border, reflection], default: zeros}
  - name: align_corners
    scalar: int64
    doc: If 1, then -1 and 1 are the centres of the outermost pixels. If 0, they are their outer edges.
    default: 0
outputs:
  - {name: y, tensor: T, shape: "[N, C] + O"}
let:
  nearest: mode == 'nearest' or old_mode == 'nearest'
  cubic: mode == 'cubic' or old_mode == 'bicubic'
rules:
  two-axes:
    until: 16
    require: x.rank == 4
    says: the image has two spatial axes
    violate: {x.shape: "x.shape + [1]", grid.shape: "[N] + O + [1, 3]"}
    enforced: never
  same-axes:
    require: len(O) == len(S) and A == len(S)
    says: the grid has as many spatial axes as the image, and a coordinate for each
    violate: {grid.shape: "[N] + O + [A + 1]"}
  some-pixels:
    require: 0 not in S
    says: the image is not empty along a spatial axis
    violate: {x.shape: "x.shape[:-1] + [0]"}
    enforced: never
unsettled:
  reflected-edge:
    when: padding_mode == 'reflection' and align_corners == 0
    says: >-
      whether reflection without align_corners is about the outermost pixel's centre or its edge, since the
      standard says both
  cubic-border:
    when: cubic and padding_mode == 'border' and any(abs(v) > 1 for v in grid)
    says: whether a cubic sample outside the image moves its position onto the border, or only its taps
  blended-integers:
    when: whole_numbers and not nearest
    says: which integer a blend that is nearly whole is truncated to
accuracy:
  # Four roundings move a position by up to 4 * n * u times its distance, where the slope is up to twice the
  # largest element, and each weight and sum rounds too. A cubic filter's weights are polynomials whose terms
  # reach 24, and add up to 1.4 in magnitude.
  extra: >-
    0 if nearest
    else x.peak * max(x.roundoff, grid.roundoff) * (3 if cubic else 1)
    * (2 * (1 + grid.peak) * sum(S) + 8 * len(S))
sample:
  draw:
    spatial: pick_from([2, 1, 3]) if version >= 20 else 2
    N: extent(1, 2)
    C: extent(1, 3)
    S: "[pick(1, 6) for i in range(spatial)]"
    O: reversed([extent(1, 4) for i in range(spatial)])
    A: spatial
    mode.present: whole_numbers or flip()
    old_mode.present: whole_numbers or flip()
    mode: 1 if whole_numbers else pick_from([0, 1, 2] if x.bits > 16 and grid.bits > 16 else [0, 1])
    old_mode: 1 if whole_numbers else pick_from([0, 1, 2] if x.bits > 16 and grid.bits > 16 else [0, 1])
    align_corners.present: flip() or padding_mode == 'reflection'
    align_corners: 1 if padding_mode == 'reflection' else pick_from([0, 1])
    reach: 1.0 if cubic and padding_mode == 'border' else 3.5 if padding_mode == 'reflection' else 1.3
    # Eighths give exact positions in every type. Version 16 says nothing of halves, so it gets odd ones.
    grid: >-
      [uniform(-reach, reach) if not nearest else round(8 * uniform(-reach, reach)) / 8 if version >= 20
       else (2 * floor(4 * uniform(-reach, reach)) + 1) / 8 for i in range(grid.size)]
    x.range: "[max(x.lowest, -100), min(x.highest, 100)] if whole_numbers else [-4, 4]"
notes:
  - The standard does not give the cubic filter. It refers to PyTorch, whose filter has the slope -0.75.
examples:
  - name: defaults
    inputs: &operands
      x: [[[[1, 2, 4], [-3, 5, 0.5]]]]
      grid: [[[[-1, -1], [0.25, 0.5]], [[0.75, -0.25], [1.25, 0.125]]]]
    outputs:
      y: [[[[0.25, 3.3125], [2.734375, 0.2265625]]]]
    source: onnx.reference and ONNX Runtime
  - name: cubic_reflected
    inputs: *operands
    attributes: {mode: cubic, padding_mode: reflection, align_corners: 1}
    outputs:
      y: [[[[1, 4.34771729], [3.0124588, 2.3295126]]]]
    source: onnx.reference and ONNX Runtime
  - name: nearest_on_border
    until: 16
    inputs: *operands
    attributes: {old_mode: nearest, padding_mode: border}
    outputs:
      y: [[[[1, 5], [4, 0.5]]]]
    source: onnx.reference and ONNX Runtime
