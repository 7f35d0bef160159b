#include "drivers/seeded/variants/normalizations.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "drivers/seeded/variants/grid.h"

namespace nnconform::variants {
namespace {

// The elements that are normalized together.
using Lane = std::vector<float>;

struct Normalizer {
  float scalar(std::string_view name) const { return static_cast<float>(site.scalar(name)); }

  float sum(std::span<const float> values, bool squares = false) const {
    std::vector<Product> products;
    for (const float value : values) products.push_back({value, squares ? value : 1});
    return static_cast<float>(summation(products));
  }

  float sum_of_squares(std::span<const float> values) const { return sum(values, true); }

  void to_logits(Lane& lane) const {
    const float beta = scalar("beta");
    const float peak = *std::max_element(lane.begin(), lane.end());
    for (float& x : lane) x = beta * (x - peak);
  }

  void softmax(Lane& lane) const {
    to_logits(lane);
    for (float& x : lane) x = std::exp(x);
    const float total = sum(lane);
    for (float& x : lane) x /= total;
  }

  void log_softmax(Lane& lane) const {
    to_logits(lane);
    Lane powers = lane;
    for (float& x : powers) x = std::exp(x);
    const float log_total = std::log(sum(powers));
    for (float& x : lane) x -= log_total;
  }

  void l2(Lane& lane) const {
    const float norm = std::sqrt(sum_of_squares(lane));
    for (float& x : lane) x = norm == 0 ? 0 : x / norm;
  }

  void instance(Lane& lane) const {
    const auto count = static_cast<float>(lane.size());
    const float mean = sum(lane) / count;
    for (float& x : lane) x -= mean;
    const float deviation = std::sqrt(sum_of_squares(lane) / count + scalar("epsilon"));
    for (float& x : lane) x = scalar("gamma") * x / deviation + scalar("beta");
  }

  void local_response(Lane& lane) const {
    const Lane input = lane;
    const auto radius = static_cast<size_t>(site.scalar("radius"));
    for (size_t i = 0; i < lane.size(); ++i) {
      const size_t first = i - std::min(i, radius);
      const size_t end = std::min(i + radius + 1, lane.size());
      const float squares = sum_of_squares(std::span(input).subspan(first, end - first));
      lane[i] *= std::pow(scalar("bias") + scalar("alpha") * squares, -scalar("beta"));
    }
  }

  const Site& site;
  Summation summation;
};

// The input's shape as {what comes before a lane, its length, what comes after}.
Extents lane_shape(const Site& site) {
  const Extents shape = site.shape("input");
  if (site.frame().table().name == "INSTANCE_NORMALIZATION") {
    return {shape[0], shape[1] * shape[2], shape[3]};
  }
  const auto given = static_cast<int64_t>(site.has("axis") ? site.scalar("axis") : -1);
  const int64_t axis = given < 0 ? given + std::ssize(shape) : given;
  const std::span extents(shape);
  return {element_count(extents.first(axis)), shape[axis],
          element_count(extents.subspan(axis + 1))};
}

}  // namespace

void compute_normalization(Site& site, const Read& read, Summation summation) {
  static const std::map<std::string_view, void (Normalizer::*)(Lane&) const> formulas = {
      {"SOFTMAX", &Normalizer::softmax},
      {"LOG_SOFTMAX", &Normalizer::log_softmax},
      {"L2_NORMALIZATION", &Normalizer::l2},
      {"INSTANCE_NORMALIZATION", &Normalizer::instance},
      {"LOCAL_RESPONSE_NORMALIZATION", &Normalizer::local_response},
  };
  const auto formula = formulas.find(site.frame().table().name);
  if (formula == formulas.end()) return;
  const Extents shape = lane_shape(site);
  Values values = read("input");
  for_each_index({shape[0], shape[2]}, [&](const Extents& place) {
    const auto element = [&](int64_t i) -> double& {
      return values[(place[0] * shape[1] + i) * shape[2] + place[1]];
    };
    Lane lane(shape[1]);
    for (int64_t i = 0; i < shape[1]; ++i) lane[i] = static_cast<float>(element(i));
    std::invoke(formula->second, Normalizer{site, summation}, lane);
    for (int64_t i = 0; i < shape[1]; ++i) element(i) = lane[i];
  });
  set_output(site, std::move(values));
}

}  // namespace nnconform::variants
