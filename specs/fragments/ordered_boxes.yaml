# The rule on a tensor of boxes. A box may have no area, but no coordinate may be NaN.
params:
  boxes: boxes
rules:
  ${boxes}-ordered:
    require: all(x1 <= x2 and y1 <= y2 for x1, y1, x2, y2 in rows($boxes, 4))
    says: each box has x1 <= x2 and y1 <= y2
    violate: {$boxes: reversed($boxes)}
