# The 17 weights and biases of a float LSTM cell, and which of them go together.
params:
  p: "" # Starts each name.
  rule: "" # Starts each rule's name.
  I: I # The width of the cell's input.
  U: U # Its units.
  Y: Y # The width of its output.
  empty: never # When a driver has to refuse an empty tensor.
  stray_bias: run # When it has to refuse a projection bias without a projection.
inputs:
  - {name: "${p}input_to_input", tensor: T, shape: [$U, $I], optional: true, constant: true,
     enforced: {empty: $empty}, doc: Omitted when the input gate is 1 minus the forget gate.}
  - {name: "${p}input_to_forget", tensor: T, shape: [$U, $I], constant: true,
     enforced: {empty: $empty}}
  - {name: "${p}input_to_cell", tensor: T, shape: [$U, $I], constant: true,
     enforced: {empty: $empty}}
  - {name: "${p}input_to_output", tensor: T, shape: [$U, $I], constant: true,
     enforced: {empty: $empty}}
  - {name: "${p}recurrent_to_input", tensor: T, shape: [$U, $Y], optional: true, constant: true,
     enforced: {empty: $empty}}
  - {name: "${p}recurrent_to_forget", tensor: T, shape: [$U, $Y], constant: true,
     enforced: {empty: $empty}}
  - {name: "${p}recurrent_to_cell", tensor: T, shape: [$U, $Y], constant: true,
     enforced: {empty: $empty}}
  - {name: "${p}recurrent_to_output", tensor: T, shape: [$U, $Y], constant: true,
     enforced: {empty: $empty}}
  - {name: "${p}cell_to_input", tensor: T, shape: [$U], optional: true, constant: true,
     enforced: {empty: $empty}, doc: A peephole on the old cell state.}
  - {name: "${p}cell_to_forget", tensor: T, shape: [$U], optional: true, constant: true,
     enforced: {empty: $empty}, doc: A peephole on the old cell state.}
  - {name: "${p}cell_to_output", tensor: T, shape: [$U], optional: true, constant: true,
     enforced: {empty: $empty}, doc: A peephole on the new cell state.}
  - {name: "${p}input_bias", tensor: T, shape: [$U], optional: true, constant: true,
     enforced: {empty: $empty}}
  - {name: "${p}forget_bias", tensor: T, shape: [$U], constant: true, enforced: {empty: $empty}}
  - {name: "${p}cell_bias", tensor: T, shape: [$U], constant: true, enforced: {empty: $empty}}
  - {name: "${p}output_bias", tensor: T, shape: [$U], constant: true, enforced: {empty: $empty}}
  - {name: "${p}projection", tensor: T, shape: [$Y, $U], optional: true, constant: true,
     enforced: {empty: $empty}}
  - {name: "${p}projection_bias", tensor: T, shape: [$Y], optional: true, constant: true,
     enforced: {empty: $empty}}
let:
  ${p}coupled: not ${p}input_to_input.present
rules:
  ${rule}input-gate-whole:
    require: >-
      all_or_none([${p}input_to_input.present, ${p}recurrent_to_input.present,
                   ${p}input_bias.present])
    says: the input gate has both its weights and its bias, or none of them
    violate:
      ${p}recurrent_to_input.present: false
  ${rule}peepholes-together:
    require: >-
      ${p}cell_to_output.present == ${p}cell_to_forget.present
      and (${p}coupled or ${p}cell_to_input.present == ${p}cell_to_forget.present)
    says: every gate that can have a peephole has one, or none has
    violate:
      ${p}cell_to_output.present: false
  ${rule}no-peephole-on-coupled-gate:
    when: ${p}coupled
    require: not ${p}cell_to_input.present
    says: a coupled input gate has no peephole
    violate:
      ${p}input_to_input.present: false
      ${p}recurrent_to_input.present: false
      ${p}input_bias.present: false
    enforced: never
  ${rule}projection-bias-needs-weights:
    when: ${p}projection_bias.present
    require: ${p}projection.present
    says: only a projection has a projection bias
    violate:
      ${p}projection.present: false
    enforced: $stray_bias
  ${rule}unprojected-width:
    when: not ${p}projection.present
    require: $Y == $U
    says: without a projection, the output has one column for each unit
    violate:
      ${p}projection.present: false
      ${p}projection_bias.present: false
    enforced: never
sample:
  draw:
    coupled_gate: flip()
    peepholes: flip()
    projected: flip()
    biased_projection: projected and flip()
    $Y: extent(1, 5) if projected else $U
    ${p}input_to_input.present: not coupled_gate
    ${p}recurrent_to_input.present: not coupled_gate
    ${p}input_bias.present: not coupled_gate
    ${p}cell_to_input.present: peepholes and not coupled_gate
    ${p}cell_to_forget.present: peepholes
    ${p}cell_to_output.present: peepholes
    ${p}projection.present: projected
    ${p}projection_bias.present: biased_projection
    # Weights shrink with their width, so that gates seldom saturate and errors die away.
    ${p}input_range: "[-4 / ($I + 3), 4 / ($I + 3)]"
    ${p}recurrent_range: "[-1 / $Y, 1 / $Y]"
    ${p}input_to_input.range: ${p}input_range
    ${p}input_to_forget.range: ${p}input_range
    ${p}input_to_cell.range: ${p}input_range
    ${p}input_to_output.range: ${p}input_range
    ${p}recurrent_to_input.range: ${p}recurrent_range
    ${p}recurrent_to_forget.range: ${p}recurrent_range
    ${p}recurrent_to_cell.range: ${p}recurrent_range
    ${p}recurrent_to_output.range: ${p}recurrent_range
    ${p}cell_to_input.range: [-0.5, 0.5]
    ${p}cell_to_forget.range: [-0.5, 0.5]
    ${p}cell_to_output.range: [-0.5, 0.5]
    ${p}input_bias.range: [-1, 1]
    ${p}forget_bias.range: [-1, 1]
    ${p}cell_bias.range: [-1, 1]
    ${p}output_bias.range: [-1, 1]
    ${p}projection.range: "[-2 / ($U + 1), 2 / ($U + 1)]"
    ${p}projection_bias.range: [-0.5, 0.5]
  cases:
    long_sum: {I: 1024}
