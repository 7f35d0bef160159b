// The fast kernels of ONNX's convolutions, products and pools against the oracle, on random shapes.
#include <string>

#include "kernels/fast/testing.h"

namespace nnconform::test::fast_onnx {
namespace {

class RandomNode : public RandomCase {
 public:
  RandomNode(std::string op, int seed) : RandomCase(kOnnx, seed), op_(std::move(op)) {
    if (op_.starts_with("QLinear") || op_.ends_with("Integer")) {
      op_.find("Conv") != std::string::npos ? convolution(true) : product(true);
    } else if (op_.starts_with("Conv")) {
      convolution(false);
    } else if (op_.ends_with("Pool")) {
      pool();
    } else {
      op_ == "Gemm" ? gemm() : product(false);
    }
  }

 private:
  OperandType byte_type() { return one_in(2) ? OperandType::TensorInt8 : OperandType::TensorUint8; }
  int data(OperandType type, const Extents& shape) {
    return input(type, shape, random(type, shape));
  }
  int weights(OperandType type, const Extents& shape) {
    return one_in(4) ? data(type, shape) : constant(type, shape, random(type, shape));
  }

  void attribute(const std::string& name, OperandType type, const Values& values) {
    names_.push_back(name);
    attributes_.push_back(
        constant(type, info(type).list ? Extents{std::ssize(values)} : Extents{}, values));
  }
  void finish(std::vector<int> inputs, OperandType type) {
    inputs.insert(inputs.end(), attributes_.begin(), attributes_.end());
    const int result = output(type, {});
    operand(result).shape.reset();
    operation(op_, inputs, {result});
    built().graph().operations.back().attributes = names_;
  }

  // Gives the image's spatial extents. A pool's padding is less than its taps.
  Extents window(Extents& taps, bool is_pool) {
    const int64_t axes = one_in(4) ? 1 : 2;
    const bool pointwise = !is_pool && one_in(5);
    Extents sizes;
    Values strides;
    Values dilations;
    Values pads(2 * axes);
    for (int64_t axis = 0; axis < axes; ++axis) {
      taps.push_back(pointwise ? 1 : pick(1, 4));
      strides.push_back(pointwise || one_in(2) ? 1 : pick(2, 3));
      dilations.push_back(one_in(4) ? 2 : 1);
      const int64_t span = (taps.back() - 1) * static_cast<int64_t>(dilations.back()) + 1;
      sizes.push_back(span - 1 + extent(6, axis + 1 == axes ? 70 : 9));
      const int64_t most = op_ == "ConvTranspose" ? (span - 1) / 2 : taps.back() - 1;
      pads[axis] = pick(0, most);
      pads[axes + axis] = pick(0, most);
    }
    attribute("strides", OperandType::ListInt64, strides);
    attribute("dilations", OperandType::ListInt64, dilations);
    attribute("pads", OperandType::ListInt64, pads);
    return sizes;
  }

  static Extents joined(Extents first, const Extents& rest) {
    first.insert(first.end(), rest.begin(), rest.end());
    return first;
  }

  void pool() {
    Extents taps;
    const Extents shape = joined({pick(1, 2), pick(1, 4)}, window(taps, true));
    attribute("kernel_shape", OperandType::ListInt64, Values(taps.begin(), taps.end()));
    attribute("ceil_mode", OperandType::Int64, {one_in(2) ? 1.0 : 0.0});
    if (op_ == "AveragePool")
      attribute("count_include_pad", OperandType::Int64, {one_in(2) ? 1.0 : 0.0});
    const OperandType type = op_ == "MaxPool" && one_in(3) ? byte_type() : kF32;
    finish({data(type, shape)}, type);
  }

  void convolution(bool of_codes) {
    const bool depthwise = one_in(4);
    const int64_t groups = depthwise ? extent(4, 20) : one_in(3) ? pick(2, 3) : 1;
    const int64_t inputs = depthwise ? 1 : extent(4, 14);
    const int64_t outputs = depthwise ? extent(1, 3) : extent(8, 70 / groups);
    Extents taps;
    const Extents image = joined({pick(1, 2), groups * inputs}, window(taps, false));
    const Extents filters = joined(op_ == "ConvTranspose" ? Extents{groups * inputs, outputs}
                                                          : Extents{groups * outputs, inputs},
                                   taps);
    attribute("group", OperandType::Int64, {static_cast<double>(groups)});
    if (of_codes) return sum_codes(image, filters, groups * outputs);
    std::vector<int> operands = {data(kF32, image), weights(kF32, filters)};
    if (one_in(2)) operands.push_back(weights(kF32, {groups * outputs}));
    finish(operands, kF32);
  }

  void product(bool of_codes) {
    const int64_t depth = extent(20, 300);
    const int64_t columns = extent(20, 140);
    const std::array<Extents, 5> stacks = {{{}, {}, {3}, {2, 1}, {2, 3}}};
    const Extents left =
        one_in(8) ? Extents{depth} : joined(stacks[pick(0, 4)], {extent(3, 14), depth});
    const Extents right = joined(stacks[pick(0, 4)], {depth, columns});
    if (of_codes) return sum_codes(left, right, columns);
    finish({data(kF32, left), weights(kF32, one_in(8) ? Extents{depth} : right)}, kF32);
  }

