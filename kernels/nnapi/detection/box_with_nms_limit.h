#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

#include "generated/nnapi/args/box_with_nms_limit.h"
#include "kernels/nnapi/detection/nms.h"

namespace nnconform::kernels {

// What a score is multiplied by when a better box has this IoU with its own.
template <class Real>
Real nms_decay(const BoxWithNmsLimitArgs<Real>& args, Real iou) {
  if (args.gaussian) return std::exp(-iou * iou / args.sigma);
  if (below_threshold(iou, args.iou_threshold)) return 1;
  return args.linear ? 1 - iou : 0;
}

// The results of the image that has rows [first, end), by class and then by score.
template <class Real>
Detections<Real> nms_of_image(const BoxWithNmsLimitArgs<Real>& args, Index first, Index end) {
  const auto decay = [&](Real iou) { return nms_decay(args, iou); };
  Detections<Real> kept;
  for (Index label = 1; label < args.K; ++label) {
    Detections<Real> candidates;
    for (Index row = first; row < end; ++row) {
      const Real score = args.scores(row, label);
      if (!above_threshold(score, args.score_threshold)) continue;
      candidates.push_back({score, row, label, box_at(args.boxes, row * args.K + label)});
    }
    append_detections(kept, soft_nms(candidates, decay, args.drop_threshold, args.limit));
  }
  kept = best_detections(std::move(kept), args.limit);
  std::ranges::stable_sort(kept, {}, &Detection<Real>::label);
  return kept;
}

template <class Real>
void box_with_nms_limit(const BoxWithNmsLimitArgs<Real>& args) {
  Detections<Real> kept;
  for (Index first = 0, end = 0; first < args.R; first = end) {
    while (end < args.R && args.batch[end] == args.batch[first]) ++end;
    append_detections(kept, nms_of_image(args, first, end));
  }
  store_detections(args, kept, [&](Index row) { return args.batch[row]; });
  args.kept_classes.resize({std::ssize(kept)});
  std::ranges::transform(kept, args.kept_classes.begin(), &Detection<Real>::label);
}

}  // namespace nnconform::kernels
