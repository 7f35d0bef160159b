op: REDUCE_ANY
code: 76
summary: Tells whether any element of a tensor is true, over some of its axes.
include: [reduce]
types:
  - {T: bool, since: 3}
sample:
  draw:
    # So few are true that about half of the results are.
    share: 0.7 / folded
    input: "[uniform(0, 1) < share for each_index in range(input.size)]"
examples:
  - name: inner_axis
    source: NumPy
    inputs:
      input:
        [[[false, false, false, false],
          [false, false, false, false],
          [false, false, false, false]],
         [[true, false, true, false], [false, false, false, true], [false, true, false, false]]]
      axes: [1]
      keep_dims: false
    outputs:
      output: [[false, false, false, false], [true, true, true, true]]
  - name: separate_axes
    doc: The axes are out of order and not adjacent, and they are kept.
    source: NumPy
    inputs:
      input:
        [[[[false, false, false], [false, false, true]],
          [[false, false, false], [false, false, false]],
          [[false, false, false], [false, false, false]]],
         [[[false, false, false], [false, false, true]],
          [[false, false, false], [false, false, true]],
          [[false, false, false], [false, false, false]]]]
      axes: [-1, 1]
      keep_dims: true
    outputs:
      output: [[[[false], [true]]], [[[false], [true]]]]
  - name: repeated_axes
    doc: One axis is named three times. An extent of 1 that is not reduced stays.
    source: NumPy
    inputs:
      input:
        [[[true, true, false, false]],
         [[false, false, false, false]],
         [[false, false, false, false]]]
      axes: [0, -3, 0]
      keep_dims: false
    outputs:
      output: [[true, true, false, false]]
  - name: all_axes
    doc: With no axis left, the shape is [1].
    source: NumPy
    inputs:
      input: [[false, false, false], [true, false, false]]
      axes: [1, 0]
      keep_dims: false
    outputs:
      output: [true]
  - name: any_byte
    doc: Every byte but 0 is true, whatever bits it shares with the others.
    source: NumPy
    inputs:
      input: [[1, 2, 4], [128, 0, 128], [0, 0, 0], [255, 1, 0]]
      axes: [1]
      keep_dims: true
    outputs:
      output: [[true], [true], [false], [true]]
