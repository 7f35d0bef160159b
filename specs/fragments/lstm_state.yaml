# The state that a float LSTM cell starts from, for a batch of B.
params:
  p: "" # Starts each name.
  U: U # The cell's units.
  Y: Y # The width of its output.
  enforced: never # When a driver has to refuse a wrong shape.
inputs:
  - name: ${p}output_state
    tensor: T
    doc: The output of the step before.
    shape: [B, $Y]
    enforced: {rank: $enforced, empty: $enforced, shape: $enforced}
  - name: ${p}cell_state
    tensor: T
    shape: [B, $U]
    enforced: {rank: $enforced, empty: $enforced, shape: $enforced}
sample:
  draw:
    ${p}output_state.range: [-1, 1]
    ${p}cell_state.range: [-2, 2]
