// The heavy kernels as the reference driver runs them, and their peers.
#include <array>
#include <cmath>
#include <random>

#include "bench/layer.h"
#include "kernels/vectors/instruction_set.h"

namespace nnconform::bench {
namespace {

using test::CaseBuilder;
using test::kF32;
using test::Values;
using Kind = Layer::Kind;

constexpr std::array<Layer, 8> kLayers = {{
    {"conv_3x3", Kind::Convolution, 56, 64, 64, 3},
    {"conv_1x1", Kind::Convolution, 56, 64, 64},
    {"depthwise", Kind::Depthwise, 112, 32, 32, 3},
    {"dense_1", Kind::Dense, 1, 1024, 1000},
    {"dense_64", Kind::Dense, 64, 1024, 1000},
    {"batched", Kind::Batched, 128, 64, 128},
    {"average_pool", Kind::AveragePool, 112, 64, 64, 3, 2},
    {"max_pool", Kind::MaxPool, 112, 64, 64, 3, 2},
}};

struct Arithmetic {
  const char* name;
  OperandType type;
  const char* precision;
};
// The oracle comes last, and has no peers.
constexpr std::array<Arithmetic, 4> kArithmetics = {{
    {"float32", kF32, "float"},
    {"quant8", OperandType::TensorQuant8, "float"},
    {"quant8_signed", OperandType::TensorQuant8Signed, "float"},
    {"oracle", kF32, "double"},
}};

// A one-op model whose tensors hold random values.
class LayerBuilder : public CaseBuilder {
 public:
  explicit LayerBuilder(OperandType type) : type_(type) {}

  int data(const Extents& shape) { return quantized(input(type_, shape, random(shape)), kScale); }
  // As is usual, signed weights have the zero point 0.
  int weights(const Extents& shape) {
    const int index = quantized(constant(type_, shape, random(shape)), kScale);
    if (type_ == OperandType::TensorQuant8Signed) operand(index).zero_point = 0;
    return index;
  }
  int bias(int64_t count) {
    return quantized(constant(is_float(type_) ? type_ : test::kI32, {count}, random({count})),
                     kScale * kScale);
  }

  Case finish(const char* op, std::vector<int> inputs, const Extents& shape, float scale = kScale) {
    operation(op, std::move(inputs), {quantized(output(type_, shape), scale)});
    return std::move(built());
  }

 private:
  static constexpr float kScale = 0.01F;

  Values random(const Extents& shape) {
    const Range codes = {stored_range(type_).lowest + 1, stored_range(type_).highest - 3};
    const Range range = is_float(type_) ? Range{-1, 1} : codes;
    std::uniform_real_distribution<double> draw(range.lowest, range.highest);
    Values values(element_count(shape));
    for (double& value : values) value = draw(engine_);
    return values;
  }

  int quantized(int index, float scale) {
    Operand& made = operand(index);
    if (!is_float(type_)) made.scale = scale;
    if (is_scaled(made.type))
      made.zero_point = static_cast<int32_t>(stored_range(type_).lowest) + 125;
    return index;
  }

