// NNAPI's fast kernels against the oracle, on random shapes.
#include <cmath>
#include <random>
#include <string>
#include <thread>
#include <tuple>

#include "kernels/fast/testing.h"
#include "kernels/packed_weights.h"

namespace nnconform::test::fast_kernels {
namespace {

constexpr OperandType kSigned = OperandType::TensorQuant8Signed;

// A random one-op model. Its scales are powers of two, so that codes have just one right answer.
class RandomLayer : public RandomCase {
 public:
  RandomLayer(OperandType type, int seed)
      : RandomCase(kNnapi, seed), type_(type), nchw_(one_in(4)) {}

  void convolution(const std::string& op) {
    const bool depthwise = op == "DEPTHWISE_CONV_2D";
    const bool grouped = op == "GROUPED_CONV_2D";
    const int64_t groups = grouped ? pick(1, 3) : 1;
    const int64_t depth = extent(9, depthwise ? 70 : 20);
    const int64_t multiplier = pick(0, 1) == 0 ? 1 : pick(2, 3);
    const int64_t filters = depthwise ? depth * multiplier : groups * extent(9, 80 / groups);
    const Axis down = axis(!grouped);
    const Axis across = axis(!grouped);
    std::vector<int> inputs = {image(down.size, across.size, groups * depth)};
    add_weights(depthwise ? Extents{1, down.taps, across.taps, filters}
                          : Extents{filters, down.taps, across.taps, depth},
                depthwise ? 3 : 0, pick(0, 1) == 0, inputs);
    add_window(down, across, inputs);
    if (depthwise || grouped) inputs.push_back(int32(depthwise ? multiplier : groups));
    inputs.insert(inputs.end(), {int32(pick(0, 3)), flag(nchw_)});
    if (!grouped) inputs.insert(inputs.end(), {int32(across.dilation), int32(down.dilation)});
    operation(op, inputs, {result(kScale * 4)});
  }

  void fully_connected() {
    const int64_t rows = pick(1, pick(0, 1) == 0 ? 9 : 40);
    const int64_t terms = extent(40, 600);
    std::vector<int> inputs = {data({rows, terms})};
    add_weights({extent(20, 140), terms}, 0, false, inputs);
    inputs.push_back(int32(pick(0, 3)));
    operation("FULLY_CONNECTED", inputs, {result(kScale * 8)});
  }

  void batch_matmul() {
    const int64_t batches = pick(1, 3);
    const int64_t terms = extent(40, 150);
    const auto factor = [&](bool depth_first) {
      const int64_t other = extent(10, 70);
      return data(depth_first ? Extents{batches, terms, other} : Extents{batches, other, terms});
    };
    const bool transpose_a = pick(0, 1) == 0;
    const bool transpose_b = pick(0, 1) == 0;
    operation("BATCH_MATMUL",
              {factor(transpose_a), factor(!transpose_b), flag(transpose_a), flag(transpose_b)},
              {result(kScale * 8)});
  }

  void pool(const std::string& op) {
    const Axis down = axis(false);
    const Axis across = axis(false);
    std::vector<int> inputs = {image(down.size, across.size, extent(70, 280))};
    add_window(down, across, inputs);
    inputs.insert(inputs.end(),
                  {int32(across.taps), int32(down.taps), int32(pick(0, 3)), flag(nchw_)});
    const int pooled = result(kScale);
    operand(pooled).zero_point = operand(inputs[0]).zero_point;
    operation(op, inputs, {pooled});
  }

  void roi_align() {
    has_specials = false;  // A sample's weight may be 0, or nearly so.
    const int64_t height = pick(1, 9);
    const int64_t width = pick(1, 9);
    const int64_t regions = pick(1, 4);
    const double unit = is_float(type_) ? 0.125 : 1;
    Values corners;
    for (int64_t r = 0; r < regions; ++r) {
      const int64_t x = pick(0, 16 * width);
      const int64_t y = pick(0, 16 * height);
      corners.insert(corners.end(),
                     {unit * x, unit * y, unit * pick(x, 16 * width), unit * pick(y, 16 * height)});
    }
    const int map = image(height, width, pick(1, 110));
    const int rois =
        input(is_float(type_) ? type_ : OperandType::TensorQuant16, {regions, 4}, corners);
    if (!is_float(type_)) operand(rois).scale = 0.125F;
    const int stride = constant(OperandType::Float32, {}, {2});
    operation("ROI_ALIGN",
              {map, rois, input(kI32, {regions}, Values(regions, operand(map).shape->front() - 1)),
               int32(pick(1, 4)), int32(pick(1, 4)), stride, stride, int32(pick(0, 3)),
               int32(pick(0, 3)), flag(nchw_)},
              {result(kScale / 2)});
  }

