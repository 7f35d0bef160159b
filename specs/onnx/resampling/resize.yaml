op: Resize
versions: [10, 11, 13, 18, 19]
summary: Resizes a tensor along any of its axes, by the nearest element or by interpolation.
doc: >-
  Along an axis of n elements that becomes m, with the scale s, result i samples the position
  `(i + 0.5) / s - 0.5` under half_pixel, `i / s` under asymmetric, `(i + 0.5) / s` under
  tf_half_pixel_for_nn, and `i * (n - 1) / (m - 1)` under align_corners. pytorch_half_pixel is half_pixel, but
  samples position 0 if m is 1. half_pixel_symmetric is half_pixel, moved so that the centres of input and
  output coincide. tf_crop_and_resize is align_corners within `roi`. Beyond the ends the edge repeats.
discontinuous: true
include:
  - {use: onnx_resized_types, with: {positions: 11, bfloat16: 13}}
inputs:
  - {name: x, tensor: T, min_rank: 1}
  - name: roi
    tensor: Position
    doc: For tf_crop_and_resize, the start along each axis and then each end, from 0 to 1 across the input.
    optional: true
    constant: true
    since: 11
  - {name: scales, tensor: float32, doc: It may be empty if `sizes` is given., optional: true, constant: true}
  - {name: sizes, tensor: int64, min: 0, optional: true, trailing: true, constant: true, since: 11}
attributes:
  - {name: mode, scalar: string, one_of: [nearest, linear, cubic], default: nearest}
  - name: coordinate_transformation_mode
    scalar: string
    one_of:
      [half_pixel, asymmetric, pytorch_half_pixel, align_corners, tf_crop_and_resize,
       half_pixel_symmetric, tf_half_pixel_for_nn]
    default: 0 if version >= 11 else 1
    since: 11
  - name: nearest_mode
    scalar: string
    one_of: [round_prefer_floor, floor, round_prefer_ceil, ceil]
    default: 0 if version >= 11 else 1
    since: 11
    enforced: {value: never}
  - {name: cubic_coeff_a, scalar: float32, doc: The slope of the cubic filter at distance 1., default: -0.75, since: 11}
  - name: exclude_outside
    scalar: int64
    doc: If 1, elements beyond the ends have no weight, and the other weights are scaled to sum to 1.
    default: 0
    since: 11
  - {name: extrapolation_value, scalar: float32, doc: The result where a crop leaves the input., default: 0.0, since: 11}
  - {name: antialias, scalar: int64, doc: "If 1, shrinking widens the filter by 1 / s.", default: 0, since: 18}
  - {name: axes, list: int64, doc: "The axes that `roi`, `scales` and `sizes` refer to.", default: range(x.rank), since: 18}
  - name: keep_aspect_ratio_policy
    scalar: string
    doc: Unless it is stretch, all axes share the smallest or the largest scale that `sizes` asks for.
    one_of: [stretch, not_larger, not_smaller]
    default: stretch
    since: 18
    enforced: {value: never}
outputs:
  - {name: y, tensor: T, shape: result}
let:
  by_scales: scales.present and (not sizes.present or scales.size > 0)
  crops: coordinate_transformation_mode == 'tf_crop_and_resize'
  named: "[wrap(axis, x.rank) for axis in axes]"
  count: len(axes)
  # For each axis of x, its place among the named ones, or -1.
  places: "[max([-1] + [k for k in range(count) if named[k] == axis]) for axis in range(x.rank)]"
  old: "[x.shape[axis] for axis in named]"
  scaled: "[floor(old[k] * (roi[count + k] - roi[k] if crops else 1) * scales[k]) for k in range(count)]"
  # Each named extent at the scale that each size asks for, rounded half up.
  offers: "[[(2 * sizes[k] * n + old[k]) // (2 * old[k]) for k in range(count)] for n in old]"
  resized: >-
    [scaled[k] if by_scales else sizes[k] if keep_aspect_ratio_policy == 'stretch'
     else min(offers[k]) if keep_aspect_ratio_policy == 'not_larger' else max(offers[k])
     for k in range(count)]
  result: "[x.shape[axis] if places[axis] < 0 else resized[places[axis]] for axis in range(x.rank)]"
