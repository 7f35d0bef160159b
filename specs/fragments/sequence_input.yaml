# The input of an operation that runs over L time steps for a batch of B.
params:
  time_major: time_major # Whether time is the first axis.
  empty: run # When a driver has to refuse an empty sequence.
inputs:
  - name: input
    tensor: T
    doc: "[L, B, I] if time-major, and otherwise [B, L, I]. Every other sequence follows it."
    shape: [Major, Minor, I]
    enforced: {empty: $empty}
let:
  L: Major if $time_major else Minor
  B: Minor if $time_major else Major
sample:
  draw:
    Major: extent(1, 4)
    Minor: extent(1, 3)
    input.range: [-4, 4]
