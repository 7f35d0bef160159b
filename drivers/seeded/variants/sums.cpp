#include "drivers/seeded/variants/sums.h"

#include <array>
#include <cmath>

#include "drivers/seeded/variants/float_sums.h"
#include "drivers/seeded/variants/grid.h"
#include "drivers/seeded/variants/slides.h"
#include "generated/nnapi/tables/mean.h"
#include "generated/nnapi/tables/reduce_sum.h"
#include "generated/onnx/tables/gemm.h"
#include "generated/onnx/tables/mat_mul.h"
#include "generated/onnx/tables/reduce_l1.h"
#include "generated/onnx/tables/reduce_l2.h"
#include "generated/onnx/tables/reduce_log_sum.h"
#include "generated/onnx/tables/reduce_mean.h"
#include "generated/onnx/tables/reduce_sum.h"
#include "generated/onnx/tables/reduce_sum_square.h"

namespace nnconform::variants {
namespace {

using namespace generated;

// What an element adds to a pool or a reduction. `p` is the exponent of a norm.
using Term = Product (*)(double x, double p);

Product itself(double x, double /*p*/) { return {x}; }
Product square(double x, double /*p*/) { return {x, x}; }
Product magnitude(double x, double /*p*/) { return {std::abs(x)}; }
Product power(double x, double p) { return {to_single(std::pow(std::abs(x), p - 1)), std::abs(x)}; }

double exponent_of(const Site& site) { return static_cast<double>(whole(site, "p", 2)); }
double root(const Site& site, double sum) { return std::pow(sum, 1 / exponent_of(site)); }
double logarithm(const Site& /*site*/, double sum) { return std::log(sum); }

// Calls visit(index of the pixel, the cells under its window) for each pixel of the output.
template <class Visit>
void for_each_window(const Site& site, const Slides& slides, const Grid& input, Visit visit) {
  Extents pixels = output_grid_shape(site);
  pixels.pop_back();
  for_each_index(
      pixels, [&](const Extents& place) { visit(place, cells_under(slides, input.shape, place)); });
}

// Which channels a filter has on its first axis. Those of a group are on its last.
enum class FilterAxis : uint8_t { Outputs, Inputs, Depthwise };

template <FilterAxis kFirst = FilterAxis::Outputs>
void convolution(const Site& site, const Read& read, const VisitSum& visit) {
  const Grid input(site, read, site.input());
  const Grid filter(site, read, site.input(1));
  const int64_t outputs = output_grid_shape(site).back();
  const Values bias = site.has("bias") ? read("bias") : Values(outputs);
  const int64_t groups = kFirst == FilterAxis::Depthwise
                             ? input.channels()
                             : whole(site, "group", whole(site, "groups", 1));
  const int64_t depth = input.channels() / groups;
  const int64_t per_group = outputs / groups;
  Sum sum;
  for_each_window(site, slides_of(site), input, [&](const Extents& place, const auto& cells) {
    for (int64_t m = 0; m < outputs; ++m) {
      const int64_t first = m / per_group * depth;
      sum.products.assign(1, {bias[m]});
      for (const auto& [tap, pixel] : cells) {
        for (int64_t c = 0; c < depth; ++c) {
          const double weight = kFirst == FilterAxis::Outputs ? filter.at(m, tap, c)
                                : kFirst == FilterAxis::Inputs
                                    ? filter.at(first + c, tap, m % per_group)
                                    : filter.at(0, tap, m);
          sum.products.push_back({input.at(place[0], pixel, first + c), weight});
        }
      }
      visit(sum);
    }
  });
}

template <Term kTerm, bool kMean>
void pool(const Site& site, const Read& read, const VisitSum& visit) {
  const Grid input(site, read, site.input());
  const Slides slides = slides_of(site);
  const double p = exponent_of(site);
  const bool counts_padding = whole(site, "count_include_pad") != 0;
  for_each_window(site, slides, input, [&](const Extents& place, const auto& cells) {
    const double count = counts_padding ? padded_count(slides, input.shape, place)
                                        : static_cast<double>(cells.size());
    for (int64_t c = 0; c < input.channels(); ++c) {
      Sum sum{.divisor = kMean ? count : 1};
      for (const Cell& cell : cells)
        sum.products.push_back(kTerm(input.at(place[0], cell.pixel, c), p));
      visit(sum);
    }
  });
}

void fully_connected(const Site& site, const Read& read, const VisitSum& visit) {
  const Values input = read("input");
  const Values weights = read("weights");
  const Values bias = read("bias");
  const int64_t depth = site.shape("weights").back();
  for_each_index(site.shape("output"), [&](const Extents& out) {
    Sum sum{{{bias[out[1]]}}};
    for (int64_t k = 0; k < depth; ++k) {
      sum.products.push_back({input[out[0] * depth + k], weights[out[1] * depth + k]});
    }
    visit(sum);
  });
}

// The matrices of a factor, whose shape is that after any transposition.
struct Matrices {
  double at(int64_t matrix, int64_t row, int64_t column) const {
    const int64_t within = transposed ? column * rows() + row : row * shape.back() + column;
    return values[matrix * rows() * shape.back() + within];
  }
  int64_t rows() const { return shape.end()[-2]; }
  Extents batch() const { return {shape.begin(), shape.end() - 2}; }

