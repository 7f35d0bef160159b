op: MaxPool
versions: [8, 10, 11, 12, 22]
summary: Takes the largest element of each window of an image, channel by channel.
doc: Padding is never the largest.
discontinuous: true
include: [onnx_floats, onnx_pool]
types:
  - {T: [int8, uint8], since: 12}
attributes:
  - name: storage_order
    scalar: int64
    doc: How the spatial axes are flattened for `indices`.
    one_of: {row_major: 0, column_major: 1}
    default: 0
    enforced: {value: never}
outputs:
  - {name: y, tensor: T, shape: "[N, C] + steps", compare: moved}
  - name: indices
    tensor: int64
    doc: Where each result lies in the flattened input.
    shape: "[N, C] + steps"
    trailing: true
    compare: exact
unsettled:
  tie:
    when: >-
      indices.present and x.size > 0
      and not all(distinct([floor(v * 1048576) for v in plane]) for plane in rows(x, product(S)))
    says: which of two equal elements gives the index
  column-major-planes:
    when: indices.present and storage_order == 'column_major' and N * C > 1
    says: whether column-major order also reverses the batch and channel axes
sample:
  draw:
    N: 1 if indices.present and storage_order == 'column_major' else extent(1, 2)
    C: 1 if indices.present and storage_order == 'column_major' else extent(1, 3)
    # Whole numbers that every type holds, distinct in a plane of up to 256. Where all are negative,
    # padding must not read as 0.
    levels: clamp(product(S), 1, 256)
    least: 0 if x.type == 'uint8' else -levels if flip() and levels <= 128 else -(levels // 2)
    x: >-
      flatten([[(least + i % levels) * (0.37 if x.bits > 16 else 1) for i in shuffled(range(product(S)))]
               for plane in range(N * C)])
  special_values: [infinity, zeros]
examples:
  - name: padded
    doc: All elements are negative, and the padding does not win.
    inputs: {x: [[[-3, -1, -4, -2, -5]]]}
    attributes: {kernel_shape: [3], auto_pad: NOTSET, pads: [1, 1], strides: [2]}
    outputs:
      y: [[[-1, -1, -2]]]
    source: onnx.reference and ONNX Runtime
  - name: with_indices
    inputs:
      x: [[[[1, -1.75, -0.75, -0.25], [-1.5, 1.5, 1.75, -1], [-1.25, -2, 1.25, 0.5]]]]
    attributes: {kernel_shape: [2, 2], strides: [1, 2], storage_order: 1}
    outputs:
      y: [[[[1.5, 1.75], [1.5, 1.75]]]]
      indices: [[[[4, 7], [4, 7]]]]
    source: onnx.reference and ONNX Runtime
  - name: rounded_up
    inputs:
      x: [[[-1.25, 0.75, 1.5, 0, 1.25, -0.75], [0.25, 1.75, -2, 1, -1.5, -1.75]]]
    attributes: {kernel_shape: [2], strides: [2], dilations: [2], ceil_mode: 1}
    outputs:
      y: [[[1.5, 1.5, 1.25], [0.25, -1.5, -1.5]]]
      indices: [[[2, 2, 4], [6, 10, 10]]]
    source: onnx.reference and ONNX Runtime
