#pragma once

#include <utility>
#include <vector>

#include "generated/args/generate_proposals.h"
#include "kernels/detection/nms.h"

namespace nnconform::kernels {

// One for each anchor at each cell. `row` is its place among all the scores.
template <class Real>
Detections<Real> proposals_of_image(const GenerateProposalsArgs<Real>& args, Index n) {
  Detections<Real> proposals;
  Index row = n * args.H * args.W * args.A;
  for (Index i = 0; i < args.H; ++i) {
    for (Index j = 0; j < args.W; ++j) {
      for (Index a = 0; a < args.A; ++a, ++row) {
        const Box<Real> anchor = box_at(args.anchors, a);
        const Box<Real> placed = {.x = anchor.x.moved(j * args.stride_width),
                                  .y = anchor.y.moved(i * args.stride_height)};
        const Box<Real> box = clip_box(decode_box(placed, args.deltas, row), args.image_sizes, n);
        proposals.push_back({.score = args.scores[row], .row = row, .box = box});
      }
    }
  }
  return proposals;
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
    Detections<Real> best =
        best_detections(proposals_of_image(args, n), or_no_limit(args.pre_nms_limit));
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
