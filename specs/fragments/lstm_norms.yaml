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
