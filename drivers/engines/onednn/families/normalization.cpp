// Softmax, and the normalizations that have a primitive.
#include "drivers/engines/onednn/primitives.h"

namespace nnconform::engines::dnn {
namespace {

// The primitives have no beta.
template <Algorithm kAlgorithm>
Tensor softmax(Primitives& dnn, const Operation& op) {
  const float beta = op.real("beta");
  Tensor x = dnn.read_wide(op.input("input"));
  if (beta != 1) x = eltwise(dnn, Algorithm::eltwise_linear, x, beta);
  const auto axis = static_cast<int>(op.input("input").wrap(op.integer("axis")));
  Tensor y = dnn.allocate({}, x.extents);
  dnn.add<Softmax>(flattened(kInference, kAlgorithm, layout_of(x), layout_of(y), axis),
                   {{DNNL_ARG_SRC, x}}, {{DNNL_ARG_DST, y}});
  return y;
}

// The axis becomes an image's channels. oneDNN divides alpha by the size of the window.
Tensor local_response_normalization(Primitives& dnn, const Operation& op) {
  const Tensor input = dnn.read_wide(op.input("input"));
  const uint32_t axis = op.input("input").wrap(op.integer("axis"));
  const Tensor x = input.reshaped(
      {input.count(0, axis), input.extents[axis], input.count(axis + 1, input.rank()), 1});
  const int64_t size = 2 * std::min<int64_t>(op.integer("radius"), input.extents[axis]) + 1;
  const Tensor y = dnn.allocate({}, x.extents);
  dnn.add<dnnl::lrn_forward>(
      flattened(kInference, Algorithm::lrn_across_channels, layout_of(x), result_like(x), size,
                op.real("alpha") * static_cast<float>(size), op.real("beta"), op.real("bias")),
      {{DNNL_ARG_SRC, x}}, {{DNNL_ARG_DST, y}});
  return y.reshaped(input.extents);
}

// A layer normalization of each channel's plane.
Tensor instance_normalization(Primitives& dnn, const Operation& op) {
  const bool nhwc = !op.flag("nchw");
  Tensor image = dnn.read_wide(op.input("input"));
  if (nhwc) image = dnn.permute(image, {0, 3, 1, 2});
  const Tensor planes = image.reshaped({image.count(0, 2), image.count(2, 4)});
  const Tensor normal = dnn.allocate({}, planes.extents);
  dnn.add<dnnl::layer_normalization_forward>(
      flattened(kInference, layout_of(planes), result_like(planes), op.real("epsilon"),
                dnnl::normalization_flags::none),
      {{DNNL_ARG_SRC, planes}}, {{DNNL_ARG_DST, normal}});
  const Tensor y = eltwise(dnn, Algorithm::eltwise_linear, normal.reshaped(image.extents),
                           op.real("gamma"), op.real("beta"));
  return plan::to_nhwc(dnn, y, nhwc);
}

}  // namespace

Translations normalization_translations() {
  return {
      {"INSTANCE_NORMALIZATION", instance_normalization},
      {"LOCAL_RESPONSE_NORMALIZATION", local_response_normalization},
      {"LOG_SOFTMAX", softmax<Algorithm::softmax_log>},
      {"SOFTMAX", softmax<Algorithm::softmax_accurate>},
  };
}

}  // namespace nnconform::engines::dnn
