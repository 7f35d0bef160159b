op: ReduceL2
versions: [1, 11, 13, 18]
summary: Takes the square root of the sum of squares over some axes.
heavy: true
include:
  - onnx_wide_numbers
  - onnx_reduce
  # The root halves the sum's relative error, and may itself be off by two units in the last place.
  - {use: onnx_terms, with: {count: folded, largest: input.peak * input.peak, more: 4, exact: false}}
sample:
  draw:
    # A group of integers is zero but for 3k and 4k at its ends, where k varies from group to group.
    steps: "[product(input.shape[axis + 1:]) for axis in range(input.rank)]"
    integers: input.size if input.is_integer else 0
    places: >-
      [sum([i // steps[axis] % input.shape[axis] for axis in reduced]) for i in range(integers)]
    last_place: sum([input.shape[axis] - 1 for axis in reduced])
    kinds: >-
      [1 + sum([i // steps[axis] % input.shape[axis] for axis in range(input.rank) if axis not in reduced])
       for i in range(integers)]
    input: >-
      [3 * k if place == 0 else (4 if input.lowest == 0 else -4) * k if place == last_place else 0
       for place, k in zip(places, kinds)]
  special_values: [nan]
notes:
  - The standard does not say how a root of integers is rounded, so in every case it is whole.
    Otherwise the reference rounds down.
examples:
  - name: attribute
    source: NumPy and ONNX Runtime
    inputs: {input: [[[1.5, -2], [3, 0.5]], [[-1, 4], [2, -2.5]]]}
    attributes: {old_axes: [0, 2], keepdims: 0}
    outputs: {output: [4.82182538, 4.41588043]}
  - name: last_axis
    source: NumPy and ONNX Runtime
    inputs: {input: [[[1.5, -2], [3, 0.5]], [[-1, 4], [2, -2.5]]], axes: [-1]}
    outputs: {output: [[[2.5], [3.04138127]], [[4.12310563], [3.20156212]]]}
  - name: all_axes
    source: NumPy and ONNX Runtime
    inputs: {input: [[[1.5, -2], [3, 0.5]], [[-1, 4], [2, -2.5]]]}
    attributes: {keepdims: 0}
    outputs: {output: 6.5383484153110105}
  - name: no_axes
    doc: Each element is a group of its own.
    source: NumPy and ONNX Runtime
    inputs: {input: [[1.5, -2], [3, 0.5]], axes: {shape: [0]}}
    attributes: {noop_with_empty_axes: 1}
    outputs: {output: [[1.5, 2], [3, 0.5]]}
standard_names: {data: input}
