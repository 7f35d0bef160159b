# The axis of `input` that an operation works along. A lane is the elements that differ only there.
params:
  trailing: false # Whether the axis may be left off the list,
  default: null # and its value then.
inputs:
  - name: axis
    scalar: int32
    doc: The axis to work along. A negative one counts from the end.
    trailing: $trailing
    default: $default
    since: 3
    min: -input.rank
    max: input.rank - 1
let:
  lane_axis: wrap(axis, input.rank)