  OperandType type_;
  std::minstd_rand engine_;
};

Case layer_case(const Layer& layer, OperandType type) {
  constexpr float kScaleOfSums = 0.3F;
  const auto [name, kind, size, channels, out_channels, taps, stride] = layer;
  LayerBuilder b(type);
  if (kind == Kind::Dense) {
    return b.finish("FULLY_CONNECTED",
                    {b.data({size, channels}), b.weights({out_channels, channels}),
                     b.bias(out_channels), b.int32(0)},
                    {size, out_channels}, kScaleOfSums);
  }
  if (kind == Kind::Batched) {
    const int no = b.constant(OperandType::Bool, {}, {0});
    return b.finish("BATCH_MATMUL",
                    {b.data({Layer::kBatches, size, channels}),
                     b.data({Layer::kBatches, channels, out_channels}), no, no},
                    {Layer::kBatches, size, out_channels}, kScaleOfSums);
  }
  const Extents result = {1, layer.out_size(), layer.out_size(), out_channels};
  const int image = b.data({1, size, size, channels});
  const int same = b.int32(1);
  const int step = b.int32(stride);
  const int none = b.int32(0);
  if (kind == Kind::Convolution) {
    return b.finish("CONV_2D",
                    {image, b.weights({out_channels, taps, taps, channels}), b.bias(out_channels),
                     same, step, step, none},
                    result, kScaleOfSums);
  }
  if (kind == Kind::Depthwise) {
    return b.finish("DEPTHWISE_CONV_2D",
                    {image, b.weights({1, taps, taps, channels}), b.bias(channels), same, step,
                     step, b.int32(1), none},
                    result, kScaleOfSums);
  }
  return b.finish(kind == Kind::MaxPool ? "MAX_POOL_2D" : "AVERAGE_POOL_2D",
                  {image, same, step, step, b.int32(taps), b.int32(taps), none}, result);
}

// bench/sections/kernels.py gives ONNX Runtime the same regions.
Case roi_align_case(OperandType type, bool nchw) {
  constexpr int64_t kRegions = 100;
  Values corners;
  for (int r = 0; r < kRegions; ++r) {
    const double x = r * 37 % 320;
    const double y = r * 53 % 320;
    corners.insert(corners.end(), {x, y, x + 32 + r * 71 % 448, y + 32 + r * 97 % 448});
  }
  if (!is_float(type)) {
    for (double& corner : corners) corner *= 8;
  }
  LayerBuilder b(type);
  const int map = b.data(nchw ? Extents{1, 256, 50, 50} : Extents{1, 50, 50, 256});
  const int rois =
      b.input(is_float(type) ? type : OperandType::TensorQuant16, {kRegions, 4}, corners);
  if (!is_float(type)) b.operand(rois).scale = 0.125F;
  const int stride = b.constant(OperandType::Float32, {}, {16});
  return b.finish(
      "ROI_ALIGN",
      {map, rois, b.input(test::kI32, {kRegions}, Values(kRegions)), b.int32(7), b.int32(7), stride,
       stride, b.int32(2), b.int32(2), b.constant(OperandType::Bool, {}, {nchw ? 1.0 : 0.0})},
      nchw ? Extents{kRegions, 256, 7, 7} : Extents{kRegions, 7, 7, 256});
}

size_t result_bytes(const Case& test) {
  const Operand& output = test.graph().operands[test.graph().outputs.front()];
  return byte_size(output.type, *output.shape);
}

Job our_job(const Case& test, const char* precision) {
  return reference_job(test, precision, result_bytes(test));
}

// NNAPI has no batched product of unsigned codes.
bool is_defined(const Layer& layer, OperandType type) {
  return layer.kind != Kind::Batched || type != OperandType::TensorQuant8;
}

// The peer gets the reference's own buffers, and has to agree with it.
Job peer_job(const Layer& layer, OperandType type, PeerJob make) {
  const Case test = layer_case(layer, type);
  const auto ours = std::make_shared<ReferenceRun>(test, "float", result_bytes(test));
  ours->execute();
  const Values expected = unpack(type, ours->output());
  std::ranges::fill(ours->output(), std::byte{0});
  ours->input().reserve(ours->input().size() + 64);  // XNNPACK may read a little beyond it.
  const Graph& graph = ours->test().graph();
  const auto operand = [&](size_t position) -> const Operand& {
    return graph.operands[graph.operations[0].inputs[position]];
  };
  const Bytes& weights = layer.kind == Kind::Batched ? ours->input(1) : operand(1).data;
  const Job job =
      make(layer, {type, ours->input().data(), weights.data(), operand(2).data.data(),
                   ours->output().data(), operand(0).scale, graph.operands[graph.outputs[0]].scale,
                   operand(0).zero_point, operand(1).zero_point});
  job();
  const auto close = [&](double a, double b) {
    return std::abs(a - b) <= (is_float(type) ? 1e-3 : 1);
  };
  if (!std::ranges::equal(unpack(type, ours->output()), expected, close)) {
    throw std::logic_error("a peer computes another " + std::string(layer.name));
  }
  return [ours, job] { job(); };
}

std::string benchmark_name(const Layer& layer, const Arithmetic& arithmetic) {
  return "kernels/" + std::string(layer.name) + "/" + arithmetic.name;
}

[[maybe_unused]] const bool kernels_added = [] {
  benchmark::AddCustomContext("instruction_set", std::string(name_of(fast::instruction_set())));
  for (const Arithmetic& each : kArithmetics) {
    for (const Layer& layer : kLayers) {
      if (!is_defined(layer, each.type)) continue;
      add_benchmark(benchmark_name(layer, each),
                    [&] { return our_job(layer_case(layer, each.type), each.precision); });
    }
    add_benchmark(std::string("kernels/roi_align/") + each.name,
                  [&] { return our_job(roi_align_case(each.type, false), each.precision); });
  }
  add_benchmark("kernels/roi_align/nchw",
                [] { return our_job(roi_align_case(kF32, true), "float"); });
  return true;
}();

}  // namespace

void add_peer(const std::string& name, const std::string& version, PeerJob make,
              bool (*has)(const Layer&, OperandType)) {
  benchmark::AddCustomContext(name, version);
  for (const Arithmetic& each : std::span(kArithmetics).first(kArithmetics.size() - 1)) {
    for (const Layer& layer : kLayers) {
      if (!is_defined(layer, each.type) || !has(layer, each.type)) continue;
      add_benchmark(benchmark_name(layer, each) + "/" + name,
                    [&, make] { return peer_job(layer, each.type, make); });
    }
  }
}

}  // namespace nnconform::bench
