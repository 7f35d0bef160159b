# The operands of an ONNX scatter of single elements. The op defines `replaces`, whether an update
# takes the place of the old value.
params: {compare: moved}
inputs:
  - use: onnx_element_indices
  - {name: updates, tensor: T, shape: indices.shape}
outputs:
  - {name: output, tensor: T, shape: data.shape, compare: $compare}
let:
  most_updates: indices.shape[axis]
  inner: product(indices.shape[along + 1:])
  # A lane is the indices whose positions differ only along the axis.
  collide: >-
    not distinct([(i // inner // most_updates * inner + i % inner) * length + wrap(indices[i], length)
                  for i in range(indices.size)])
sample:
  draw:
    indices.shape: replace(dims, axis, dims[axis] + (0 if replaces else pick(0, 3)))
    order: shuffled(range(length))
    shifts: "[floor(uniform(0, length)) for lane in range(indices.size // max(most_updates, 1))]"
    indices: >-
      [(order[i // inner % most_updates] + shifts[i // inner // most_updates * inner + i % inner]
        if replaces else floor(uniform(0, length))) % length -
       (length if version >= 11 and uniform(0, 1) < 0.4 else 0) for i in range(indices.size)]
