# The layer-norm weights of a float LSTM cell whose other weights come from `lstm_weights`.
params:
  p: "" # Starts each name.
  rule: "" # Starts each rule's name.
  U: U # The cell's units.
  trailing: false # Whether the four may be left off the list.
  empty: never # When a driver has to refuse an empty tensor.
inputs:
  - name: ${p}input_norm
    tensor: T
    doc: Scales the gate's normalized sum, ahead of its bias. So do the next three.
    shape: [$U]
    optional: true
    constant: true
    trailing: $trailing
    since: 3
    enforced: {empty: $empty}
  - {name: "${p}forget_norm", tensor: T, shape: [$U], optional: true, constant: true,
     enforced: {empty: $empty}}
  - {name: "${p}cell_norm", tensor: T, shape: [$U], optional: true, constant: true,
     enforced: {empty: $empty}}
  - {name: "${p}output_norm", tensor: T, shape: [$U], optional: true, constant: true,
     enforced: {empty: $empty}}
rules:
  ${rule}norms-together:
    require: >-
      all_or_none([${p}forget_norm.present, ${p}cell_norm.present, ${p}output_norm.present])
      and (${p}coupled or ${p}input_norm.present == ${p}forget_norm.present)
    says: every gate is normalized, or none is
    violate:
      ${p}cell_norm.present: false
  ${rule}no-norm-on-coupled-gate:
    when: ${p}coupled
    require: not ${p}input_norm.present
    says: a coupled input gate has no layer-norm weights
    violate:
      ${p}input_to_input.present: false
      ${p}recurrent_to_input.present: false
      ${p}cell_to_input.present: false
      ${p}input_bias.present: false
sample:
  # Layer norm is ill-conditioned where a row hardly varies, and engines differ on its epsilon. So it
  # gets several units and inputs, and none of the weights that are mostly equal or whole numbers.
  draw:
    normalized: flip()
    I: extent(3 if normalized else 1, 5)
    $U: extent(6 if normalized else 1, 7)
    ${p}input_norm.present: normalized and not coupled_gate
    ${p}forget_norm.present: normalized
    ${p}cell_norm.present: normalized
    ${p}output_norm.present: normalized
    ${p}input_norm.range: [-1.5, 1.5]
    ${p}forget_norm.range: [-1.5, 1.5]
    ${p}cell_norm.range: [-1.5, 1.5]
    ${p}output_norm.range: [-1.5, 1.5]
  require:
    - not normalized or (min(${p}input_to_cell) < 0 and all(w != 0 for w in ${p}input_to_cell))