rules:
  mode-of-version:
    until: 10
    require: mode != 'cubic'
    says: the mode is nearest or linear
    violate: {mode: cubic}
    enforced: never
  coordinates-of-version:
    since: 11
    require: >-
      (version >= 19 or coordinate_transformation_mode != 'half_pixel_symmetric')
      and (version == 11 or coordinate_transformation_mode != 'tf_half_pixel_for_nn')
    says: half_pixel_symmetric is used only from version 19, and tf_half_pixel_for_nn only in version 11
    violate: {coordinate_transformation_mode: 5 if version == 11 else 6}
    enforced: never
  placeholders:
    since: 11
    until: 11
    require: roi.present and scales.present
    says: roi and scales are given, if only as empty tensors
    violate: {roi.present: false}
    enforced: never
  axes-in-range:
    since: 18
    require: all(-x.rank <= axis < x.rank for axis in axes) and distinct(named)
    says: each axis is one of the input's, and none is repeated
    violate: {axes: "replace(axes, 0, x.rank)"}
    enforced: never
  scales-or-sizes:
    require: scales.present or sizes.present
    says: scales or sizes is given
    violate: {scales.present: false}
  not-both:
    since: 11
    require: not (by_scales and sizes.present and sizes.size > 0)
    says: only one of scales and sizes has values
    violate: {scales.shape: "[count]"}
    enforced: never
  scale-count:
    when: by_scales
    require: scales.shape == [count]
    says: there is one scale for each axis
    violate: {scales.shape: "[count + 1]"}
  positive-scales:
    when: by_scales
    require: all(scale > 0 for scale in scales)
    says: each scale is above 0
    violate: {scales: "replace(scales, -1, -1.0)"}
  size-count:
    since: 11
    when: sizes.present and not by_scales
    require: sizes.shape == [count]
    says: there is one size for each axis
    violate: {sizes.shape: "[count + 1]"}
  region-count:
    since: 11
    when: crops
    require: roi.present and roi.shape == [2 * count]
    says: a crop has a start and an end for each axis
    violate: {coordinate_transformation_mode: tf_crop_and_resize, roi.shape: "[2 * count + 1]"}
    enforced: never
  something-to-sample:
    since: 11
    require: all(resized[k] >= 0 and (old[k] > 0 or resized[k] == 0) for k in range(count))
    says: an empty axis stays empty, and no extent is negative
    violate: {x.shape: "x.shape[:-1] + [0]"}
    enforced: never
unsettled:
  version-10:
    when: >-
      version == 10
      and any(scales[k] != floor(scales[k]) or (mode != 'nearest' and scales[k] != 1 and old[k] > 1)
              for k in range(count))
    says: in version 10, which positions are sampled, unless each element is simply repeated
  rounded-extent:
    when: >-
      coordinate_transformation_mode not in ['half_pixel_symmetric', 'align_corners']
      and any(old[k] > 1
              and (old[k] * scales[k] != resized[k] if by_scales
                   else keep_aspect_ratio_policy != 'stretch'
                   and not any(resized[k] * old[j] == sizes[j] * old[k] and resized[j] == sizes[j]
                               for j in range(count)))
              for k in range(count))
    says: >-
      whether the scale of an extent that was rounded is the given one, as in ONNX's tests, or the ratio of
      the extents, as in its text
  scaled-crop:
    when: crops and (by_scales or antialias != 0)
    says: whether the size of a crop counts in its scale
  empty-scales:
    when: version >= 13 and scales.present and sizes.present
    says: from version 13, whether an empty tensor beside the other of scales and sizes counts as not given
  one-corner:
    when: >-
      coordinate_transformation_mode == 'align_corners'
      and any(old[k] > 1 and resized[k] == 1 for k in range(count))
    says: which position align_corners samples for a single result
  blended-integers:
    when: whole_numbers and mode != 'nearest' and result != x.shape
    says: how interpolated integers are rounded
