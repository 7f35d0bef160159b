#pragma once

#include <utility>
#include <vector>

#include "generated/nnapi/args/generate_proposals.h"
#include "kernels/nnapi/detection/nms.h"

namespace nnconform::kernels {

// The best `limit` of the proposals that an image has for each anchor at each cell. `row` is a
// proposal's place among all the scores.
template <class Real>
Detections<Real> best_proposals(const GenerateProposalsArgs<Real>& args, Index n, Index limit) {
  const Index count = args.H * args.W * args.A;
  Detections<Real> best;
  for (Index row = n * count; row < (n + 1) * count; ++row) {
    best.push_back({.score = args.scores[row], .row = row});
    if (limit > 0 && std::ssize(best) == 2 * limit) keep_best(best, limit);
  }
  keep_best(best, limit);
  for (Detection<Real>& each : best) {
    const Index cell = each.row % count / args.A;
    const Index i = cell / args.W;
    const Index j = cell % args.W;
    const Box<Real> anchor = box_at(args.anchors, each.row % args.A);
    const Box<Real> placed = {.x = anchor.x.moved(j * args.stride_width),
                              .y = anchor.y.moved(i * args.stride_height)};
    each.box = clip_box(decode_box(placed, args.deltas, each.row), args.image_sizes, n);
  }
  return best;
}

template <class Real>
void generate_proposals(const GenerateProposalsArgs<Real>& args) {
  const auto or_no_limit = [](Index limit) { return limit > 0 ? limit : kNoDetectionLimit; };
  const auto is_usable = [&](const BoxSide<Real>& side, Real image_size) {
    return above_threshold(side.size(), args.min_size) &&
           below_threshold(side.centre(), image_size);
  };
  Detections<Real> kept;
  for (Index n = 0; n < args.N; ++n) {
    Detections<Real> best = best_proposals(args, n, or_no_limit(args.pre_nms_limit));
    std::erase_if(best, [&](const Detection<Real>& each) {
      return !is_usable(each.box.x, args.image_sizes(n, 1)) ||
             !is_usable(each.box.y, args.image_sizes(n, 0));
    });
    append_detections(
        kept, hard_nms(std::move(best), args.iou_threshold, or_no_limit(args.post_nms_limit)));
  }
  store_detections(args, kept, [&](Index row) { return row / (args.H * args.W * args.A); });
}

}  // namespace nnconform::kernels
