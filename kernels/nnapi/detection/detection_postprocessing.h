#pragma once

#include <utility>
#include <vector>

#include "generated/nnapi/args/detection_postprocessing.h"
#include "kernels/nnapi/detection/nms.h"

namespace nnconform::kernels {

// The anchors of one image, decoded, and the two ways to select among them.
template <class Real>
class AnchorDetections {
 public:
  AnchorDetections(const DetectionPostprocessingArgs<Real>& args, Index image)
      : args_(args), image_(image) {
    for (Index anchor = 0; anchor < args.A; ++anchor) boxes_.push_back(decoded(anchor));
  }

  // Suppresses within each class, and keeps the best of all classes.
  Detections<Real> regular() const {
    Detections<Real> kept;
    for (Index label = 1; label < args_.K; ++label) {
      const auto in_class = [&](Index anchor) { return detection(anchor, label); };
      append_detections(kept, suppress(in_class, args_.detections_per_class));
    }
    return best_detections(std::move(kept), args_.max_detections);
  }

  // Suppresses once, by each anchor's best class, and lists each survivor's best classes.
  Detections<Real> fast() const {
    const auto in_best_class = [&](Index anchor) { return best_classes(anchor, 1).front(); };
    Detections<Real> kept;
    for (const Detection<Real>& survivor : suppress(in_best_class, args_.max_detections)) {
      append_detections(kept, best_classes(survivor.row, args_.classes_per_detection));
    }
    return kept;
  }

 private:
  Box<Real> decoded(Index anchor) const {
    const auto shape = args_.anchors.row(anchor);
    const auto delta = args_.deltas.row(image_, anchor);
    const BoxSide<Real> y = BoxSide<Real>::around(shape[0], shape[2]);
    const BoxSide<Real> x = BoxSide<Real>::around(shape[1], shape[3]);
    return {.x = x.decoded(delta[1] / args_.divisor_x, delta[3] / args_.divisor_width),
            .y = y.decoded(delta[0] / args_.divisor_y, delta[2] / args_.divisor_height)};
  }

  Detection<Real> detection(Index anchor, Index label) const {
    return {args_.scores(image_, anchor, label), anchor, label, boxes_[anchor]};
  }

  Detections<Real> best_classes(Index anchor, Index count) const {
    Detections<Real> classes;
    for (Index label = 1; label < args_.K; ++label) classes.push_back(detection(anchor, label));
    return best_detections(std::move(classes), count);
  }

  template <class CandidateOf>
  Detections<Real> suppress(CandidateOf candidate_of, Index limit) const {
    Detections<Real> candidates;
    for (Index anchor = 0; anchor < args_.A; ++anchor) {
      const Detection<Real> candidate = candidate_of(anchor);
      if (above_threshold(candidate.score, args_.score_threshold)) candidates.push_back(candidate);
    }
    return hard_nms(std::move(candidates), args_.iou_threshold, limit);
  }

  const DetectionPostprocessingArgs<Real>& args_;
  Index image_;
  std::vector<Box<Real>> boxes_;
};

template <class Real>
void detection_postprocessing(const DetectionPostprocessingArgs<Real>& args) {
  for (Index n = 0; n < args.N; ++n) {
    const AnchorDetections<Real> anchors(args, n);
    const Detections<Real> kept = args.regular ? anchors.regular() : anchors.fast();
    args.counts[n] = static_cast<int32_t>(kept.size());
    for (Index m = 0; m < std::ssize(kept); ++m) {
      const auto& [score, anchor, label, box] = kept[m];
      args.kept_scores(n, m) = score;
      // This operation alone lists y before x.
      store_box(args.kept_boxes, n * args.capacity + m, {.x = box.y, .y = box.x});
      args.kept_labels(n, m) = static_cast<int32_t>(args.background_in_labels ? label : label - 1);
    }
  }
}

}  // namespace nnconform::kernels
