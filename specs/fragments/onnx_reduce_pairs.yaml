# For an op that uses `onnx_reduce`, and whose integer result is settled only for some inputs. In a
# row of integers, each group is zero but for its first and last elements, which may read `k`, a
# number from 1 up that varies from group to group.
params: {first: null, last: null}
sample:
  draw:
    steps: "[product(input.shape[axis + 1:]) for axis in range(input.rank)]"
    integers: input.size if input.is_integer else 0
    places: >-
      [sum([i // steps[axis] % input.shape[axis] for axis in reduced]) for i in range(integers)]
    last_place: sum([input.shape[axis] - 1 for axis in reduced])
    kinds: >-
      [1 + sum([i // steps[axis] % input.shape[axis] for axis in range(input.rank) if axis not in reduced])
       for i in range(integers)]
    input: >-
      [($first) if place == 0 else ($last) if place == last_place else 0
       for place, k in zip(places, kinds)]