  void gemm() {
    const int64_t rows = extent(8, 110);
    const int64_t depth = extent(20, 150);
    const int64_t columns = extent(20, 140);
    const bool transpose_a = one_in(2);
    const bool transpose_b = one_in(2);
    attribute("transA", OperandType::Int64, {transpose_a ? 1.0 : 0.0});
    attribute("transB", OperandType::Int64, {transpose_b ? 1.0 : 0.0});
    attribute("alpha", OperandType::Float32, {one_in(3) ? -0.5 : 1});
    attribute("beta", OperandType::Float32, {one_in(2) ? 2.0 * pick(0, 1) : 1});
    const std::array<Extents, 5> addends = {
        {{}, {columns}, {1, columns}, {rows, 1}, {rows, columns}}};
    std::vector<int> operands = {
        data(kF32, transpose_a ? Extents{depth, rows} : Extents{rows, depth}),
        weights(kF32, transpose_b ? Extents{columns, depth} : Extents{depth, columns})};
    if (!one_in(4)) operands.push_back(weights(kF32, addends[pick(0, 4)]));
    finish(operands, kF32);
  }

  int zero_points(OperandType type, const Extents& shape) {
    Values values(element_count(shape));
    for (double& value : values) value = zero_point(type);
    return one_in(4) ? input(type, shape, values) : constant(type, shape, values);
  }

  // Scales are powers of two, so that codes have just one right answer, and some lie halfway.
  void sum_codes(const Extents& left, const Extents& right, int64_t columns) {
    const OperandType x = byte_type();
    const OperandType w = byte_type();
    const Extents each = one_in(2) ? Extents{columns} : Extents{};
    if (op_.ends_with("Integer")) {
      std::vector<int> operands = {data(x, left), weights(w, right)};
      if (!one_in(4)) operands.insert(operands.end(), {zero_points(x, {}), zero_points(w, each)});
      return finish(operands, kI32);
    }
    const OperandType y = byte_type();
    Values scales(element_count(each));
    for (double& scale : scales) scale = std::ldexp(1, static_cast<int>(pick(-7, -2)));
    std::vector<int> operands = {data(x, left),
                                 constant(kF32, {}, {0.5}),
                                 zero_points(x, {}),
                                 weights(w, right),
                                 constant(kF32, each, scales),
                                 zero_points(w, each),
                                 constant(kF32, {}, {16}),
                                 zero_points(y, {})};
    if (op_ == "QLinearConv" && one_in(2)) operands.push_back(weights(kI32, {columns}));
    finish(operands, y);
  }

  std::string op_;
  std::vector<std::string> names_;
  std::vector<int> attributes_;
};

class FastOnnxKernel : public testing::TestWithParam<std::string> {};

TEST_P(FastOnnxKernel, AgreesWithTheOracleOnRandomShapes) {
  constexpr int kCases = 40;
  int ran_fast = 0;
  for (int seed = 1; seed <= kCases; ++seed) {
    const FastResults results = run_both(RandomNode(GetParam(), seed).built());
    ASSERT_TRUE(agree(results, GetParam() == "AveragePool" ? 1e-5 : 0)) << "seed " << seed;
    ran_fast += results.ran_fast ? 1 : 0;
  }
  // A window of nothing but NaN, or a dilated one of codes, is left to the plain kernel.
  EXPECT_GE(ran_fast, GetParam() == "MaxPool" ? kCases * 2 / 3 : kCases);
}

INSTANTIATE_TEST_SUITE_P(All, FastOnnxKernel,
                         testing::Values("Conv", "ConvTranspose", "MatMul", "Gemm", "MaxPool",
                                         "AveragePool", "QLinearConv", "ConvInteger",
                                         "QLinearMatMul", "MatMulInteger"));

// Several bands with a last one that is not full, and more terms than a panel takes at once.
TEST(FastOnnxConvolution, AgreesWithTheOracleOnALargeImage) {
  for (const std::string op : {"Conv", "ConvTranspose"}) {
    std::minstd_rand engine;
    CaseBuilder b(kOnnx);
    const auto whole_numbers = [&](const Extents& shape) {
      Values values(element_count(shape));
      for (double& value : values) value = static_cast<double>(engine() % 19) - 9;
      return b.input(kF32, shape, values);
    };
    const bool transposed = op == "ConvTranspose";
    b.operation(op,
                {whole_numbers({1, 70, 43, 43}),
                 whole_numbers(transposed ? Extents{70, 2, 3, 3} : Extents{2, 70, 3, 3}),
                 b.constant(OperandType::ListInt64, {4}, {1, 1, 1, 1})},
                {b.output(kF32, {1, 2, 43, 43})});
    b.built().graph().operations.back().attributes = {"pads"};
    const FastResults results = run_both(b.built());
    EXPECT_TRUE(results.ran_fast);
    EXPECT_TRUE(agree(results)) << op;
  }
}

}  // namespace
}  // namespace nnconform::test::fast_onnx