accuracy:
  # Four roundings move a position by up to 4 * n * u, in float32 at best, since that is the type of the
  # scales. The slope there is up to twice the largest element, and each weight and sum rounds too. A cubic
  # filter's weights are polynomials whose terms reach 24, and add up to 1.4 in magnitude.
  extra: >-
    0 if mode == 'nearest'
    else x.peak * max([x.roundoff, roi.roundoff if crops else 0.0, pow(2, -24)])
    * sum([(8 * old[k] + 8) * (1 if mode == 'linear' else 3) for k in range(count)
           if crops or resized[k] != old[k] or by_scales and scales[k] != 1])
sample:
  draw:
    x_rank: pick_from([4, 4, 2, 3, 5, 1])
    # Engines have paths for the spatial axes, and few take any others.
    fixed: "[0, 0, 0, 1, 2, 2][x_rank] if pick(0, 7) > 0 else 0"
    x.shape: reversed([extent(1, 3 if axis < fixed else 6) for axis in reversed(range(x_rank))])
    mode: 0 if whole_numbers or version == 10 else pick_from([0, 1, 2])
    coordinate_transformation_mode: >-
      pick_from([0, 1, 2, 3] + ([4] if not by_scales else []) + ([5] if version >= 19 else [])
                + ([6] if version == 11 and mode == 'nearest' else []))
    nearest_mode: pick_from([0, 1] if coordinate_transformation_mode == 'tf_half_pixel_for_nn' else [0, 1, 2, 3])
    cubic_coeff_a: "[-0.75, -0.5][pick(0, 1)]"
    exclude_outside: pick_from([0, 1]) if mode == 'cubic' else 0
    antialias: pick_from([0, 1]) if mode != 'nearest' and not crops else 0
    extrapolation_value: 1.0 if whole_numbers else round(uniform(-8, 8)) / 2
    axes: >-
      [axis - (x_rank if uniform(0, 1) < 0.3 else 0) for axis in shuffled(range(x_rank)) if axis >= fixed]
    keep_aspect_ratio_policy: pick_from([0, 1, 2]) if axes.present and not by_scales else 0
    sizes.present: true
    scales.present: version <= 11 or not sizes.present
    scales.shape: "[0 if sizes.present else count]"
    sizes.shape: "[count]"
    roi.present: version == 11 or crops or flip()
    roi.shape: "[2 * count if crops else 0]"
    roi: >-
      [(0.0 if named[k % count] < fixed else round(uniform(-1, 3)) / 8) if k < count
       else (1.0 if named[k % count] < fixed else round(uniform(5, 9)) / 8) for k in range(roi.size)]
    # Quarters keep the product that gives an extent exact.
    quarters: >-
      [4 if named[k] < fixed else 4 * pick(1, 3) if version == 10 else pick(ceil_div(4, old[k]), 12)
       for k in range(count)]
    may_round: coordinate_transformation_mode in ['half_pixel_symmetric', 'align_corners']
    scales: >-
      [quarters[k] / 4 if may_round or old[k] == 1 or old[k] * quarters[k] % 4 == 0
       else 1.0 * ceil_div(quarters[k], 4) for k in range(scales.size)]
    shared: pick(1, 3)
    sizes: >-
      [old[k] if named[k] < fixed else extent(1, 9) if keep_aspect_ratio_policy == 'stretch' or may_round
       else shared * old[k] if k == 0
       else max(shared * old[k] + pick(0, 2) * (1 if keep_aspect_ratio_policy == 'not_larger' else -1), 1)
       for k in range(count)]
    x.range: "[x.lowest, x.highest] if whole_numbers else [-4, 4]"
    # Result i of a named axis samples the position origin + i * step.
    cornered: crops or coordinate_transformation_mode == 'align_corners'
    step: >-
      [(old[k] - 1) * (roi[count + k] - roi[k] if crops else 1) / max(resized[k] - 1, 1) if cornered
       else 1 / scales[k] if by_scales else old[k] / resized[k] for k in range(count)]
    origin: >-
      [(old[k] - 1) * (roi[k] if resized[k] > 1 else (roi[k] + roi[count + k]) / 2) if crops
       else 0.0 if cornered or coordinate_transformation_mode == 'asymmetric'
       else step[k] / 2 if coordinate_transformation_mode == 'tf_half_pixel_for_nn'
       else (old[k] - 1 - (resized[k] - 1) * step[k]) / 2 for k in range(count)]
    # Whether that is exact however an engine arranges it.
    exact: >-
      [old[k] == 1 or (not crops and step[k] == 1 and resized[k] == old[k])
       or (resized[k] - 1 in [0, 1, 2, 4, 8, 16, 32] or named[k] < fixed if cornered
           else step[k] in [0.125, 0.25, 0.5, 2.0, 4.0] and step[k] * resized[k] == old[k])
       for k in range(count)]
    jump: 0.5 if nearest_mode in ['round_prefer_floor', 'round_prefer_ceil'] else 0.0
  require:
    # No position that rounding can move lies where the nearest element changes, or a crop leaves the input.
    - >-
      version == 10 or all(exact[k] or all(
        (i == 0 and origin[k] == 0)
        or all((mode != 'nearest' or abs(at + jump - round(at + jump)) > 0.001)
               and (not crops or min(abs(at), abs(at - old[k] + 1)) > 0.001)
               for at in [origin[k] + i * step[k]])
        for i in range(resized[k])) for k in range(count))
    - >-
      by_scales or keep_aspect_ratio_policy == 'stretch' or cornered
      or all(resized[k] * old[0] == resized[0] * old[k] and resized[0] == sizes[0] for k in range(count))
    # In half precision, long axes leave no room for a bound.
    - mode == 'nearest' or x.bits > 16 or sum([old[k] for k in range(count) if named[k] >= fixed]) * x.roundoff < 0.04
