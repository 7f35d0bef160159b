// The listed results are those of ONNX Runtime 1.32.0's operators in float32, to six digits.
#include <algorithm>
#include <cmath>
#include <vector>

#include <gmock/gmock.h>

#include "kernels/math/conv.h"
#include "kernels/math/matmul.h"
#include "kernels/math/normalization.h"
#include "kernels/math/pool.h"
#include "kernels/math/resample.h"
#include "kernels/math/softmax.h"

namespace nnconform::kernels::math {
namespace {

using Numbers = std::vector<double>;

// A tensor of this shape whose axis 1 is stored last.
template <class T>
View<T> stored_channels_last(T* data, const Extents& shape) {
  const Layout stored = view(data, shape).moved(1, std::ssize(shape) - 1);
  return view(data, stored.shape).moved(stored.rank() - 1, 1);
}

// Element i, in row-major order, is i * step % 23 - 11.
class Sample {
 public:
  Sample(const Extents& shape, Index step) : shape_(shape), values_(element_count(shape)) {
    for (Index i = 0; i < std::ssize(values_); ++i) values_[i] = i * step % 23 - 11;
    if (shape.size() < 2) return;
    moved_ = values_;
    StridedWalk walk = stored_channels_last(moved_.data(), shape).walk();
    for (const double value : values_) moved_[walk.next()] = value;
  }

  In<double> in() const { return view(values_.data(), shape_); }

  // The same tensor, stored in the way that `y` is.
  In<double> like(const Layout& y) const {
    return y.strides.back() == 1 ? in() : stored_channels_last(moved_.data(), shape_);
  }

