# The state that a float LSTM cell ends in, for a batch of B.
params:
  p: "" # Starts each name.
  U: U # The cell's units.
  Y: Y # The width of its output.
  trailing: false # Whether the list may end before it.
  since: 1
outputs:
  - {name: "${p}new_output_state", tensor: T, shape: [B, $Y], trailing: $trailing, since: $since}
  - {name: "${p}new_cell_state", tensor: T, shape: [B, $U]}
