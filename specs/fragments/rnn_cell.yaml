# The weights and starting state of a plain recurrent cell, for a batch of B.
params:
  p: "" # Starts each name.
  I: I # The width of the cell's input.
  U: U # Its units.
  rank: run # When a driver has to refuse a wrong rank.
  state: run # When it has to refuse a state of the wrong shape.
  longest: 1024 # The widest input of a computed case.
inputs:
  - {name: "${p}weights", tensor: T, shape: [$U, $I], constant: true, enforced: {rank: $rank}}
  - {name: "${p}recurrent_weights", tensor: T, shape: [$U, $U], constant: true,
     enforced: {rank: $rank}}
  - {name: "${p}bias", tensor: T, shape: [$U], constant: true, enforced: {rank: $rank}}
  - name: ${p}state
    tensor: T
    doc: The output of the step before.
    shape: [B, $U]
    enforced: {rank: $rank, shape: $state}
sample:
  draw:
    # Weights shrink with their width, so that sums straddle the clips and errors die away.
    ${p}weights.range: "[-8 / ($I + 3), 8 / ($I + 3)]"
    ${p}recurrent_weights.range: "[-1 / $U, 1 / $U]"
  cases:
    long_sum: {I: $longest}
