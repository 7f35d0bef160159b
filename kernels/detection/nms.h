#pragma once

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>
#include <vector>

#include "kernels/detection/box.h"

namespace nnconform::kernels {

// NNAPI compares with its thresholds in float32, where an IoU of 2/5 reaches a threshold of 0.4.
inline bool above_threshold(double value, double threshold) {
  return static_cast<float>(value) > static_cast<float>(threshold);
}
inline bool below_threshold(double value, double threshold) {
  return static_cast<float>(value) < static_cast<float>(threshold);
}
inline bool reaches_threshold(double value, double threshold) {
  return static_cast<float>(value) >= static_cast<float>(threshold);
}

template <class Real>
struct Detection {
  Real score;
  Index row;  // Of the box or anchor that it came from.
  Index label;
  Box<Real> box;
};
template <class Real>
using Detections = std::vector<Detection<Real>>;

// A total order, as sorting needs: NaN is the worst score, and ties go to the earlier input.
template <class Real>
bool outranks(const Detection<Real>& a, const Detection<Real>& b) {
  if (a.score > b.score) return true;
  if (a.score < b.score) return false;
  return std::tuple(std::isnan(a.score), a.row, a.label) <
         std::tuple(std::isnan(b.score), b.row, b.label);
}

// Any negative limit means that there is none.
inline constexpr Index kNoDetectionLimit = -1;

// The best `limit`, best first.
template <class Real>
Detections<Real> best_detections(Detections<Real> detections, Index limit) {
  if (0 <= limit && limit < std::ssize(detections)) {
    std::ranges::nth_element(detections, detections.begin() + limit, outranks<Real>);
    detections.resize(limit);
  }
  std::ranges::sort(detections, outranks<Real>);
  return detections;
}

// From the best down, keeps each candidate that overlaps no kept one too much. Testing against the
// kept ones only makes the cost candidates * limit.
template <class Real>
Detections<Real> hard_nms(Detections<Real> candidates, Real iou_threshold, Index limit) {
  Detections<Real> kept;
  for (const Detection<Real>& candidate :
       best_detections(std::move(candidates), kNoDetectionLimit)) {
    if (std::ssize(kept) == limit) break;
    const auto suppresses = [&](const Detection<Real>& better) {
      return reaches_threshold(intersection_over_union(better.box, candidate.box), iou_threshold);
    };
    if (std::ranges::none_of(kept, suppresses)) kept.push_back(candidate);
  }
  return kept;
}

// Repeatedly keeps the best candidate, multiplies each other's score by decay(its IoU with that
// one), and drops those that are then below the threshold.
template <class Real, class Decay>
Detections<Real> soft_nms(Detections<Real> candidates, Decay decay, Real drop_threshold,
                          Index limit) {
  Detections<Real> kept;
  while (!candidates.empty() && std::ssize(kept) != limit) {
    std::swap(*std::ranges::min_element(candidates, outranks<Real>), candidates.back());
    const Box<Real>& best = kept.emplace_back(candidates.back()).box;
    candidates.pop_back();
    for (Detection<Real>& other : candidates) {
      other.score *= decay(intersection_over_union(best, other.box));
    }
    std::erase_if(candidates, [&](const Detection<Real>& other) {
      return below_threshold(other.score, drop_threshold);
    });
  }
  return kept;
}

template <class Real>
void append_detections(Detections<Real>& all, const Detections<Real>& more) {
  all.insert(all.end(), more.begin(), more.end());
}

// Sizes and fills the outputs that BOX_WITH_NMS_LIMIT and GENERATE_PROPOSALS share.
template <class Args, class Real, class ImageOf>
void store_detections(const Args& args, const Detections<Real>& kept, ImageOf image_of) {
  const Index count = std::ssize(kept);
  args.kept_scores.resize({count});
  args.kept_boxes.resize({count, 4});
  args.kept_batch.resize({count});
  for (Index m = 0; m < count; ++m) {
    args.kept_scores[m] = kept[m].score;
    store_box(args.kept_boxes, m, kept[m].box);
    args.kept_batch[m] = static_cast<int32_t>(image_of(kept[m].row));
  }
}

}  // namespace nnconform::kernels
