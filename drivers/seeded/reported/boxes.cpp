// Faults in decoding and suppressing boxes.
#include <cmath>

#include "drivers/seeded/reported/reported.h"
#include "model/floats.h"

namespace nnconform::reported {
namespace {

// Moves the far corner of each box in a list.
Change grow_by(double amount) {
  return [amount](Values& boxes) {
    for (size_t i = 0; i < boxes.size(); ++i) boxes[i] += i % 4 >= 2 ? amount : 0;
  };
}

// Overlaps were measured in whole pixels with both ends included, which adds 1 to each side.
void inclusive_overlap(Site& site) {
  recompute_with(site, {{"boxes", grow_by(1)}, {"kept_boxes", grow_by(-1)}});
}

// Deltas that turn an anchor of size 1 at the origin into each decoded box, grown by 1.
Values deltas_of_grown_boxes(const Site& site) {
  const Values anchors = site.reals("anchors");
  const Values divisors = {site.scalar("divisor_y"), site.scalar("divisor_x"),
                           site.scalar("divisor_height"), site.scalar("divisor_width")};
  const size_t length = site.shape("deltas").back();
  Values deltas = site.reals("deltas");
  for (size_t box = 0; box < deltas.size() / length; ++box) {
    const double* anchor = &anchors[4 * box % anchors.size()];
    double* delta = &deltas[box * length];
    for (const int axis : {0, 1}) {
      const double centre = anchor[axis] + delta[axis] / divisors[axis] * anchor[axis + 2];
      const double size = anchor[axis + 2] * std::exp(delta[axis + 2] / divisors[axis + 2]);
      delta[axis] = (centre + 0.5) * divisors[axis];
      delta[axis + 2] = std::log(size + 1) * divisors[axis + 2];
    }
  }
  return deltas;
}

// The same, where the boxes that overlap are decoded ones.
void inclusive_overlap_after_decoding(Site& site) {
  const auto unit_anchors = [](Values& anchors) {
    for (size_t i = 0; i < anchors.size(); ++i) anchors[i] = i % 4 >= 2 ? 1 : 0;
  };
  const auto grown = [&](Values& deltas) { deltas = deltas_of_grown_boxes(site); };
  recompute_with(site, {{"anchors", unit_anchors}, {"deltas", grown}, {"kept_boxes", grow_by(-1)}});
}

// Decoding added 1 to each box's size, and nothing took it off again.
void decoded_size_gains_one(Site& site) {
  recompute_with(site, {{site.has("anchors") ? "anchors" : "boxes", grow_by(1)}});
}

// A box survived when its IoU was exactly the threshold.
void keeps_box_at_threshold(Site& site) {
  const auto threshold = static_cast<float>(site.scalar("iou_threshold"));
  const bool half = site.operand("iou_threshold").type == OperandType::Float16;
  site.set_reals("iou_threshold",
                 {half ? float_value(Element::Float16, float_code(Element::Float16, threshold) + 1)
                       : std::nextafter(threshold, INFINITY)});
  site.recompute();
}

}  // namespace

void add_box_faults(Faults& faults) {
  add(faults, "CV06", {"BOX_WITH_NMS_LIMIT"}, inclusive_overlap);
  add(faults, "CV06", {"DETECTION_POSTPROCESSING"}, inclusive_overlap_after_decoding);
  add(faults, "CV08", {"AXIS_ALIGNED_BBOX_TRANSFORM", "GENERATE_PROPOSALS"},
      decoded_size_gains_one);
  add(faults, "SE02", {"BOX_WITH_NMS_LIMIT"}, keeps_box_at_threshold);
}

}  // namespace nnconform::reported