 private:
  static constexpr float kScale = 1.0F / 64;

  struct Axis {
    int64_t size, taps, stride, dilation, before, after;
  };

  int flag(bool value) { return constant(OperandType::Bool, {}, {value ? 1.0 : 0.0}); }

  Axis axis(bool may_dilate) {
    const int64_t taps = pick(1, 4);
    const int64_t dilation = may_dilate ? pick(1, 2) : 1;
    const int64_t span = (taps - 1) * dilation + 1;
    const int64_t most_padding = pick(0, 2) == 0 ? 0 : span - 1;
    return {span - 1 + extent(6, 22), taps, pick(1, 3), dilation, pick(0, most_padding),
            pick(0, most_padding)};
  }

  void add_window(const Axis& down, const Axis& across, std::vector<int>& inputs) {
    for (const int64_t value :
         {across.before, across.after, down.before, down.after, across.stride, down.stride}) {
      inputs.push_back(int32(value));
    }
  }

  int quantize(int index, float scale) {
    if (is_float(type_)) return index;
    operand(index).scale = scale;
    operand(index).zero_point = static_cast<int32_t>(
        one_in(2) ? zero_point(type_) : stored_range(type_).lowest + pick(96, 160));
    return index;
  }

  int data(const Extents& shape) {
    return quantize(input(type_, shape, random(type_, shape)), kScale);
  }
  int result(float scale) { return quantize(output(type_, {}), scale); }

  int image(int64_t height, int64_t width, int64_t channels) {
    const int64_t count = pick(1, 2);
    return data(nchw_ ? Extents{count, channels, height, width}
                      : Extents{count, height, width, channels});
  }

  void add_weights(const Extents& shape, int dim, bool per_channel, std::vector<int>& inputs) {
    const OperandType bias_type = is_float(type_) ? type_ : kI32;
    const int bias = constant(bias_type, {shape[dim]}, random(bias_type, {shape[dim]}));
    if (per_channel && !is_float(type_)) {
      const OperandType type = OperandType::TensorQuant8PerChannel;
      inputs.push_back(constant(type, shape, random(type, shape)));
      std::vector<float> scales(shape[dim]);
      for (float& scale : scales) scale = std::ldexp(kScale, static_cast<int>(pick(-2, 1)));
      operand(inputs.back()).channel_quant = {dim, scales};
    } else {
      inputs.push_back(quantize(constant(type_, shape, random(type_, shape)), kScale));
      if (!is_float(type_)) operand(bias).scale = kScale * kScale;
    }
    inputs.push_back(bias);
  }

