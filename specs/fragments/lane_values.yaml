# Lets the `require` of a spec that uses `lane_axis` read the lanes, as `rows(by_lane, lane_length)`.
sample:
  draw:
    lane_length: input.shape[lane_axis]
    lane_stride: product(input.shape[lane_axis + 1:])
    by_lane: >-
      flatten([flatten([[slab[i * lane_stride + first] for i in range(lane_length)]
                        for first in range(lane_stride)])
               for slab in rows(input, lane_length * lane_stride)])
