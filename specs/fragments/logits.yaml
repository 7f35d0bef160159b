# How the softmaxes are drawn. Far from 0, exponentials overflow or vanish unless a driver first
# subtracts the maximum.
sample:
  draw:
    centre: pick_from([0, 0, 0, 0, -120, 120])
    spread: pick_from([4, 4, 4, 32])
    input.range: [centre - spread, centre + spread]
    beta: 1 if flip() else uniform(0.125, 2.5)
