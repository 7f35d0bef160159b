#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "generated/onnx/args/non_max_suppression.h"
#include "kernels/common/box.h"

namespace nnconform::kernels::onnx {

inline Box<double> suppression_box(const NonMaxSuppressionArgs& args, Index image, Index index) {
  const auto numbers = args.boxes.row(image, index);
  const auto side = [&](Index axis) -> BoxSide<double> {
    const double first = numbers[axis];
    const double second = numbers[axis + 2];
    if (args.center_point_box != 0) return BoxSide<double>::around(first, second);
    return {std::min(first, second), std::max(first, second)};
  };
  return {side(0), side(1)};
}

// The boxes whose scores reach the threshold, best first.
inline Extents ranked_boxes(const NonMaxSuppressionArgs& args, Index image, Index kind) {
  const auto scores = args.scores.row(image, kind);
  const double least = args.score_threshold.present() ? args.score_threshold[0]
                                                      : -std::numeric_limits<double>::infinity();
  Extents ranked;
  for (Index box = 0; box < args.B; ++box) {
    if (scores[box] >= least) ranked.push_back(box);
  }
  std::stable_sort(ranked.begin(), ranked.end(),
                   [&](Index a, Index b) { return scores[a] > scores[b]; });
  return ranked;
}

inline void non_max_suppression(const NonMaxSuppressionArgs& args) {
  const Index most = args.most_per_class.present() ? args.most_per_class[0] : 0;
  const double largest_overlap = args.iou_threshold.present() ? args.iou_threshold[0] : 0;
  std::vector<Index> rows;
  for (Index image = 0; image < args.N && args.scores.size() > 0; ++image) {
    for (Index kind = 0; kind < args.C; ++kind) {
      std::vector<Box<double>> kept;
      for (const Index index : ranked_boxes(args, image, kind)) {
        const Box<double> box = suppression_box(args, image, index);
        const auto suppresses = [&](const Box<double>& other) {
          return intersection_over_union(box, other) > largest_overlap;
        };
        if (std::ssize(kept) >= most || std::ranges::any_of(kept, suppresses)) continue;
        kept.push_back(box);
        rows.insert(rows.end(), {image, kind, index});
      }
    }
  }
  args.selected.resize({std::ssize(rows) / 3, 3});
  std::ranges::copy(rows, args.selected.begin());
}

}  // namespace nnconform::kernels::onnx
