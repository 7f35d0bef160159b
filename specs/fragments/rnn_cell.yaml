# The weights and starting state of a plain recurrent cell, for a batch of B.
params:
  p: "" # Starts each name.
  I: I # The width of the cell's input.
  U: U # Its units.
  rank: run # When a driver has to refuse a wrong rank.
  state: run # When it has to refuse a state of the wrong shape.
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
