# For an op that adds up `count` elements of `input`, or their squares.
params: {count: null, largest: input.peak, more: 0, exact: true}
sample:
  require:
    - not input.is_integer or $largest * $count < 0.99 * input.highest
accuracy:
  # Adding a zero rounds nothing.
  terms: min($count, len([x for x in input if x != 0])) + $more
  exact_when: $exact
notes:
  - The standard does not say what an integer sum that overflows gives, so no case has one.
