# Draws `ranked`: `groups` shuffled lists of `count` scores. In each, `live` scores are well apart and
# above `score_step`, and the rest are below it. `clusters` says how many heaps of boxes to draw.
params: {groups: N, count: A}
sample:
  draw:
    # Fewer where 8 bits must tell them apart, or where half precision makes many IoUs close calls.
    most_live: >-
      14 if scores.roundoff > 0.0001 else 400 if scores.type == 'float32' else 100
    live: clamp(most_live // $groups, 1, max($count, 1))
    score_step: 1 / (live + 1)
    ranked: >-
      flatten([[max(live + 0.5 - place, -0.5) * score_step for place in shuffled(range($count))]
      for group in range($groups)])
    clusters: 1 + live // 12
    iou_threshold: uniform(0.2, 0.7)
accuracy:
  close_calls: [scores]