 private:
  Extents shape_;
  Numbers values_;
  Numbers moved_;
};

// With the channels stored first, and then last.
void expect_result(const Extents& shape, const Numbers& expected,
                   const std::function<void(const Out<double>&)>& compute) {
  for (const bool channels_last : {false, true}) {
    Numbers stored(element_count(shape), NAN);
    const Out<double> y =
        channels_last ? stored_channels_last(stored.data(), shape) : view(stored.data(), shape);
    compute(y);
    ASSERT_EQ(stored.size(), expected.size());
    StridedWalk walk = y.walk();
    for (size_t i = 0; i < expected.size(); ++i) {
      EXPECT_NEAR(stored[walk.next()], expected[i], 1e-5 * std::max(std::abs(expected[i]), 0.1))
          << "element " << i << (channels_last ? ", channels last" : "");
    }
  }
}

Blends half_pixel(Index in_size, Index out_size) {
  return [=](Index i) { return interpolate((i + 0.5) * in_size / out_size - 0.5, in_size); };
}

TEST(Conv, OneAxis) {
  const Sample x({2, 4, 7}, 7);
  const Sample w({4, 2, 3}, 5);
  const Sample bias({4}, 3);
  const Window window = {{3, 2, 2, 2, 1}};
  expect_result({2, 4, 3}, {-74, 147, -118, 43,  -121, 87,   -190, 77, 137,  118, -238, 180,
                            72,  -90, 105,  -73, 77,   -106, 76,   20, -104, 7,   232,  -63},
                [&](const Out<double>& y) { conv(x.like(y), w.like(y), bias.in(), window, 2, y); });
}

TEST(Conv, TwoAxes) {
  const Sample x({1, 4, 3, 4}, 7);
  const Sample w({4, 2, 2, 3}, 5);
  const Window window = {{2, 1, 2, 1, 0}, {3, 2, 1, 0, 2}};
  expect_result({1, 4, 2, 2},
                {61, -89, 152, -6, 39, 9, -260, 6, 39, -94, 191, 24, -131, 143, -264, 84},
                [&](const Out<double>& y) { conv(x.like(y), w.like(y), {}, window, 2, y); });
}

TEST(Conv, ThreeAxes) {
  const Sample x({1, 2, 3, 2, 3}, 7);
  const Sample w({2, 2, 2, 1, 2}, 5);
  const Sample bias({2}, 3);
  const Window window = {{2, 2, 1, 1, 0}, {1, 1, 1, 0, 0}, {2, 1, 2, 0, 1}};
  expect_result({1, 2, 2, 2, 2},
                {3, -35, -20, -25, -205, 97, -171, 111, 108, -50, -5, -16, 129, -114, 121, -98},
                [&](const Out<double>& y) { conv(x.like(y), w.like(y), bias.in(), window, 1, y); });
}

TEST(Conv, DepthwiseWithAMultiplier) {
  const Sample x({1, 2, 5}, 7);
  const Sample w({4, 1, 2}, 5);
  const Window window = {{2, 1, 1, 0, 0}};
  expect_result({1, 4, 4}, {145, 26, -93, -74, -5, 16, 37, -34, -63, 144, -63, -63, 4, -40, 31, 10},
                [&](const Out<double>& y) { conv(x.like(y), w.like(y), {}, window, 2, y); });
}

TEST(ConvTranspose, OneAxis) {
  const Sample x({1, 4, 3}, 7);
  const Sample w({4, 2, 3}, 5);
  const Sample bias({4}, 3);
  const Window window = {{3, 2, 2, 2, 1}};
  expect_result(
      {1, 4, 6}, {133,  -11, 41,   -11, -60, -11, -259, -8, 100, -8, 60, -8,
                  -113, -5,  -120, -5,  121, -5,  60,   -2, -99, -2, 47, -2},
      [&](const Out<double>& y) { conv_transpose(x.like(y), w.like(y), bias.in(), window, 2, y); });
}

TEST(ConvTranspose, TwoAxes) {
  const Sample x({1, 3, 2, 2}, 7);
  const Sample w({3, 2, 2, 3}, 5);
  const Sample bias({2}, 3);
  const Window window = {{2, 1, 2, 1, 0}, {3, 2, 1, 0, 2}};
  expect_result(
      {1, 2, 3, 3},
      {40, 45, -250, -34, -101, 95, -129, 106, 95, 50, -129, -247, -134, 29, -7, 111, 47, -17},
      [&](const Out<double>& y) { conv_transpose(x.like(y), w.like(y), bias.in(), window, 1, y); });
}

TEST(ConvTranspose, ThreeAxes) {
  const Sample x({1, 2, 2, 1, 2}, 7);
  const Sample w({2, 2, 2, 1, 2}, 5);
  const Sample bias({2}, 3);
  const Window window = {{2, 2, 1, 1, 0}, {1, 1, 1, 0, 0}, {2, 1, 2, 0, 1}};
  expect_result(
      {1, 2, 3, 1, 3},
      {42, -14, -43, 4, -169, 59, -70, 35, -15, 96, -2, 11, 43, 58, 29, -100, 32, -45},
      [&](const Out<double>& y) { conv_transpose(x.like(y), w.like(y), bias.in(), window, 1, y); });
}

TEST(MaxPool, OneAxis) {
  const Sample x({1, 2, 7}, 7);
  const Window window = {{3, 2, 2, 2, 1}};
  expect_result({1, 2, 3}, {3, 3, 8, 6, 6, 11},
                [&](const Out<double>& y) { max_pool(x.like(y), window, y); });
}

TEST(AveragePool, OneAxis) {
  const Sample x({1, 2, 7}, 7);
  const Window window = {{3, 2, 2, 2, 1}};
  expect_result(
      {1, 2, 3}, {-4, -4.66667, 1.66667, -1, -1.66667, 4.66667},
      [&](const Out<double>& y) { average_pool(x.like(y), window, Padding::Ignored, y); });
}

TEST(MaxPool, TwoAxes) {
  const Sample x({1, 2, 3, 4}, 7);
  const Window window = {{2, 1, 2, 1, 0}, {3, 2, 1, 0, 2}};
  expect_result({1, 2, 2, 2}, {8, 8, 6, 10, 9, 7, 11, 5},
                [&](const Out<double>& y) { max_pool(x.like(y), window, y); });
}

TEST(AveragePool, TwoAxes) {
  const Sample x({1, 2, 3, 4}, 7);
  const Window window = {{2, 1, 2, 1, 0}, {3, 2, 1, 0, 2}};
  expect_result(
      {1, 2, 2, 2}, {1, 0, -2.83333, 0, 0.666667, 3.5, 0.666667, -2.25},
      [&](const Out<double>& y) { average_pool(x.like(y), window, Padding::Ignored, y); });
}

TEST(MaxPool, ThreeAxes) {
  const Sample x({1, 2, 3, 2, 3}, 7);
  const Window window = {{2, 2, 1, 1, 0}, {1, 1, 1, 0, 0}, {2, 1, 2, 0, 1}};
  expect_result({1, 2, 2, 2, 2}, {3, -4, 10, -6, 8, 11, 6, 9, 0, 7, -2, 5, 10, 3, 8, 1},
                [&](const Out<double>& y) { max_pool(x.like(y), window, y); });
}

TEST(AveragePool, ThreeAxes) {
  const Sample x({1, 2, 3, 2, 3}, 7);
  const Window window = {{2, 2, 1, 1, 0}, {1, 1, 1, 0, 0}, {2, 1, 2, 0, 1}};
  expect_result(
      {1, 2, 2, 2, 2}, {-4, -4, 5.5, -6, 1.5, 1.5, -0.5, -0.5, -4.5, 7, -6.5, 5, 1, 1, -1, -1},
      [&](const Out<double>& y) { average_pool(x.like(y), window, Padding::Ignored, y); });
}

TEST(AveragePool, CountsPaddingButNothingBeyondIt) {
  const Sample x({1, 2, 5}, 7);
  const Window window = {{3, 2, 1, 1, 0}};
  expect_result({1, 2, 3}, {-5, 3, 2, 3, -0.333333, 2.5}, [&](const Out<double>& y) {
    average_pool(x.like(y), window, Padding::Counted, y);
  });
}

TEST(RootMeanSquarePool, IsHalfTheNormOfFourCells) {
  const Sample x({1, 2, 3, 3}, 7);
  const Window window = {{2, 1, 1, 0, 0}, {2, 1, 1, 0, 0}};
  expect_result({1, 2, 2, 2},
                {8.26136, 3.937, 8.12404, 5.04975, 8.26136, 7.98436, 7.44983, 8.30662},
                [&](const Out<double>& y) { root_mean_square_pool(x.like(y), window, y); });
}

TEST(Matmul, BroadcastsBothFactors) {
  const Sample a({2, 1, 2, 3}, 7);
  const Sample b({3, 3, 2}, 5);
  expect_result({2, 3, 2, 2}, {152, 23,  -95, -93, -1,  -61, -83, -58, 7,   -53, 90,  115,
                               -89, -71, -83, -49, -73, -78, -63, -98, 104, 99,  118, 83},
                [&](const Out<double>& y) { matmul(a.in(), b.in(), y); });
}

TEST(Matmul, TakesTransposedViews) {
  const Sample a({2, 3, 2}, 7);
  const Sample b({4, 3}, 5);
  expect_result({2, 2, 4},
                {109, 37, 11, -130, -17, 65, 32, -116, -72, 113, -93, 115, 55, 49, 20, -124},
                [&](const Out<double>& y) { matmul(a.in().transposed(), b.in().transposed(), y); });
}

TEST(Softmax, OverOneAxis) {
  const Sample x({2, 2, 3}, 7);
  expect_result({2, 2, 3},
                {0.0675467, 0.562177, 0.562177, 0.932453, 0.437824, 0.437824, 0.562177, 0.562177,
                 0.562177, 0.437824, 0.437824, 0.437824},
                [&](const Out<double>& y) { softmax(x.like(y), Axes::one(1), 0.125, y); });
}

TEST(Softmax, OverAllAxesFromOneOn) {
  const Sample x({2, 2, 3}, 7);
  expect_result({2, 2, 3},
                {0.0341204, 0.0818506, 0.196349, 0.471017, 0.0637453, 0.152917, 0.385056, 0.0521116,
                 0.125009, 0.299882, 0.0405846, 0.0973573},
                [&](const Out<double>& y) {
                  softmax(x.like(y), {1, 3}, 0.125, y);
                });
}

TEST(LogSoftmax, OverOneAxis) {
  const Sample x({2, 2, 3}, 7);
  expect_result({2, 2, 3},
                {-2.69494, -0.575939, -0.575939, -0.0699362, -0.825939, -0.825939, -0.575939,
                 -0.575939, -0.575939, -0.825939, -0.825939, -0.825939},
                [&](const Out<double>& y) { log_softmax(x.like(y), Axes::one(1), 0.125, y); });
}

TEST(LogSoftmax, OverAllAxesFromOneOn) {
  const Sample x({2, 2, 3}, 7);
  expect_result({2, 2, 3},
                {-3.37786, -2.50286, -1.62786, -0.75286, -2.75286, -1.87786, -0.954367, -2.95437,
                 -2.07937, -1.20437, -3.20437, -2.32937},
                [&](const Out<double>& y) {
                  log_softmax(x.like(y), {1, 3}, 0.125, y);
                });
}

TEST(Standardize, OneAxis) {
  const Sample x({1, 2, 4}, 7);
  const Sample scale({2, 1}, 5);
  const Sample bias({2, 1}, 3);
  expect_result({1, 2, 4},
                {3.69818, -6.10061, -15.8994, -25.6982, -3.50428, -10.1296, -16.7548, -1.61134},
                [&](const Out<double>& y) {
                  standardize(x.like(y), {2, 3}, scale.in(), bias.in(), 0.5, y);
                });
}

TEST(Standardize, TwoAxes) {
  const Sample x({1, 2, 2, 3}, 7);
  const Sample scale({2, 1, 1}, 5);
  const Sample bias({2, 1, 1}, 3);
  expect_result({1, 2, 2, 3},
                {4.8956, -6.41991, -17.7354, -29.0509, -3.18691, -14.5024, -16.4053, -1.99625,
                 -8.30019, -14.6041, -0.19512, -6.49906},
                [&](const Out<double>& y) {
                  standardize(x.like(y), {2, 4}, scale.in(), bias.in(), 0.5, y);
                });
}

TEST(Standardize, ThreeAxes) {
  const Sample x({1, 2, 2, 2, 2}, 7);
  const Sample scale({2, 1, 1, 1}, 5);
  const Sample bias({2, 1, 1, 1}, 3);
  expect_result({1, 2, 2, 2, 2},
                {4.57892, -6.19169, -16.9623, -27.7329, -3.11437, -13.885, -24.6556, -0.0370541,
                 -6.56344, -13.2674, 2.0559, -4.64804, -11.352, -18.0559, -2.73263, -9.43656},
                [&](const Out<double>& y) {
                  standardize(x.like(y), {2, 5}, scale.in(), bias.in(), 0.5, y);
                });
}

TEST(L2Normalize, OverAMiddleAxis) {
  const Sample x({2, 3, 2}, 7);
  expect_result({2, 3, 2},
                {-0.853766, -0.3698, 0.232845, 0.9245, -0.46569, 0.09245, 0.622799, -0.766261,
                 -0.0778499, 0.574696, -0.778499, -0.287348},
                [&](const Out<double>& y) { l2_normalize(x.like(y), Axes::one(1), y); });
}

TEST(LocalResponse, CutsTheWindowAtTheEnds) {
  const Sample x({1, 4, 1, 2}, 7);
  expect_result({1, 4, 1, 2},
                {-1.87276, -0.718421, 0.454859, 1.78885, -1.1094, 0.152057, 1.5396, -1.87266},
                [&](const Out<double>& y) {
                  normalize_local_response(x.like(y), 1, {1, 1, 2, 0.25, 0.5}, y);
                });
}

TEST(Resample, OneAxis) {
  const Sample x({1, 2, 3}, 7);
  expect_result({1, 2, 5}, {-11, -8.2, -4, 0.200001, 3, 10, 3.6, -6, -1.8, 1},
                [&](const Out<double>& y) { resample(x.like(y), {half_pixel(3, 5)}, y); });
}

TEST(Resample, TwoAxes) {
  const Sample x({1, 2, 2, 4}, 7);
  expect_result({1, 2, 3, 3},
                {-9.83333, -0.5, 8.83333, -7.33333, 2, 1.75, -4.83333, 4.5, -5.33333, 0.166667, -2,
                 -4.16667, 2.66667, 0.5, -1.66667, 5.16667, 3, 0.833333},
                [&](const Out<double>& y) {
                  resample(x.like(y), {half_pixel(2, 3), half_pixel(4, 3)}, y);
                });
}

TEST(Resample, ThreeAxes) {
  const Sample x({1, 2, 2, 3, 2}, 7);
  expect_result({1, 2, 3, 2, 2},
                {-7.5, -0.5, -3.75, 3.25,  -0.875, -2.5, -5.75, 1.25,  5.75,  -4.5, -7.75, -0.75,
                 1.75, 8.75, 5.5,   -4.75, -0.25,  6.75, 3.5,   -6.75, -2.25, 4.75, 1.5,   -8.75},
                [&](const Out<double>& y) {
                  resample(x.like(y), {half_pixel(2, 3), half_pixel(3, 2), half_pixel(2, 2)}, y);
                });
}

TEST(Resample, TheBinsOfARegion) {
  const Sample x({2, 2, 4, 5}, 7);
  expect_result(
      {1, 2, 2, 3},
      {-1.81641, 0.734375, 0.5, -5.03418, 0.144531, 5.75, 0.183594, 2.73438, -2.89062, -3.03418,
       2.14453, -3.48047},
      [&](const Out<double>& y) {
        resample(x.like(y).at(1), {bin_means(1.0, 1.25, 2, 4), bin_means(0.5, 1.25, 2, 5)}, y);
      });
}

// More pixels than share one matrix product. Neighbouring squares differ by the odd numbers.
TEST(Conv, ALongSignal) {
  Numbers squares(201);
  for (size_t i = 0; i < squares.size(); ++i) squares[i] = i * i;
  Numbers odd(200);
  for (size_t i = 0; i < odd.size(); ++i) odd[i] = 2 * i + 1;
  const Numbers difference = {-1, 1};
  expect_result({1, 1, 200}, odd, [&](const Out<double>& y) {
    conv(view<const double>(squares.data(), {1, 1, 201}), view(difference.data(), {1, 1, 2}), {},
         {{2}}, 1, y);
  });
}

TEST(MaxPool, TakesNoTimeForAVastWindow) {
  const Sample x({1, 1, 2, 2, 2}, 7);
  const Slide vast = {.taps = Index{1} << 31, .pad_before = 1 << 30};
  expect_result({1, 1, 1, 1, 1}, {10}, [&](const Out<double>& y) {
    max_pool(x.in(), {vast, vast, vast}, y);
  });
}

TEST(L2Normalize, ZerosAfterAnotherSliceStayZero) {
  const Numbers x = {3, 4, 0, 0};
  expect_result({2, 2}, {0.6, 0.8, 0, 0}, [&](const Out<double>& y) {
    l2_normalize(view(x.data(), {2, 2}), Axes::one(1), y);
  });
}

}  // namespace
}  // namespace nnconform::kernels::math