  OperandType type_;
  bool nchw_;
};

class FastKernel : public testing::TestWithParam<std::tuple<std::string, OperandType>> {};

TEST_P(FastKernel, AgreesWithTheOracleOnRandomShapes) {
  const std::string op = std::get<0>(GetParam());
  const OperandType type = std::get<1>(GetParam());
  int ran_fast = 0;
  for (int seed = 1; seed <= 24; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    RandomLayer layer(type, seed);
    if (op == "FULLY_CONNECTED") {
      layer.fully_connected();
    } else if (op == "BATCH_MATMUL") {
      layer.batch_matmul();
    } else if (op == "ROI_ALIGN") {
      layer.roi_align();
    } else if (op.ends_with("POOL_2D")) {
      layer.pool(op);
    } else {
      layer.convolution(op);
    }
    const FastResults results = run_both(layer.built());
    ran_fast += results.ran_fast ? 1 : 0;
    // A sample's weight is not exact, and nor is a quotient.
    const double in_codes = op == "ROI_ALIGN" ? 1 : 0;
    const double in_floats = op == "ROI_ALIGN" ? 1e-4 : op == "AVERAGE_POOL_2D" ? 1e-5 : 0;
    ASSERT_TRUE(agree(results, is_float(type) ? in_floats : in_codes));
  }
  // A window of nothing but NaN is left to the plain kernel.
  EXPECT_GE(ran_fast, op == "MAX_POOL_2D" && is_float(type) ? 18 : 24);
}

INSTANTIATE_TEST_SUITE_P(All, FastKernel,
                         testing::Combine(testing::Values("CONV_2D", "GROUPED_CONV_2D",
                                                          "DEPTHWISE_CONV_2D", "FULLY_CONNECTED",
                                                          "AVERAGE_POOL_2D", "MAX_POOL_2D",
                                                          "ROI_ALIGN"),
                                          testing::Values(kF32, kQuant8, kSigned)));
INSTANTIATE_TEST_SUITE_P(Batched, FastKernel,
                         testing::Combine(testing::Values("BATCH_MATMUL"),
                                          testing::Values(kF32, kSigned)));

// Every product is 255 * 255, and the bias takes all but 7 of their sum away again.
Case long_sum(int64_t rows, int64_t terms) {
  CaseBuilder b;
  const int bias = b.constant(kI32, {1}, {7 - 65025.0 * terms});
  b.operand(bias).scale = 1;
  b.operation("FULLY_CONNECTED",
              {b.input(kQuant8, {rows, terms}, Values(rows * terms, 255)),
               b.constant(kQuant8, {1, terms}, Values(terms, 255)), bias, b.int32(0)},
              {b.output(kQuant8, {})});
  return b.built();
}

TEST(FastCodes, LongSumsAreExact) {
  for (const int64_t rows : {1, 8}) {
    const FastResults results = run_both(long_sum(rows, 16001));
    EXPECT_TRUE(results.ran_fast);
    EXPECT_THAT(results.fast, testing::Each(testing::Each(7)));
  }
}

TEST(FastCodes, ASumBeyondInt32DoesNotWrap) {
  EXPECT_THAT(run_both(long_sum(1, 40000)).fast, testing::Each(testing::ElementsAre(255)));
}

// Large enough for several bands, with a last one that is not full. Whole numbers sum exactly.
TEST(FastConvolution, AgreesWithTheOracleOnALargeImage) {
  std::minstd_rand engine;
  const auto whole_numbers = [&](size_t count) {
    Values values(count);
    for (double& value : values) value = static_cast<double>(engine() % 19) - 9;
    return values;
  };
  for (const bool depthwise : {false, true}) {
    CaseBuilder b;
    const int64_t filters = depthwise ? 23 : 1;
    const int two = b.int32(2);
    std::vector<int> inputs = {b.input(kF32, {1, 61, 61, 23}, whole_numbers(61 * 61 * 23)),
                               b.constant(kF32, {1, 3, 3, 23}, whole_numbers(9 * 23)),
                               b.constant(kF32, {filters}, whole_numbers(filters)),
                               b.int32(1),
                               two,
                               two};
    if (depthwise) inputs.push_back(b.int32(1));
    inputs.push_back(b.int32(0));
    b.operation(depthwise ? "DEPTHWISE_CONV_2D" : "CONV_2D", inputs, {b.output(kF32, {})});
    const FastResults results = run_both(b.built());
    EXPECT_TRUE(results.ran_fast);
    EXPECT_TRUE(agree(results));
  }
}

TEST(FastMaxPool, SkipsNanUnlessThereIsNothingElse) {
  const auto pooled = [](const Values& cells) {
    CaseBuilder b;
    const int one = b.int32(1);
    b.operation(
        "MAX_POOL_2D",
        {b.input(kF32, {1, 1, 2, 1}, cells), b.int32(2), one, one, b.int32(2), one, b.int32(0)},
        {b.output(kF32, {})});
    const FastResults results = run_both(b.built());
    EXPECT_TRUE(agree(results));
    return results.fast.back().at(0);
  };
  EXPECT_EQ(pooled({NAN, -3}), -3);
  EXPECT_EQ(pooled({-3, NAN}), -3);
  EXPECT_EQ(pooled({NAN, -INFINITY}), -INFINITY);
  EXPECT_THAT(pooled({NAN, NAN}), testing::IsNan());
}

TEST(FastConvolution, TakesNoMemoryForVastPadding) {
  CaseBuilder b;
  const int vast = b.int32(1 << 30);
  const int zero = b.int32(0);
  b.operation("CONV_2D",
              {b.input(kF32, {1, 1, 1, 1}, {3}), b.constant(kF32, {1, 2, 2, 1}, {1, 1, 1, 5}),
               b.constant(kF32, {1}, {1}), vast, zero, vast, zero, vast, vast, zero,
               b.constant(OperandType::Bool, {}, {0}), vast, vast},
              {b.output(kF32, {})});
  EXPECT_THAT(run_both(b.built()).fast, testing::Each(testing::ElementsAre(16)));
}

// Each result is 50 * 2 * (4 - 3) + 5. The weights are operand 1.
Case dense_layer() {
  CaseBuilder b;
  const int bias = b.constant(kI32, {70}, Values(70, 5));
  b.operand(bias).scale = 1;
  const int weights = b.constant(kQuant8, {70, 50}, Values(3500, 4));
  b.operand(weights).zero_point = 3;
  b.operation("FULLY_CONNECTED",
              {b.input(kQuant8, {1, 50}, Values(50, 2)), weights, bias, b.int32(0)},
              {b.output(kQuant8, {})});
  return b.built();
}

Values dense_result(const Case& test, PackedWeights* packed) {
  return unpack(kQuant8, execute(test.model, inputs_of(test),
                                 {.precision = Precision::Fast, .packed = packed})
                             .outputs.at(0)
                             .data);
}

TEST(FastWeights, ArePackedBeforeTheFirstExecutionAndNotAgain) {
  Case test = dense_layer();
  Bytes& weights = test.graph().operands[1].data;
  const auto packed = pack_weights(test.model);
  // No caller may do this. It shows which copy is read.
  std::ranges::fill(weights, std::byte{3});
  EXPECT_THAT(dense_result(test, packed.get()), testing::Each(105));
  EXPECT_THAT(dense_result(test, nullptr), testing::Each(5));
  EXPECT_THAT(dense_result(test, pack_weights(test.model).get()), testing::Each(5));
}

TEST(FastWeights, ThatAreInputsAreNotKept) {
  CaseBuilder b;
  b.operation("FULLY_CONNECTED",
              {b.input(kF32, {1, 1}, {2}), b.input(kF32, {1, 1}, {3}), b.constant(kF32, {1}, {0}),
               b.int32(0)},
              {b.output(kF32, {})});
  const auto packed = pack_weights(b.built().model);
  std::vector<Tensor> inputs = inputs_of(b.built());
  for (const double weight : {3, 5}) {
    std::ranges::copy(pack(kF32, Values{weight}), inputs[1].data.begin());
    const Execution done =
        execute(b.built().model, inputs, {.precision = Precision::Fast, .packed = packed.get()});
    EXPECT_THAT(unpack(kF32, done.outputs.at(0).data), testing::ElementsAre(2 * weight));
  }
}

TEST(FastWeights, OfATypeWithNoFastKernelAreLeftAlone) {
  CaseBuilder b;
  const int one = b.int32(1);
  b.operation("CONV_2D",
              {b.constant(kF16, {1, 3, 9, 9}, Values(243, 1)),
               b.constant(kF16, {1, 9, 9, 3}, Values(243, 2)), b.input(kF16, {1}, {1}), b.int32(2),
               one, one, b.int32(0), b.constant(OperandType::Bool, {}, {1})},
              {b.output(kF16, {})});
  const FastResults results = run_both(b.built());
  EXPECT_FALSE(results.ran_fast);
  EXPECT_THAT(results.fast, testing::Each(testing::ElementsAre(487)));
}

TEST(FastWeights, ServeExecutionsAtOnceEvenIfThoseHaveToPackThem) {
  const Case test = dense_layer();
  PackedWeights packed(test.model);
  Values other;
  std::thread thread([&] { other = dense_result(test, &packed); });
  EXPECT_THAT(dense_result(test, &packed), testing::Each(105));
  thread.join();
  EXPECT_EQ(other, Values(70, 105));
}

TEST(InstructionSets, TheWidestIsChosen) {
  RecordProperty("instruction_set", std::string(name_of(fast::instruction_set())));
  EXPECT_EQ(fast::instruction_set(), fast::widest_instruction_set());
}

}  // namespace
}  // namespace nnconform::test::fast_kernels
