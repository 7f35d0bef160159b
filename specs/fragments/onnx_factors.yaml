# Draws an `input` of which `count` elements are multiplied, so that no partial product leaves the
# range of float16 or of an integer.
params: {count: null}
sample:
  draw:
    top: 1 + 6 / max($count, 1)
    below_zero: flip()
    input.range: "[-4, 4] if $count <= 4 else [-top, -1 / top] if below_zero else [1 / top, top]"
    input: >-
      [(round(uniform(2, 5)) if uniform(0, $count) < 3 else 1)
       * (-1 if input.lowest < 0 and uniform(0, 1) < 0.5 else 1)
       for i in range(input.size if input.is_integer else 0)]
  require:
    - input.is_integer or $count <= 4 or all(0.99 / top <= abs(x) <= 1.01 * top for x in input)
accuracy:
  # A factor of 1 or -1 rounds nothing.
  terms: min($count, len([x for x in input if abs(x) != 1]))
notes:
  - The standard does not say what an integer product that overflows gives, so no case has one.
