#include "harness/gtest/bound_kernel.h"

#include <cfenv>
#include <cmath>
#include <set>

#include <gmock/gmock.h>

#include "generated/nnapi/calls/conv_2d.h"
#include "generated/nnapi/calls/dequantize.h"
#include "generated/nnapi/calls/floor.h"
#include "generated/onnx/calls/clip.h"
#include "generated/onnx/calls/concat.h"
#include "harness/gtest/kernel_trial.h"
#include "suite/common/examples.h"
#include "validator/registry.h"

namespace nnconform {
namespace {

using testing::Contains;
using testing::Each;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

using FloorCall = nnapi::FloorCall<float>;

// What is wrong with the kernel, once for each test that it fails.
template <class Call, class Kernel>
std::vector<std::string> kernel_problems(const Kernel& kernel, std::string_view filter = "*") {
  const auto run = [&](CallReader& reader) {
    kernel(Call::read_from(reader));
    return true;
  };
  const std::vector<BoundKernel> kernels = {
      {"Mine", "mine.cpp", 1, Call::kOpSet, Call::kOp, {{Call::slot_elements(), run}}}};
  const KernelTests planned = plan_kernel_tests(kernels, filter);
  EXPECT_THAT(planned.by_kernel.front(), Not(IsEmpty()));
  std::vector<std::string> problems;
  for (const KernelTest& test : planned.by_kernel.front()) {
    if (std::string problem = test.run(); !problem.empty()) problems.push_back(std::move(problem));
  }
  return problems;
}

void floor_of_first(const FloorCall& call, int64_t count) {
  for (int64_t i = 0; i < count; ++i) call.output[i] = std::floor(call.input[i]);
}

void right_floor(const FloorCall& call) { floor_of_first(call, call.input.size()); }

TEST(BoundKernel, ARightKernelPassesEveryCaseOfItsTypes) {
  EXPECT_THAT(kernel_problems<FloorCall>(right_floor), IsEmpty());
}

TEST(BoundKernel, AForgottenTailFailsWithTheCaseAndItsShapes) {
  const auto problems = kernel_problems<FloorCall>([](const FloorCall& call) {
    floor_of_first(call, call.input.size() < 64 ? call.input.size() : call.input.size() / 8 * 8);
  });
  ASSERT_THAT(problems, Not(IsEmpty()));
  EXPECT_THAT(problems, Each(AllOf(HasSubstr("fail: floor/"), HasSubstr("tensors: input ["))));
}

TEST(BoundKernel, AWriteOutsideAnOutputOrToAnInputFails) {
#ifndef NNCONFORM_SANITIZED
  EXPECT_THAT(
      kernel_problems<FloorCall>([](const FloorCall& call) {
        right_floor(call);
        call.output.end()[2] = 0;
      }),
      Contains(HasSubstr("'output': the kernel wrote as far as 3 element(s) past its end")));
  EXPECT_THAT(kernel_problems<FloorCall>([](const FloorCall& call) {
                right_floor(call);
                call.output.begin()[-1] = 0;
              }),
              Contains(HasSubstr("1 element(s) before its start")));
#endif
  EXPECT_THAT(kernel_problems<FloorCall>([](const FloorCall& call) {
                right_floor(call);
                std::fill_n(const_cast<float*>(call.input.data()), call.input.size(), 0.125F);
              }),
              Contains(HasSubstr("'input': the kernel wrote to it")));
}

TEST(BoundKernel, AnUnwrittenElementFailsThoughTheFillWouldPass) {
  Case test = examples_of(*find_op("FLOOR")).front().test;
  for (auto& [index, binding] : test.bindings) {
    std::ranges::fill(binding.tensor.data, std::byte{0xfd});
  }
  const auto writing = [](int64_t count) {
    return [count](CallReader& reader) {
      const FloorCall call = FloorCall::read_from(reader);
      floor_of_first(call, std::min(count, call.input.size()));
      return true;
    };
  };
  EXPECT_EQ(try_kernel(test, writing(INT64_MAX)), "");
  EXPECT_THAT(try_kernel(test, writing(1)), HasSubstr("elements differ"));
  test.tolerance.atol = 1e38;
  EXPECT_THAT(try_kernel(test, writing(1)), HasSubstr("element 1 was never written"));
}

TEST(BoundKernel, AnOperandThatMayBeLeftOutIsAnOptional) {
  using Call = onnx::ClipCall<uint8_t>;
  const auto clip = [](const Call& call) {
    for (int64_t i = 0; i < call.input.size(); ++i) {
      const uint8_t value = call.low ? std::max(call.input[i], (*call.low)[0]) : call.input[i];
      call.output[i] = call.high ? std::min(value, (*call.high)[0]) : value;
    }
  };
  EXPECT_THAT(kernel_problems<Call>(clip, "clip-13/*"), IsEmpty());
}

TEST(BoundKernel, QuantizedTensorsComeAsStoredWithTheirScales) {
  using Call = nnapi::DequantizeCall<uint8_t, float>;
  EXPECT_THAT(kernel_problems<Call>([](const Call& call) {
                for (int64_t i = 0; i < call.input.size(); ++i) {
                  call.output[i] = call.input.scale * (call.input[i] - call.input.zero_point);
                }
              }),
              IsEmpty());
}

TEST(BoundKernel, AVariadicOperandIsAVector) {
  using Call = onnx::ConcatCall<int32_t>;
  const auto concat = [](const Call& call) {
    const int64_t axis = call.axis < 0 ? call.axis + call.joined.rank() : call.axis;
    const int64_t rows =
        element_count({call.joined.shape.begin(), call.joined.shape.begin() + axis});
    int32_t* to = call.joined.data();
    for (int64_t row = 0; row < rows; ++row) {
      for (const auto& part : call.tensors) {
        to = std::copy_n(part.data() + row * (part.size() / rows), part.size() / rows, to);
      }
    }
  };
  EXPECT_THAT(kernel_problems<Call>(concat, "concat-13/*"), IsEmpty());
}

using ConvCall = nnapi::Conv2dCall<float>;

float conv_sum(const ConvCall& call, int64_t n, int64_t y, int64_t x, int64_t o) {
  float sum = call.bias[o];
  for (int64_t tap = 0; tap < call.KH * call.KW; ++tap) {
    const int64_t i = tap / call.KW;
    const int64_t j = tap % call.KW;
    const int64_t row = y * call.stride_height + i * call.dilation_height - call.pad_top;
    const int64_t column = x * call.stride_width + j * call.dilation_width - call.pad_left;
    if (row < 0 || row >= call.H || column < 0 || column >= call.W) continue;
    for (int64_t c = 0; c < call.C; ++c) {
      sum += call.filter(o, i, j, c) *
             (call.nchw ? call.input(n, c, row, column) : call.input(n, row, column, c));
    }
  }
  return sum;
}

TEST(BoundKernel, DefaultsImplicitPaddingAndLayoutArriveResolved) {
  std::set<bool> layouts;
  const auto conv = [&](const ConvCall& call) {
    constexpr std::array<float, 4> kLow = {-INFINITY, 0, -1, 0};
    constexpr std::array<float, 4> kHigh = {INFINITY, INFINITY, 1, 6};
    layouts.insert(call.nchw);
    for (int64_t flat = 0; flat < call.output.size(); ++flat) {
      const int64_t o = flat % call.O;
      const int64_t x = flat / call.O % call.out_width;
      const int64_t y = flat / call.O / call.out_width % call.out_height;
      const int64_t n = flat / call.O / call.out_width / call.out_height;
      (call.nchw ? call.output(n, o, y, x) : call.output(n, y, x, o)) =
          std::clamp(conv_sum(call, n, y, x, o), kLow[call.activation], kHigh[call.activation]);
    }
  };
  EXPECT_THAT(kernel_problems<ConvCall>(conv, "-*.computed:*.graph"), IsEmpty());
  EXPECT_EQ(layouts.size(), 2);
}

TEST(BoundKernel, TypesThatTheOpDoesNotTakeFailWhateverTheFilter) {
  using Call = nnapi::Conv2dCall<uint8_t>;
  EXPECT_THAT(kernel_problems<Call>([](const Call&) {}, "Mine.computed"),
              Contains(AllOf(HasSubstr("CONV_2D does not take"), HasSubstr("uint8 'bias'"))));
}

TEST(BoundKernel, OnlyTheKernelRunsWithTheProgramsRounding) {
  std::fesetround(FE_UPWARD);
  std::set<int> modes;
  const auto problems = kernel_problems<FloorCall>([&](const FloorCall& call) {
    modes.insert(std::fegetround());
    right_floor(call);
    std::fesetround(FE_DOWNWARD);
  });
  modes.insert(std::fegetround());
  std::fesetround(FE_TONEAREST);
  EXPECT_THAT(problems, IsEmpty());
  EXPECT_THAT(modes, testing::ElementsAre(FE_UPWARD));
}

TEST(BoundKernel, TwoKernelsCannotShareAName) {
  const std::vector<BoundKernel> kernels = {{"Mine", "a.cpp", 1, "nnapi", "FLOOR"},
                                            {"Mine", "b.cpp", 2, "nnapi", "ABS"}};
  EXPECT_THAT([&] { plan_kernel_tests(kernels, "None.*"); },
              testing::ThrowsMessage<std::runtime_error>(
                  HasSubstr("b.cpp:2: the name Mine is also used at a.cpp:1")));
}

}  // namespace
}  // namespace nnconform