  Values values;
  Extents shape;
  bool transposed = false;
};

void matrix_product(const Matrices& a, const Matrices& b, const Extents& batch,
                    const std::function<void(Sum&)>& visit) {
  Sum sum;
  for_each_index(batch, [&](const Extents& index) {
    const int64_t in_a = broadcast_position(a.batch(), index);
    const int64_t in_b = broadcast_position(b.batch(), index);
    for_each_index({a.rows(), b.shape.back()}, [&](const Extents& out) {
      sum.products.clear();
      for (int64_t k = 0; k < b.rows(); ++k) {
        sum.products.push_back({a.at(in_a, out[0], k), b.at(in_b, k, out[1])});
      }
      visit(sum);
    });
  });
}

void batch_matmul(const Site& site, const Read& read, const VisitSum& visit) {
  const auto factor = [&](const std::string& name) {
    Matrices matrices{read(name), site.shape(name), whole(site, "transpose_" + name) != 0};
    if (matrices.transposed) std::swap(matrices.shape.end()[-2], matrices.shape.back());
    return matrices;
  };
  const Matrices a = factor("a");
  matrix_product(a, factor("b"), a.batch(), visit);
}

void mat_mul(const Site& site, const Read& read, const VisitSum& visit) {
  matrix_product({read("a"), listed(onnx_mat_mul::let_left(site.frame()))},
                 {read("b"), listed(onnx_mat_mul::let_right(site.frame()))},
                 listed(onnx_mat_mul::let_batch(site.frame())), visit);
}

// Alpha goes into the left factor, so that the addend is one more product.
void gemm(const Site& site, const Read& read, const VisitSum& visit) {
  const Frame& frame = site.frame();
  Matrices a{read("a"), listed(onnx_gemm::let_left(frame)), whole(site, "transA") != 0};
  const Matrices b{read("b"), listed(onnx_gemm::let_right(frame)), whole(site, "transB") != 0};
  const double alpha = onnx_gemm::let_alpha(frame).value;
  const double beta = onnx_gemm::let_beta(frame).value;
  for (double& value : a.values) value = to_single(alpha * value);
  const Values c =
      site.has("c") && beta != 0 ? broadcast_to(site, read, "c", site.shape("y")) : Values();
  auto addend = c.begin();
  matrix_product(a, b, a.batch(), [&](Sum& sum) {
    if (addend != c.end()) sum.products.insert(sum.products.begin(), {beta, *addend++});
    visit(sum);
  });
}

template <auto kKeptShape, Term kTerm = itself, bool kMean = false>
void reduction(const Site& site, const Read& read, const VisitSum& visit) {
  const Values input = read("input");
  for (const Extents& lane : lanes_of(site.shape("input"), listed(kKeptShape(site.frame())))) {
    Sum sum{.divisor = kMean ? static_cast<double>(lane.size()) : 1};
    for (const int64_t position : lane) sum.products.push_back(kTerm(input[position], 0));
    visit(sum);
  }
}

constexpr SummingOp on_image(SummingOp op) {
  op.gives_image = true;
  return op;
}

constexpr SummingOp then(decltype(SummingOp::finish) finish, SummingOp op) {
  op.finish = finish;
  return op;
}

constexpr auto kSummingOps = std::to_array<SummingOp>({
    on_image({"CONV_2D", convolution<>, "input", "filter"}),
    on_image({"DEPTHWISE_CONV_2D", convolution<FilterAxis::Depthwise>, "input", "filter"}),
    on_image({"GROUPED_CONV_2D", convolution<>, "input", "filter"}),
    on_image({"TRANSPOSE_CONV_2D", convolution<>, "input", "filter"}),
    {"FULLY_CONNECTED", fully_connected, "input", "weights"},
    {"BATCH_MATMUL", batch_matmul, "a", "b"},
    on_image({"AVERAGE_POOL_2D", pool<itself, /*kMean=*/true>}),
    then(root, on_image({"L2_POOL_2D", pool<square, /*kMean=*/true>})),
    {"MEAN", reduction<nnapi_mean::let_kept_shape, itself, /*kMean=*/true>},
    {"REDUCE_SUM", reduction<nnapi_reduce_sum::let_kept_shape>},

    on_image({"Conv", convolution<>}),
    on_image({"ConvTranspose", convolution<FilterAxis::Inputs>}),
    {"MatMul", mat_mul},
    {"Gemm", gemm},
    on_image({"AveragePool", pool<itself, /*kMean=*/true>}),
    on_image({"GlobalAveragePool", pool<itself, /*kMean=*/true>}),
    then(root, on_image({"LpPool", pool<power, /*kMean=*/false>})),
    then(root, on_image({"GlobalLpPool", pool<power, /*kMean=*/false>})),
    {"ReduceL1", reduction<onnx_reduce_l1::let_kept_shape, magnitude>},
    then(root, {"ReduceL2", reduction<onnx_reduce_l2::let_kept_shape, square>}),
    then(logarithm, {"ReduceLogSum", reduction<onnx_reduce_log_sum::let_kept_shape>}),
    {"ReduceMean", reduction<onnx_reduce_mean::let_kept_shape, itself, /*kMean=*/true>},
    {"ReduceSum", reduction<onnx_reduce_sum::let_kept_shape>},
    {"ReduceSumSquare", reduction<onnx_reduce_sum_square::let_kept_shape, square>},
});

}  // namespace

const SummingOp* summing_op(const Site& site) {
  for (const SummingOp& op : kSummingOps) {
    if (op.name == site.frame().table().name) return &op;
  }
  return nullptr;
}

}  // namespace nnconform::variants