harmless_faults:
  ignore.scales: A scale of 0 is not legal.
notes:
  - The standard does not say what lies beyond the ends. In ONNX's tests the edge repeats.
examples:
  - name: repeated
    until: 10
    inputs: {x: [[1, 2], [3, 4]], scales: [2, 3]}
    outputs:
      y: [[1, 1, 1, 2, 2, 2], [1, 1, 1, 2, 2, 2], [3, 3, 3, 4, 4, 4], [3, 3, 3, 4, 4, 4]]
    source: NumPy and ONNX Runtime
  - name: linear
    inputs: {x: [[1, 2], [3, -4]], roi: {shape: [0], data: []}, scales: [2, 1.5]}
    attributes: {mode: linear}
    outputs:
      y: [[1, 1.5, 2], [1.5, 1, 0.5], [2.5, 0, -2.5], [3, -0.5, -4]]
    source: onnx.reference and ONNX Runtime
  - name: cubic_to_sizes
    inputs:
      x: [[-1, -0.75, 1.5, -1.25], [0.5, -1.5, -0.5, 0]]
      roi: {shape: [0], data: []}
      scales: {shape: [0], data: []}
      sizes: [3, 3]
    attributes: {mode: cubic, coordinate_transformation_mode: asymmetric, cubic_coeff_a: -0.5, exclude_outside: 1}
    outputs:
      y:
        [[-1, 0.0370367103, -0.413793268], [0.0500000241, -0.948148172, -0.196552108], [0.657895192,
         -1.51851876, -0.070780824]]
    source: onnx.reference and ONNX Runtime
  - name: crop
    doc: The last column lies outside the input.
    since: 13
    inputs:
      x: [[-0.5, -1, 1.75], [1.5, 0.5, -1.75], [-0.75, 0, 1.25]]
      roi: [0.25, 0.5, 0.75, 1.25]
      sizes: [2, 2]
    attributes: {mode: linear, coordinate_transformation_mode: tf_crop_and_resize, extrapolation_value: 9}
    outputs:
      y: [[-0.25, 9], [0.25, 9]]
    source: onnx.reference and ONNX Runtime
  - name: antialiased
    inputs:
      x: [[[[-1.25, 1.5, -0.75, 1, -1.5, -0.25], [0.25, 0, -1, 1.75, 1.25, 0.75]]]]
      sizes: [3, 2]
    attributes: {mode: linear, antialias: 1, axes: [3, 2], keep_aspect_ratio_policy: not_larger}
    outputs:
      y: [[[[-0.078125, 0.265625, 0.25]]]]
    source: onnx.reference and ONNX Runtime
