// The oracle's bits, with every instruction set that this processor has.
#include "kernels/fast/routines.h"

#include <cmath>
#include <random>

#include <gmock/gmock.h>

namespace nnconform::fast {
namespace {

std::vector<const InstructionSet*> runnable_sets() {
  std::vector<const InstructionSet*> sets = {avx2(), neon(), portable()};
  std::erase(sets, nullptr);
  return sets;
}

template <class T>
std::vector<T> drawn(Index count, std::minstd_rand& engine) {
  std::vector<T> values(count);
  for (T& value : values) value = static_cast<T>(static_cast<double>(engine()) / 1e9 - 1);
  return values;
}

Sink unclamped(void* data) { return {.data = data, .lowest = -INFINITY, .highest = INFINITY}; }

// The order that docs/performance.md promises, one rounding at a time.
double ordered_dot(const double* a, const double* b, Index depth, bool in_strands) {
  const Index stranded = in_strands ? depth / 8 * 8 : 0;
  double strands[8] = {};
  for (Index k = 0; k < stranded; ++k) strands[k % 8] += a[k] * b[k];
  double sum = 0;
  for (const double strand : strands) sum += strand;
  for (Index k = stranded; k < depth; ++k) sum += a[k] * b[k];
  return sum;
}

TEST(Oracle, SumsAProductInOneOrder) {
  std::minstd_rand engine;
  for (int trial = 0; trial < 60; ++trial) {
    const auto extent = [&](Index most) { return 1 + static_cast<Index>(engine() % most); };
    const ProductShape shape = {extent(20), extent(20), extent(100)};
    const auto [rows, columns, depth] = shape;
    const Index stride = depth + trial % 3;
    const auto values = drawn<double>(rows * stride, engine);
    const auto weights = drawn<double>(columns * stride, engine);
    std::vector<double> expected(rows * columns);
    for (Index i = 0; i < rows * columns; ++i) {
      expected[i] = ordered_dot(&values[i / columns * stride], &weights[i % columns * stride],
                                depth, rows < 8 && depth >= 32);
    }
    for (const InstructionSet* set : runnable_sets()) {
      std::vector<double> found(rows * columns);
      set->multiply_doubles(shape, {values.data(), stride}, {weights.data(), stride},
                            unclamped(found.data()));
      EXPECT_EQ(found, expected) << set->name << ", trial " << trial;
    }
  }
}

// Large enough for several bands, with a last one that is not full.
TEST(Oracle, ConvolvesALargeImageInOneOrder) {
  constexpr Index kSize = 61;
  constexpr Index kOut = 31;
  constexpr Index kChannels = 11;
  std::minstd_rand engine;
  auto image = drawn<float>(kSize * kSize * kChannels, engine);
  auto filter = drawn<float>(9 * kChannels, engine);
  // Huge terms that cancel make the order show in a float.
  for (size_t i = 0; i < image.size(); i += 5) image[i] = i % 2 == 0 ? 0x1p50F : -0x1p50F;
  for (float& weight : filter) weight = std::copysign(1.0F, weight);

  std::vector<float> summed(kOut * kOut);
  std::vector<float> by_channel(kOut * kOut * kChannels);
  for (Index pixel = 0; pixel < kOut * kOut; ++pixel) {
    double sum = 0;
    double sums[kChannels] = {};
    for (Index k = 0; k < 9 * kChannels; ++k) {
      const Index y = pixel / kOut * 2 - 1 + k / kChannels / 3;
      const Index x = pixel % kOut * 2 - 1 + k / kChannels % 3;
      if (std::min(x, y) < 0 || std::max(x, y) >= kSize) continue;
      const double term = double{image[(y * kSize + x) * kChannels + k % kChannels]} * filter[k];
      sum += term;
      sums[k % kChannels] += term;
    }
    summed[pixel] = static_cast<float>(sum);
    std::copy_n(sums, kChannels, &by_channel[pixel * kChannels]);
  }

  const Slide slide = {.size = kSize, .results = kOut, .taps = 3, .stride = 2, .padding = 1};
  for (const InstructionSet* set : runnable_sets()) {
    std::vector<float> found(summed.size());
    set->floats_in_double.convolve({1, slide, slide, kChannels, 1}, 1, {image.data(), kChannels},
                                   {filter.data(), 9 * kChannels}, unclamped(found.data()));
    EXPECT_EQ(found, summed) << set->name;
    found.resize(by_channel.size());
    set->floats_in_double.depthwise({1, slide, slide, kChannels, kChannels},
                                    {image.data(), kChannels}, {filter.data(), kChannels},
                                    unclamped(found.data()));
    EXPECT_EQ(found, by_channel) << set->name;
  }
}

TEST(InstructionSets, TheWidestIsChosen) {
  RecordProperty("instruction_set", std::string(best_instruction_set().name));
  EXPECT_EQ(&best_instruction_set(), runnable_sets().front());
}

}  // namespace
}  // namespace nnconform::fast
