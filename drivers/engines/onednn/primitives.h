// Builds a program from oneDNN's primitives. Each file in families/ gives a part of the table.
#pragma once

#include "drivers/engines/common/tuples.h"
#include "drivers/engines/onednn/release.h"

namespace nnconform::engines::dnn {

inline constexpr dnnl::prop_kind kInference = dnnl::prop_kind::forward_inference;

// oneDNN lists the implementations that accept a primitive, from the fastest to the plainest.
enum class Implementation { First, Last };

class Primitives : public plan::Builder {
 public:
  Primitives(const nnc_graph& graph, Implementation implementation)
      : Builder(graph), implementation_(implementation) {}

  // Adds a primitive, and reorders whatever it wants in another layout.
  template <class Primitive, class Parameters>
  void add(const Parameters& all, const Arguments& inputs, const Arguments& outputs,
           const Attributes& attributes = {}) {
    const auto described = [&](const auto&... each) {
      return describe<Primitive>(attributes, each...);
    };
    add_reordered(choose(std::apply(described, all)), inputs, outputs, attributes);
  }

  Tensor copy(const Tensor& tensor) override;
  Tensor permute(const Tensor& tensor, const Axes& order) override;
  Tensor slice(const Tensor& tensor, uint32_t axis, uint32_t begin, uint32_t size) override;
  Tensor concatenate(const std::vector<Tensor>& parts, uint32_t axis) override;

 private:
  plan::Results translate(const Operation& op) override;
  Tensor convert_float32(const Tensor& tensor, const Format& format) override;

  dnnl::primitive_desc choose(dnnl::primitive_desc first) const;
  void add_reordered(const dnnl::primitive_desc& chosen, const Arguments& inputs,
                     const Arguments& outputs, const Attributes& attributes);
  void add_step(const dnnl::primitive_desc_base& chosen, Arguments arguments,
                const Attributes& attributes);
  void reorder(const Tensor& from, const Layout& from_layout, const Tensor& to,
               const Layout& to_layout, const Attributes& attributes = {});
  Argument stand_in(int role, const Layout& layout);

  Implementation implementation_;
};

// Primitives that several families use.
Tensor eltwise(Primitives& dnn, Algorithm algorithm, const Tensor& x, float alpha = 0,
               float beta = 0);
Tensor binary(Primitives& dnn, Algorithm algorithm, const Tensor& a, const Tensor& b);
Tensor activated(Primitives& dnn, const Tensor& x, Activation activation);
// As float32: 1 where it is not zero, and 0 elsewhere.
Tensor truth_of(Primitives& dnn, const Operand& operand);

using Translation = plan::Translation<Primitives>;
using Translations = plan::Translations<Primitives>;

Translations convolution_translations();
Translations elementwise_translations();
Translations image_translations();
Translations normalization_translations();
Translations recurrent_translations();
Translations reduction_translations();

}  // namespace nnconform::engines::dnn
