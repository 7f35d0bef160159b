// Faults in ROI_ALIGN and ROI_POOLING.
#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <optional>

#include "drivers/seeded/reported/reported.h"

namespace nnconform::reported {
namespace {

// One axis of a region, in image pixels.
struct Side {
  double start;
  double end;
  double stride;
  int64_t bins;
};

class Regions {
 public:
  explicit Regions(const Site& site)
      : input_(site.reals("input")),
        shape_(site.shape("input")),
        out_shape_(site.shape("output")),
        rois_(site.reals("rois")),
        batch_(site.reals("batch")),
        stride_height_(site.scalar("stride_height")),
        stride_width_(site.scalar("stride_width")) {}

  Side down(Cell out) const {
    return {rois_[4 * out.n + 1], rois_[4 * out.n + 3], stride_height_, out_shape_[1]};
  }
  Side across(Cell out) const {
    return {rois_[4 * out.n], rois_[4 * out.n + 2], stride_width_, out_shape_[2]};
  }

  int64_t height() const { return shape_[1]; }
  int64_t width() const { return shape_[2]; }

  // The map that this output reads. Its last row and column repeat.
  double at(Cell out, int64_t y, int64_t x) const {
    const Cell cell{static_cast<int64_t>(batch_[out.n]), std::min(y, height() - 1),
                    std::min(x, width() - 1), out.c};
    return input_[cell.offset(shape_)];
  }

  double interpolate(Cell out, double y, double x) const {
    const auto top = static_cast<int64_t>(y);
    const auto left = static_cast<int64_t>(x);
    const auto in_row = [&](int64_t row) {
      return std::lerp(at(out, row, left), at(out, row, left + 1), x - left);
    };
    return std::lerp(in_row(top), in_row(top + 1), y - top);
  }

 private:
  Values input_;
  Extents shape_;
  Extents out_shape_;
  Values rois_;
  Values batch_;
  double stride_height_;
  double stride_width_;
};

struct AlignRules {
  double least_cells = 1;
  bool one_sample_count = false;
};

Values roi_align(const Site& site, AlignRules rules) {
  const Regions regions(site);
  const auto bin_size = [&](const Side& side) {
    return std::max(side.end - side.start, rules.least_cells * side.stride) /
           (side.stride * side.bins);
  };
  const auto count = [&](const Side& side, double given) {
    return given > 0 ? given : std::max(std::ceil(bin_size(side)), 1.0);
  };
  const auto position = [&](const Side& side, double bins) {
    return side.start / side.stride + bin_size(side) * bins;
  };
  const double given_rows = site.scalar("samples_height");
  const double given_columns = site.scalar("samples_width");
  return tabulate(site.shape("output"), [&](Cell out) {
    const Side down = regions.down(out);
    const Side across = regions.across(out);
    const double columns = count(across, given_columns);
    const double rows = rules.one_sample_count ? columns : count(down, given_rows);
    double sum = 0;
    for (int64_t i = 0; i < rows; ++i) {
      for (int64_t j = 0; j < columns; ++j) {
        sum += regions.interpolate(out, position(down, out.y + (i + 0.5) / rows),
                                   position(across, out.x + (j + 0.5) / columns));
      }
    }
    return sum / (rows * columns);
  });
}

// One number of samples served both axes.
void one_sample_count(Site& site) {
  add_difference(site, roi_align(site, {.one_sample_count = true}), roi_align(site, {}));
}

// A region smaller than one cell was not grown to one.
void no_minimum_size(Site& site) {
  add_difference(site, roi_align(site, {.least_cells = 0}), roi_align(site, {}));
}

// Samples past the last cell's centre faded towards zero.
void edge_blends_with_zero(Site& site) {
  const Values input = site.reals("input");
  const Extents shape = site.shape("input");
  const Extents grown = {shape[0], shape[1] + 1, shape[2] + 1, shape[3]};
  const auto padded = [&](Cell cell) { return cell.inside(shape) ? input[cell.offset(shape)] : 0; };
  site.set_reals("input", tabulate(grown, padded), grown);
  site.recompute();
}

// Regions were shifted by half a cell, as ONNX does by default.
void half_pixel_shift(Site& site) {
  const Values strides = {site.scalar("stride_width"), site.scalar("stride_height")};
  const auto shift = [&](Values& rois) {
    for (size_t i = 0; i < rois.size(); ++i) rois[i] = std::max(rois[i] - strides[i % 2] / 2, 0.0);
  };
  recompute_with(site, {{"rois", shift}});
}

// The cells [first, end) of one of ROI_POOLING's bins, which may lie beyond the map. With `slip`, a
// whole bound that floats cannot reach exactly takes in one more.
std::pair<int64_t, int64_t> bin_cells(const Side& side, int64_t bin, bool slip) {
  const int64_t start = std::llround(side.start / side.stride);
  const int64_t length = std::llround(side.end / side.stride) - start + 1;
  const bool inexact = !std::has_single_bit<uint64_t>(side.bins / std::gcd(side.bins, length));
  const auto slips = [&](int64_t bound) {
    return slip && inexact && bound > 0 && bound * length % side.bins == 0 ? 1 : 0;
  };
  return {start + bin * length / side.bins - slips(bin),
          start + ((bin + 1) * length + side.bins - 1) / side.bins + slips(bin + 1)};
}

std::optional<double> bin_maximum(const Regions& regions, Cell out, bool slip) {
  const auto [top, bottom] = bin_cells(regions.down(out), out.y, slip);
  const auto [left, right] = bin_cells(regions.across(out), out.x, slip);
  std::optional<double> largest;
  for (int64_t y = top; y < std::min(bottom, regions.height()); ++y) {
    for (int64_t x = left; x < std::min(right, regions.width()); ++x) {
      largest = std::max(largest, std::optional(regions.at(out, y, x)));
    }
  }
  return largest;
}

// Rounding error pushed a bin's whole bound over into the next cell.
void bin_bound_slips(Site& site) {
  const Regions regions(site);
  site.set_reals("output", tabulate(site.shape("output"), [&](Cell out) {
                   return bin_maximum(regions, out, true).value_or(0);
                 }));
}

// An empty bin gave whatever the previous one had left in a variable.
void empty_bin_uninitialized(Site& site) {
  const Regions regions(site);
  double previous = 0;
  site.set_reals("output", tabulate(site.shape("output"), [&](Cell out) {
                   return previous = bin_maximum(regions, out, false).value_or(previous);
                 }));
}

}  // namespace

void add_region_faults(Faults& faults) {
  add(faults, "AX05", {"ROI_ALIGN"}, one_sample_count);
  add(faults, "PD08", {"ROI_ALIGN"}, edge_blends_with_zero);
  add(faults, "CV01", {"ROI_ALIGN"}, half_pixel_shift);
  add(faults, "CV02", {"ROI_ALIGN"}, no_minimum_size);
  add(faults, "SE04", {"ROI_POOLING"}, empty_bin_uninitialized);
  faults.push_back(
      {"ROI_POOLING", "CV09", at_each("ROI_POOLING", bin_bound_slips),
       "NNAPI does not say how bounds are computed, and Android's reference slips too"});
}

}  // namespace nnconform::reported
