# What the bidirectional operations share: an auxiliary input, the ways to link it, and the output
# sequences. The spec that uses this has `sequence_input` and a boolean `merge_outputs`.
params:
  fw_width: null # The width of each direction's output.
  bw_width: null
  fw_aux_weights: null # An operand of each direction that is there only when it has those weights.
  bw_aux_weights: null
  drop_bw_aux_weights: null # Edits that take all the backward ones away.
  final_state: null # An output that is there only when the final states are.
  empty: run # When a driver has to refuse an empty sequence.
  wrong_merge: run # When it has to refuse outputs that do not suit `merge_outputs`.
forms: [separate, merged]
inputs:
  - name: aux_input
    tensor: T
    doc: >-
      With auxiliary weights, both directions read it as well as the input (cross-linking).
      Without them, the backward direction reads it instead of the input (parallel linking).
    shape: [Major, Minor, A]
    optional: true
    enforced: {empty: $empty}
outputs:
  - {name: fw_output, tensor: T, shape: [Major, Minor, $fw_width], form: separate}
  - name: bw_output
    tensor: T
    doc: Each result stands at the step that it read, so the last one computed comes first.
    shape: [Major, Minor, $bw_width]
    form: separate
  - name: output
    tensor: T
    doc: Each step's forward result, then its backward one.
    shape: [Major, Minor, $fw_width + $bw_width]
    form: merged
let:
  cross_linked: ${fw_aux_weights}.present
  parallel: aux_input.present and not cross_linked
  bw_input_width: A if parallel else I
rules:
  aux-weights-both-ways:
    require: ${bw_aux_weights}.present == ${fw_aux_weights}.present
    says: both directions have auxiliary weights, or neither has
    violate: $drop_bw_aux_weights
  aux-weights-need-input:
    when: cross_linked
    require: aux_input.present
    says: auxiliary weights come with an auxiliary input
    violate: {aux_input.present: false}
  outputs-suit-merge:
    require: merge_outputs == output.present
    says: there is one output sequence if `merge_outputs` is set, and otherwise two
    violate: {merge_outputs: not merge_outputs}
    enforced: $wrong_merge
sample:
  draw:
    # None, cross or parallel. Only with the final states does a model show the level of the last.
    linking: pick_from([0, 1, 2] if ${final_state}.present else [0, 1])
    aux_input.present: linking != 0
    aux_input.range: [-4, 4]
    # Android's reference cross-links only inputs of one width.
    A: extent(3, 5) if linking == 2 else I
    merge_outputs: output.present
harmless_faults:
  "*.merge_outputs*": The number of outputs says the same, so no other value is legal.
notes:
  - The documentation gives parallel linking feature level 4. Android's validator does not, and
    nor does this spec. Its examples of that all ask for the final states, which do need level 4.
