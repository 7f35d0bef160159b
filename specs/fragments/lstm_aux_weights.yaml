# The weights that one direction of a bidirectional LSTM gives to an auxiliary input of width A.
params:
  p: null # Starts each name.
  rule: null # Starts each rule's name.
  U: null # The cell's units.
inputs:
  - {name: "${p}aux_to_input", tensor: T, shape: [$U, A], optional: true, constant: true,
     enforced: {empty: never}}
  - {name: "${p}aux_to_forget", tensor: T, shape: [$U, A], optional: true, constant: true,
     enforced: {empty: never}}
  - {name: "${p}aux_to_cell", tensor: T, shape: [$U, A], optional: true, constant: true,
     enforced: {empty: never}}
  - {name: "${p}aux_to_output", tensor: T, shape: [$U, A], optional: true, constant: true,
     enforced: {empty: never}}
rules:
  ${rule}aux-weights-together:
    require: >-
      all_or_none([${p}aux_to_forget.present, ${p}aux_to_cell.present, ${p}aux_to_output.present])
      and ${p}aux_to_input.present == (${p}aux_to_forget.present and not ${p}coupled)
    says: every gate but a coupled one has auxiliary weights, or none has
    violate:
      ${p}aux_to_cell.present: false
sample:
  draw:
    ${p}aux_to_input.present: linking == 1 and not coupled_gate
    ${p}aux_to_forget.present: linking == 1
    ${p}aux_to_cell.present: linking == 1
    ${p}aux_to_output.present: linking == 1
    ${p}aux_to_input.range: ${p}input_range
    ${p}aux_to_forget.range: ${p}input_range
    ${p}aux_to_cell.range: ${p}input_range
    ${p}aux_to_output.range: ${p}input_range
