// How the time of the detection kernels and of the executor grows: each at one size and ten times
// it.
#include <cmath>
#include <random>

#include "bench/job.h"

namespace nnconform::bench {
namespace {

class DetectorBuilder : public test::CaseBuilder {
 public:
  double uniform(double low, double high) {
    return std::uniform_real_distribution<double>(low, high)(engine_);
  }

  int random(const Extents& shape, double low, double high) {
    test::Values values(element_count(shape));
    for (double& value : values) value = uniform(low, high);
    return input(test::kF32, shape, values);
  }

  int real(double value) { return constant(OperandType::Float32, {}, {value}); }

 private:
  std::minstd_rand engine_;
};

constexpr size_t kDetectionBytes = 1 << 20;

// Every box is a candidate, which is the most work.
Job nms_job(int64_t regions, int kernel) {
  constexpr int64_t kClasses = 81;
  DetectorBuilder b;
  test::Values boxes;
  for (int64_t i = 0; i < regions * kClasses; ++i) {
    const double x = b.uniform(0, 600);
    const double y = b.uniform(0, 600);
    boxes.insert(boxes.end(), {x, y, x + b.uniform(20, 200), y + b.uniform(20, 200)});
  }
  b.operation(
      "BOX_WITH_NMS_LIMIT",
      {b.random({regions, kClasses}, 0.1, 1), b.input(test::kF32, {regions, 4 * kClasses}, boxes),
       b.input(test::kI32, {regions}, test::Values(regions)), b.real(0.05), b.int32(100),
       b.int32(kernel), b.real(0.5), b.real(0.5), b.real(0.05)},
      {b.output(test::kF32, {}), b.output(test::kF32, {}), b.output(test::kI32, {}),
       b.output(test::kI32, {})});
  return reference_job(std::move(b.built()), "float", kDetectionBytes);
}

Job proposals_job(int64_t width, int64_t before_nms, int64_t after_nms) {
  constexpr int64_t kHeight = 50;
  constexpr int64_t kAnchors = 15;
  constexpr double kStride = 16;
  DetectorBuilder b;
  test::Values anchors;
  for (const double size : {16, 32, 64, 128, 256}) {
    for (const double aspect : {std::sqrt(0.5), 1.0, std::sqrt(2.0)}) {
      anchors.insert(anchors.end(), {-size * aspect, -size / aspect, size * aspect, size / aspect});
    }
  }
  b.operation("GENERATE_PROPOSALS",
              {b.random({1, kHeight, width, kAnchors}, 0, 1),
               b.random({1, kHeight, width, 4 * kAnchors}, -0.3, 0.3),
               b.constant(test::kF32, {kAnchors, 4}, anchors),
               b.input(test::kF32, {1, 2}, {kHeight * kStride, width * kStride}), b.real(kStride),
               b.real(kStride), b.int32(before_nms), b.int32(after_nms), b.real(0.7), b.real(16),
               b.constant(OperandType::Bool, {}, {0})},
              {b.output(test::kF32, {}), b.output(test::kF32, {}), b.output(test::kI32, {})});
  return reference_job(std::move(b.built()), "float", kDetectionBytes);
}

Job chain_job(int64_t operations) {
  const Extents shape = {4};
  test::CaseBuilder b;
  const int first = b.input(test::kF32, shape, {1, 2, 3, 4});
  const int none = b.int32(0);
  int sum = first;
  for (int64_t i = 1; i <= operations; ++i) {
    const int next = i == operations ? b.output(test::kF32, shape) : b.temporary(test::kF32, shape);
    b.operation("ADD", {sum, first, none}, {next});
    sum = next;
  }
  return reference_job(std::move(b.built()), "float", byte_size(test::kF32, shape));
}

[[maybe_unused]] const bool growth_added = [] {
  for (const int64_t times : {1, 10}) {
    const std::string size = "/" + std::to_string(times);
    add_benchmark("growth/hard_nms" + size, [=] { return nms_job(1000 * times, 0); });
    add_benchmark("growth/gaussian_nms" + size, [=] { return nms_job(1000 * times, 2); });
    add_benchmark("growth/proposals" + size, [=] { return proposals_job(50 * times, 6000, 300); });
    add_benchmark("growth/more_proposals" + size,
                  [=] { return proposals_job(50 * times, 6000 * times, 300 * times); });
    add_benchmark("growth/chain" + size, [=] { return chain_job(10000 * times); });
  }
  return true;
}();

}  // namespace
}  // namespace nnconform::bench
