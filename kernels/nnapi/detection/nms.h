#pragma once

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>
#include <vector>

#include "kernels/common/box.h"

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

struct ByRank {
  template <class Real>
  bool operator()(const Detection<Real>& a, const Detection<Real>& b) const {
    return outranks(a, b);
  }
};

// Any negative limit means that there is none.
inline constexpr Index kNoDetectionLimit = -1;

// Leaves the best `limit`, in no order.
template <class Real>
void keep_best(Detections<Real>& detections, Index limit) {
  if (limit < 0 || limit >= std::ssize(detections)) return;
  std::nth_element(detections.begin(), detections.begin() + limit, detections.end(), ByRank());
  detections.resize(limit);
}

// The best `limit`, best first.
template <class Real>
Detections<Real> best_detections(Detections<Real> detections, Index limit) {
  keep_best(detections, limit);
  std::sort(detections.begin(), detections.end(), ByRank());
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

// Unlike std::erase_if, this lets the test change what stays.
template <class T, class IsDropped>
void erase_dropped(std::vector<T>& all, IsDropped is_dropped) {
  size_t count = 0;
  for (T& each : all) {
    if (!is_dropped(each)) all[count++] = each;
  }
  all.resize(count);
}

// Repeatedly keeps the best candidate, multiplies each other's score by decay(its IoU with that
// one), and drops those that are then below the threshold. A decay is at most 1, so it can be put
// off until a candidate comes to the top, and most never do.
template <class Real, class Decay>
Detections<Real> soft_nms(const Detections<Real>& candidates, Decay decay, Real drop_threshold,
                          Index limit) {
  struct Waiting : Detection<Real> {
    size_t decays = 0;
  };
  Detections<Real> kept;
  const auto is_dropped = [&](Waiting& each) {
    while (each.decays < kept.size()) {
      each.score *= decay(intersection_over_union(kept[each.decays++].box, each.box));
      if (below_threshold(each.score, drop_threshold)) return true;
    }
    return false;
  };
  const auto is_worse = [](const Waiting& a, const Waiting& b) { return outranks<Real>(b, a); };
  // A negative score rises as it decays, so it cannot wait.
  const bool can_wait =
      std::ranges::none_of(candidates, [](const auto& each) { return each.score < 0; });

  std::vector<Waiting> heap;
  heap.reserve(candidates.size());
  for (const Detection<Real>& each : candidates) heap.push_back({each});
  std::make_heap(heap.begin(), heap.end(), is_worse);
  while (!heap.empty() && std::ssize(kept) != limit) {
    std::pop_heap(heap.begin(), heap.end(), is_worse);
    Waiting& top = heap.back();
    if (is_dropped(top)) {
      heap.pop_back();
    } else if (is_worse(top, heap.front())) {
      std::push_heap(heap.begin(), heap.end(), is_worse);
    } else {
      kept.push_back(top);
      heap.pop_back();
      if (can_wait) continue;
      erase_dropped(heap, is_dropped);
      std::make_heap(heap.begin(), heap.end(), is_worse);
    }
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
