# One more case, whose values are all near 0, where a bound that follows the largest one is tight.
params: {operand: input, otherwise: "[]"}
sample:
  draw:
    faint: uniform(0, 1)
    ${operand}.range: "[-pow(2, -9), pow(2, -9)] if faint == 1 else $otherwise"
  cases:
    # The pin takes `uniform` to its upper end.
    small_values: {faint: 1024}
