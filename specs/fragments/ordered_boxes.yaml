# The rule on a tensor of boxes. A box may have no area, but no coordinate may be NaN.
params:
  boxes: boxes
rules:
  ${boxes}-ordered:
    require: all(x1 <= x2 and y1 <= y2 for x1, y1, x2, y2 in rows($boxes, 4))
    says: each box has x1 <= x2 and y1 <= y2
    violate: {$boxes: reversed($boxes)}
sample:
  draw:
    $boxes: >- # Now and then a side is 0.
      flatten([[x, y, x + max(width, 0), y + max(height, 0)] for x, y, width, height in
      [[uniform(0, 20), uniform(0, 16), uniform(-2, 20), uniform(-2, 16)]
      for box in range($boxes.size // 4)]])
