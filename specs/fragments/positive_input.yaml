# Draws for a function of positive numbers, over six decades that are all normal in float16.
sample:
  draw:
    magnitude: pick_from([0.00390625, 1.0, 256.0])
    input.range: [magnitude / 16, magnitude * 4]
